"""Finds hand-viewer links in a list, in prose or in markup, and where each one ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from urllib.parse import unquote_to_bytes

from games.bridge.formats.commentary import unescaped
from games.exchange.decoding import decode, plain_lines

_KEY = r"(?:pn|md|qx|vg|st)"
_START = re.compile(
    rf"""
      (?P<address>(?:https?://|www\.|handviewer\.html)[^\s"'<>?\]]{{0,500}})
    | (?P<query>(?<![^\n])[ \t]{{0,80}}\??(?=(?:lin|[nesw])=))
    # A results page hands each row's LIN to a script.
    | (?P<lin>(?<=lin\(["'])(?={_KEY}\|) | (?:(?<![^\n"'])|(?<=&\#39;)|(?<=&quot;))(?={_KEY}%7C))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LIN = re.compile(r"(?:^|[?&;])lin=", re.IGNORECASE)
_HAND = re.compile(r"(?:^|[?&;])[nesw]=((?:[-+.SHDCAKQJT0-9♠♥♦♣]|%..){12})?", re.IGNORECASE)
# Mail programs break a long link.
_LINE = re.compile(r".*(?:\n(?!\S*//)(?=\S*(?:%7C|&(?:amp;)?[a-z]{1,2}=))[^\s<>]+(?=\n|\Z))*+", re.IGNORECASE)
_UP_TO_LAST_BAR = re.compile(r".*(?:\||%7C)[\w%]*", re.IGNORECASE)
_LIN_CLOSES = re.compile(r"""(?:\||%7C)\w{0,3}(?=["'][\s>)]|</|\[/|\]|&\#39;|&quot;)""", re.IGNORECASE)
_QUERY_CLOSES = re.compile(
    r"""["'](?:\s*/?>|\s+[\w-]+=)|<[/a-z]|https?://(?![^{}]{0,1000}\})""", re.IGNORECASE
)
_UP_TO_LAST_KEY = re.compile(r".*(?:^|[?&;])([a-z]{1,2})=", re.IGNORECASE)
_VALUE = re.compile(r"""(?:\([^()\n]{0,1000}\)|\{[^{}\n]{0,1000}\}|'(?=\w)|[^\s<>"'`“”»\[\])])*+""")
_MORE_MOVES = re.compile(
    r"(?: +(?:(?:[1-7](?:nt|[cdhsn])|pass|[pdrx]|[shdc](?:10|[2-9tjqka]))"
    r"!?(?:\([^()]{0,200}\))?)++(?![\w']))*+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Link:
    at: int
    end: int
    text: str
    holds_cards: bool

    @cached_property
    def lin(self) -> str:
        """Empty unless it is of that kind."""
        if not (self.holds_cards and (start := _LIN.search(self.text))):
            return ""
        if "|" in (value := self.text[start.end() :]):
            return unquote(value)
        value = value.partition("&")[0]
        # A plus is a space only from an encoder that has no other way of writing one.
        return unquote(value if "%20" in value else value.replace("+", " "))


def unquote(value: str) -> str:
    return plain_lines(decode(unquote_to_bytes(value.encode(errors="replace")))) if "%" in value else value


def find(text: str) -> Iterator[Link]:
    """Those with cards, and those without that were meant as a board. Failing both, the first of any kind."""
    other: Link | None = None
    last: Link | None = None
    for link, following in pairwise(chain(_all(text), [None])):
        assert link
        if link.holds_cards:
            # Markup often shows a link's own address as its label, whole or cut short.
            label = link.text.partition("?")[2].rstrip(".…")
            if not (last and _share_a_line(text, last, link) and label and label in last.text):
                yield (last := link)
        elif _meant_as_a_board(text, link) and not any(
            near and near.holds_cards and _share_a_line(text, *sorted((near, link), key=lambda each: each.at))
            for near in (last, following)
        ):
            yield (last := link)
        else:
            other = other or link
    if other and not last:
        yield other


def _share_a_line(text: str, first: Link, second: Link) -> bool:
    return second.at - first.end < 500 and "\n" not in text[first.end : second.at]


def _meant_as_a_board(text: str, link: Link) -> bool:
    return "handviewer" in link.text.lower() or (
        _starts_a_line(text, link.at) and not text[link.end : link.end + 80].partition("\n")[0].strip()
    )


def _starts_a_line(text: str, at: int) -> bool:
    return not text[max(0, at - 80) : at].rpartition("\n")[2].strip()


def _all(text: str) -> Iterator[Link]:
    """A link runs at most to the next that holds cards, since its own commentary may give an address."""
    waiting: re.Match[str] | None = None
    others: list[re.Match[str]] = []
    for start, following in pairwise(chain(_START.finditer(text), [None])):
        assert start
        bound = following.start() if following else len(text)
        if _holds_cards(start, text[start.end() : bound].partition("\n")[0]):
            if waiting:
                yield from _ended(text, waiting, others, start.start())
            waiting, others = start, []
        elif waiting and len(others) < 100:
            others.append(start)
        else:
            if waiting:
                yield from _ended(text, waiting, others, start.start())
            waiting = None
            yield _without_cards(text, start)
    if waiting:
        yield from _ended(text, waiting, others, len(text))


def _holds_cards(start: re.Match[str], rest: str) -> bool:
    if not start["address"]:
        return True
    if not rest.startswith("?"):
        return False
    query = re.split('["<>]', rest, maxsplit=1)[0]
    viewer = "handviewer" in start[0].lower()
    return bool(_LIN.search(query)) or any(viewer or found[1] for found in _HAND.finditer(query))


def _without_cards(text: str, start: re.Match[str]) -> Link:
    value = _VALUE.match(text, start.end(), start.end() + 1000)
    end = value.end() if value else start.end()
    return Link(start.start(), end, unescaped(text[start.start() : end]), holds_cards=False)


def _ended(text: str, start: re.Match[str], others: list[re.Match[str]], bound: int) -> Iterator[Link]:
    at = start.start() if start["address"] else start.end()
    line = _LINE.match(text, at, bound)
    assert line
    written = line[0].replace("\n", "")
    if start["lin"] is not None or _LIN.search(written):
        length = _lin_length(written)
    else:
        length = _query_length(written, _starts_a_line(text, at))
    link = unescaped(written[:length]).replace("\\'", "'")
    end = line.end() - (len(written) - length)
    yield Link(at, end, link if start["lin"] is None else f"lin={link}", holds_cards=True)
    yield from (_without_cards(text, other) for other in others if other.start() >= end)


def _lin_length(written: str) -> int:
    found = _LIN_CLOSES.search(written) or _UP_TO_LAST_BAR.match(written)
    return found.end() if found else len(written)


def _query_length(written: str, alone: bool) -> int:
    """Any value may hold spaces, but the last only where they cannot be the start of prose."""
    closed = _QUERY_CLOSES.search(written, written.find("="))
    written = written[: closed.start()] if closed else written
    key = _UP_TO_LAST_KEY.match(written)
    value = _VALUE.match(written, key.end() if key else 0)
    assert value
    name = key[1].lower() if key else ""
    if alone and name in ("nn", "en", "sn", "wn"):
        return len(written)
    more = _MORE_MOVES.match(written, value.end()) if name in ("a", "p") else None
    return len(written[: (more or value).end()].rstrip(".,;:?*_…" if name == "a" else ".,;:?*_…!"))
