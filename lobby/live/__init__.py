"""Keeping open pages up to date: sockets, the channel layer and HTML fragments."""
