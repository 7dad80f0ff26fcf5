"""Bytes to text, in whichever encoding and with whichever line ends a file was saved."""

import math
import re

from charset_normalizer import from_bytes

# Offered other code pages, the library garbles Nordic names.
_ENCODINGS = ["ascii", "utf_8", "cp1252", "latin_1", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Joined files have byte-order marks in the middle, and old programs end or pad a file with Ctrl-Z or NULs.
_PADDING = ("\ufeff", "ï»¿", "ÿþ", "þÿ", "\x1a", "\0")


def decode(data: bytes) -> str:
    """Never fails, since any bytes are Latin-1. What a file says of its own encoding is not trusted."""
    # Suit signs and punctuation make a deal look garbled, so no reading is thrown out for its looks.
    return str(
        from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    )


def plain_lines(text: str) -> str:
    """With plain newlines, and without the marks that are no part of the text."""
    for mark in _PADDING:
        text = text.replace(mark, "")
    return re.sub("\r\n?", "\n", text)
