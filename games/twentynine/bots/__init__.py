"""The computer players of 29."""
