"""Identifiers that appear in links."""

from django.utils.crypto import get_random_string

LENGTH = 16
# No look-alike letters, since links get read aloud. Sixteen of these 32 signs are 80 bits.
SIGNS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return get_random_string(LENGTH, SIGNS)


def is_id(text: str) -> bool:
    return len(text) == LENGTH and all(sign in SIGNS for sign in text)
