"""Files that people bring and that are not read. Each is named, so that its owner knows what to do."""

import re
from dataclasses import dataclass

from games.text import Text, phrase


@dataclass(frozen=True)
class Foreign:
    extensions: tuple[str, ...]
    opening: re.Pattern[str]
    advice: Text


def _deals(name: str, opening: str, *extensions: str) -> Foreign:
    advice = phrase(
        "This is a %(format)s file, which cannot be read here. Save it as PBN in the program that made it",
        format=name,
    )
    return Foreign(extensions, re.compile(opening, re.IGNORECASE), advice)


# A dealing machine's BRI numbers three hands' cards from 01 to 52. DGE puts DOS's sign before each suit.
_NUMBERED = r"(?!([0-9]{2})\1)(?:0[1-9]|[1-4][0-9]|5[0-2]){39}"
_SIGNED = r"(?:[\x03-\x06][AKQJT2-9]{0,13}){16}"
_KNOWN = (
    _deals("DUP", _NUMBERED + _SIGNED, "dup"),
    _deals("BRI", _NUMBERED, "bri"),
    _deals("DGE", _SIGNED, "dge"),
    _deals("DLM", r"\[Document\]", "dlm"),
    _deals("RBN", r"%[ {]*RB[NX]\b|(?:[A-Z] .*\n+){0,20}H [NESW]:[AKQJT2-9]*\.", "rbn", "rbx"),
    _deals("USEBIO", r"(?:<[?!][^>]*>\s*){0,9}<(?:!DOCTYPE\s+)?USEBIO\b", "usebio"),
    Foreign(
        (),
        re.compile(r'\{\s*"player"\s*:\s*\{[^{}]*\}\s*,\s*"account"\s*:'),
        phrase(
            "This is a Cardsite account download, which cannot be imported. "
            "Download a match or an import from its own page, as PBN or JSON lines"
        ),
    ),
)


def by_content(opening: str) -> Text | None:
    opening = opening.lstrip()
    return next((each.advice for each in _KNOWN if each.opening.match(opening)), None)


def by_extension(extension: str) -> Text | None:
    return next((each.advice for each in _KNOWN if extension in each.extensions), None)
