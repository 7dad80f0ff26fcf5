"""The computer players of 3-2-5."""
