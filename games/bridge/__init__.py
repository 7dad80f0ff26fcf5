"""Contract Bridge."""
