"""Stepping through one finished deal, wherever it came from, and its analysis."""
