"""The rules and the computer players: plain Python with no Django, no I/O and no clock."""
