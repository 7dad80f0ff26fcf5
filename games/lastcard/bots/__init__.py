"""The computer players of Last Card."""
