"""Everything that happens with nobody clicking."""
