"""What keeps one client from spoiling the site for the rest. docs/limits.md lists every limit."""
