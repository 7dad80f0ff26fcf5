"""Company: what is said at a table, and who is about."""
