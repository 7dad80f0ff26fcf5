"""The computer players of Dehla Pakad."""
