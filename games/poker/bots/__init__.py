"""The computer players of Poker."""
