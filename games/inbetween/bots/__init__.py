"""The computer players of In Between."""
