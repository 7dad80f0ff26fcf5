"""Tables: seats, the match in play, its clock, and what each viewer is shown."""
