"""The whole site under load, over the sockets that browsers use. See docs/performance.md."""
