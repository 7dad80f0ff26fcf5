"""The hard player. Importing any module here loads numba, which is slow, so only `bots.player` does, late."""
