"""Commentary as plain text, out of the markup of the programs that write it."""

import html
import re
import textwrap

from games.bridge.formats.draft import MAX_COMMENTARY
from games.plaintext import without_controls

_SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
# BridgeComposer formats text with HTML.
_BREAK = re.compile(r"\\n|<br ?/?>|</(?:p|div|h[1-6])>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:[abiup]|em|strong|span|font|pre|div|center|su[bp]|h[1-6])(?: [^<>=]{1,20}=[^<>]{0,300})?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_PBN_SUIT = re.compile(r"\\([SHDC])")
_LIN_SUIT = re.compile(r"!([SHDCshdc])(?![a-z]{2})")
_LIN_STYLE = re.compile(r"\^\*[A-Za-z]|\^[-^]")


def from_pbn(written: str) -> str:
    text = unescaped(_TAG.sub("", _BREAK.sub("\n", written)))
    return _tidy(_PBN_SUIT.sub(lambda found: _SIGNS[found[1]], text))


def from_lin(written: str) -> str:
    text = _LIN_STYLE.sub("", written[: 2 * MAX_COMMENTARY])
    return _tidy(_LIN_SUIT.sub(lambda found: _SIGNS[found[1].upper()], text))


def title(written: str) -> str:
    return _TAG.sub("", written).strip() if "</" in written else written


def unescaped(text: str) -> str:
    """Whole entities only: a browser's own rule would spoil "&notes=" in a link."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text)


def to_pbn(text: str) -> str:
    """No brace in it can end it, and no line of it can pass for a tag, an escape or the end of a game."""
    text = _tidy(text).replace("{", "(").replace("}", ")")
    return "{" + re.sub(r"\n(?= *[\n%\[])", r"\\n", text) + "}"


def _tidy(text: str) -> str:
    """A diagram keeps its indents."""
    lines = [line.rstrip() for line in without_controls(text).expandtabs(4).splitlines()]
    return re.sub(r"\n{3,}", "\n\n", textwrap.dedent("\n".join(lines))).strip("\n")
