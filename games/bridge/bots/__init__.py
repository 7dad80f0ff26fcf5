"""Computer players for Bridge. Each is given one seat's view and nothing else."""
