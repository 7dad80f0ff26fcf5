"""Call Break."""
