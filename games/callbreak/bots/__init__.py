"""Computer players for Call Break. Each is given one seat's view and nothing else."""
