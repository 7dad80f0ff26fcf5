"""Text that one person writes and others read: any script, with nothing that steers a page."""

import unicodedata

NAME_LIMIT = 30
"""In code points. A Devanagari syllable often takes three or four."""

# Indic and Persian spelling, and many emoji, need the two joiners. Flags such as Scotland's need the tags.
_JOINERS = frozenset("\u200c\u200d") | frozenset(map(chr, range(0xE0020, 0xE0080)))
# Keyboards and chat apps leave these around pasted text without the writer knowing.
_STRAYS = dict.fromkeys(map(ord, "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff"))
# Unicode files these under letters and symbols, yet they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def tidy(text: str) -> str:
    """Composed, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.translate(_STRAYS).split()))


def first_control(text: str) -> str | None:
    """The code of the first NUL, lone surrogate, direction override or the like, such as "U+202E"."""
    return next((f"U+{ord(character):04X}" for character in text if _is_control(character)), None)


def without_controls(text: str) -> str:
    """For text whose writer cannot be asked to mend it. Line ends and tabs stay."""
    if text.isprintable():
        return text
    return text.translate({ord(each): None for each in set(text) - {"\n", "\t"} if _is_control(each)})


def as_name(text: str) -> str:
    """What is left of it under the rules for a name's characters; empty if nothing of it shows."""
    name = tidy(without_controls(tidy(text)))
    return name if any(map(is_visible, name)) else ""


def is_visible(character: str) -> bool:
    # An emoji newer than this Python's tables is unassigned, and phones draw it all the same.
    category = unicodedata.category(character)
    return (category[0] in "LNPS" or (category == "Cn" and "\U0001f000" <= character <= "\U0001faff")) and (
        character not in _BLANKS
    )


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _JOINERS
