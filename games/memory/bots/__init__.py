"""The computer players of Memory."""
