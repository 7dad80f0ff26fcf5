"""PBN's syntax: splits a file into games, and each game into tags and sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.bridge.formats.draft import MAX_COMMENTARY, MAX_COMMENTS, is_move
from games.exchange.formats import MAX_TEXT

POSITION = "%Position"
"""Our own escape line: the number of actions before the comment that follows it."""
_POSITION = re.compile(rf"\n{POSITION} ([0-9]{{1,4}})\s*", re.IGNORECASE)
_OUTER_CLOSE = re.compile(r"(?:[^{}\n]|\n(?!\[)){0,2000}\}")
# A line that starts like a tag is always consumed whole, and repeats are bounded: both keep this linear.
_TOKEN = re.compile(
    r"""
      (?P<tag> \[\s*(?P<name>\w+)\s* (?:
          "(?P<value>[^"\\\n]*(?:\\.[^"\\\n]*){0,2000})"\s*\]
        | ["“”](?P<loose>[^\n]*?)["“”][ \t]*\]
        | (?P<broken>["“”][^\n]*) ))
    | (?P<blank> \n\s*(?=\n) )
    | (?P<remark> ;[^\n]* )
    | (?P<escape> (?:\A|\n)%[^\n]* )
    | (?P<comment> \{ )
    | (?P<text> (?: [^\[{;"\n]+ | "[^"\n]*" | " | \n(?![^\S\n]*\n|%) ){1,500} | \[ )
    """,
    re.VERBOSE,
)
_NEXT_GAME = re.compile(r'\n[ \t]*\n\[\w+ *"')
_ADJACENT_TAGS = re.compile(r"\][ \t]*\n[ \t]*\[")
_IDENTITY = frozenset(("event", "board", "dealer", "deal"))
_SUBSTANCE = frozenset(("deal", "auction", "contract"))
_OPENING = _IDENTITY | {"site", "date", "west", "north", "east", "south", "vulnerable"}


class Tag(NamedTuple):
    value: str
    at: int


class Remark(NamedTuple):
    text: str
    at: int
    position: int | None


@dataclass
class Section:
    spans: list[tuple[int, int]] = field(default_factory=list)
    """The stretches of text between comments."""
    notes: dict[str, str] = field(default_factory=dict)


@dataclass
class Game:
    at: int
    end: int = 0
    tags: dict[str, Tag] = field(default_factory=dict)
    """By name in lower case, with their escapes still in."""
    sections: dict[str, Section] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """Of all sections, for files that gather them at the start or the end."""
    remarks: list[Remark] = field(default_factory=list)
    stray: Tag | None = None
    """The first call or card that stands in no section."""
    broken: Tag | None = None
    """The first tag that does not end."""
    unclosed: int | None = None
    """Where a comment that does not end begins."""

    def ends_before(self, name: str) -> bool:
        """Whether this tag starts another game, even with no blank line before it."""
        return name in _IDENTITY and name in self.tags and not _SUBSTANCE.isdisjoint(self.tags)

    def resumes(self, name: str, following: str) -> bool:
        """A blank line ends a game, unless the text that follows can only be more of this one."""
        if name in self.tags:
            return False
        names = {found.lower() for found in re.findall(r"\[(\w+)", following.partition("\n\n")[0])}
        if any(found in self.tags for found in names):
            return False
        if not _SUBSTANCE.isdisjoint(self.tags):
            return not names & _IDENTITY and (name not in _OPENING or "auction" not in self.tags)
        return name in _OPENING and self.tags.keys() <= _OPENING


def games(text: str) -> Iterator[Game]:
    game: Game | None = None
    section: Section | None = None
    in_section = in_table = blank = False
    double_spaced = not _ADJACENT_TAGS.search(text)
    comments, at = _Comments(text), 0
    position: int | None = None
    # Comments after a blank line belong to the game of the next tag.
    waiting: list[Remark] = []
    while found := _TOKEN.match(text, at):
        kind, start, at = found.lastgroup, at, found.end()
        if kind == "text":
            if section and in_section:
                joined = section.spans and section.spans[-1][1] == start
                section.spans.append((section.spans.pop()[0] if joined else start, at))
            elif game and not (in_table or game.stray):
                words = re.sub(r"[-*+!?]|=\w*=", " ", found[0]).split(maxsplit=4)[:4]
                if words and all(map(is_move, words)):
                    game.stray = Tag(words[0], start + found[0].index(words[0]))
        elif kind == "blank":
            blank = True
        elif kind == "escape":
            position = int(marked[1]) if (marked := _POSITION.fullmatch(found[0])) else None
        elif kind in ("comment", "remark"):
            at, closed = comments.end(start) if kind == "comment" else (at, True)
            remarks = game.remarks if game and (double_spaced or not blank) else waiting
            if closed and len(remarks) <= MAX_COMMENTS:
                end = min(at - (kind == "comment"), start + 2 * MAX_COMMENTARY)
                remarks.append(Remark(text[start + 1 : end], start, position))
            elif game and not closed and game.unclosed is None:
                game.unclosed = start
            position = None
        elif kind == "tag":
            name = found["name"].lower()
            parted = blank and not double_spaced
            if game and (
                game.ends_before(name) or (parted and not game.resumes(name, text[start : at + 1000]))
            ):
                game.end = start
                yield game
                game = section = None
            game, blank, in_section = game or Game(start), False, False
            in_table = name.endswith("table") and name != "table"
            if waiting:
                game.remarks += waiting[: MAX_COMMENTS + 1 - len(game.remarks)]
                waiting = []
            value = (found["value"] or found["loose"] or "")[: 2 * MAX_TEXT + 10]
            if found["broken"]:
                game.broken = game.broken or Tag(found[0][:40], start)
            if name == "note":
                number, _, note = value.partition(":")
                game.notes.setdefault(number.strip(" ="), note)
                if section:
                    section.notes.setdefault(number.strip(" ="), note)
                    in_section = True
            elif name not in game.tags:
                game.tags[name] = Tag(value, start)
                if name in ("auction", "play"):
                    section = game.sections[name] = Section()
                    in_section = True
    if game:
        game.end = len(text)
        game.remarks += waiting
        yield game


class _Comments:
    """Finds where comments end, searching no stretch of the text twice."""

    def __init__(self, text: str) -> None:
        self.text, self.close, self.last_open = text, -1, -1

    def end(self, start: int) -> tuple[int, bool]:
        """Where to read on, and whether the comment was closed.

        One that runs through the start of another game to a second "{" has lost its own "}".
        """
        text = self.text
        if self.close < start:
            self.close = text.find("}", start)
            if self.close < 0:
                self.close = self.last_open = len(text)
            else:
                self.last_open = text.rfind("{", start, self.close)
        if self.last_open > start and (following := _NEXT_GAME.search(text, start, self.last_open)):
            return following.start(), False
        # The standard has no comment within a comment, but writers do.
        if self.last_open > start and (outer := _OUTER_CLOSE.match(text, self.close + 1)):
            return outer.end(), True
        return min(self.close + 1, len(text)), self.close < len(text)
