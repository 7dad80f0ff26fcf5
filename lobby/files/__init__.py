"""Files of deals: downloading them, importing them, and playing what was imported."""
