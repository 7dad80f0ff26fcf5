"""The JSON API under /api/v1. It calls the same functions as the pages."""
