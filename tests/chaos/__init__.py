"""Real games played through real sockets while processes die. See docs/faults.md."""
