"""Tournaments that run themselves. `director` is the place to start reading."""
