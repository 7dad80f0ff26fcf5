"""Tournaments that recur: a lasting page, a weekly repeat, and a season's ladder."""
