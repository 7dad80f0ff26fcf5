"""The computer players of Jutpatti."""
