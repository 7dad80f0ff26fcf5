"""The computer players of Kitti."""
