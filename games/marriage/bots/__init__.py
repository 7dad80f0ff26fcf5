"""The computer players of Marriage."""
