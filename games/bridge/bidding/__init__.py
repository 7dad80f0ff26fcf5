"""Standard American Yellow Card. `system` is the way in; `notation` says how to read the rules."""
