"""Who meets whom, and who is ahead. Pure functions over entrants' ids."""
