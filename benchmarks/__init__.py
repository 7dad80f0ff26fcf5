"""Measurements of speed, which the tests never assert."""
