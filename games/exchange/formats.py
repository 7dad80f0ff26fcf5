"""What a file format must provide, and what reading one board gives. `games.exchange.files` is the way in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.plaintext import without_controls
from games.text import Text, phrase

if TYPE_CHECKING:
    from games.recorded import Recorded

MAX_TEXT = 1000
"""Characters kept of a name, a note or any other value in PBN and LIN."""
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


@dataclass(frozen=True)
class Reading:
    """One board of a file: a `deal`, perhaps with `warnings`, or else an `error`."""

    ordinal: int
    """Its place in the file, from 1."""
    board: int | None
    """The number that the file gives it."""
    line: int
    """From 1: the line of the error or of the first warning, or else where the board starts."""
    deal: "Recorded | None"
    """Already refereed, so its `state` and `outcome` do not raise."""
    error: Text | None = None
    warnings: tuple[Text, ...] = ()
    progress: float = 0.0
    """The fraction of the input read so far. Stays 0 for a stream, whose length is unknown."""

    @property
    def place(self) -> Text:
        """To go before an error or a warning: "board 7, line 120"."""
        if self.board is None:
            return phrase("line %(line)s", line=self.line)
        return phrase("board %(board)s, line %(line)s", board=self.board, line=self.line)


@dataclass(frozen=True)
class Reader:
    """Each function takes a whole file, decoded and with plain newlines, and must take linear time."""

    extensions: tuple[str, ...]
    sign: Callable[[str], int | None]
    """Where the first evidence of this format is. The format with the earliest reads the file."""
    count: Callable[[str, int], int]
    """The number of boards, found without parsing them. May stop once it is past the given limit."""
    read: Callable[[str], Iterator[Reading]]


@dataclass(frozen=True)
class Format:
    """A format to export in. Its text is to be saved as UTF-8."""

    key: str
    name: str
    extension: str
    """Without the dot."""
    media_type: str
    entry: Callable[["Recorded", int], str]
    """One deal's text, given its place in the file from 1."""
    header: str = ""


def plain(text: str, most: int = MAX_TEXT) -> str:
    """Free text as one short line, with nothing that a file, a database or a page could trip over."""
    return without_controls(_CONTROLS.sub(" ", text[:most])).strip()


def first_match(pattern: re.Pattern[str], text: str) -> int | None:
    return found.start() if (found := pattern.search(text)) else None
