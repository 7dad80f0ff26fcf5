"""Reads Bridge Base Online's LIN: pairs of `key|value|`, in single hands, lists of them and vugraph files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from games.bridge.formats import commentary, hands, lin_moves, referee
from games.bridge.formats.draft import (
    MAX_COMMENTS,
    MAX_MOVES,
    Draft,
    Move,
    contract_of,
    number_in,
    seat_of,
    vulnerability_of,
)
from games.bridge.scoring import HOUSE
from games.exchange.formats import MAX_TEXT, Reader, first_match, plain
from games.plaintext import as_name
from games.text import phrase

HOUSE_SCORING = "Cardsite house scoring"
SEAT_ORDER = (2, 3, 0, 1)
"""LIN lists the seats from South."""
ROOMS = {"o": "Open", "c": "Closed"}
SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}
"""PBN's names for a vugraph's letters."""
_HEADINGS = frozenset(("qx", "md", "pn", "ah", "sv", "st", "vg", "rs"))
_TEXTS = frozenset(("nt", "at"))
# Lines may break anywhere, but a line that was cut short must not swallow the next board's first key.
_PAIR = re.compile(
    r"(?<![^\n])[ \t]{0,20}%.*|"
    r"(?<![a-z0-9])([a-z]\n?[a-z])\s{0,20}\|([^|\n]*(?:\n(?!(?:pn|qx|md|vg)\|)[^|\n]*){0,1000})\|?",
    re.IGNORECASE | re.ASCII,
)
_SIGN = re.compile(r"(?<![^|\s])(?:pn|md|qx|vg|st|rs|ah|sv|mb)\|", re.IGNORECASE)
_BOARD_LABEL = re.compile(r"\s*(?:[oc]? ?[0-9]|[oc]\s*$)", re.IGNORECASE)
_RESULT = re.compile(r"([1-7](?:NT|[CDHSN]))(X*)([NESW])(X*)(=|[+-][0-9]{1,2})?")


@dataclass
class _Board:
    draft: Draft
    headings: dict[str, tuple[str, int]] = field(default_factory=dict)
    """Each key's value and offset."""
    redraws: list[tuple[str, int]] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        """Of a chapter, that is: it has text, but no cards, no move and no result."""
        draft = self.draft
        titled = draft.comments or "," in self.headings.get("qx", ("", 0))[0]
        return bool(titled) and not ("md" in self.headings or draft.last_move or draft.contract)


@dataclass
class _Match:
    """What holds from one board to the next."""

    names: list[str] = field(default_factory=list)
    about: dict[str, str] = field(default_factory=dict)
    first: int | None = None
    results: list[str] = field(default_factory=list)


def count(text: str, limit: int) -> int:
    lower = text.lower()
    keys = (re.finditer(rf"{key}\|(?<![^|\s]{key}\|)", lower) for key in ("md", "qx"))
    return max(sum(1 for _ in islice(found, limit + 1)) for found in keys)


def drafts(text: str) -> Iterator[Draft]:
    """A heading's text goes to the board after it, or at the end of the file to the one before."""
    match, held = _Match(), None
    heading: list[tuple[int, str]] = []
    for board in _boards(text):
        draft = board.draft
        _read_headings(board, match)
        if board.is_heading:
            texts = [_title(board.headings.get("qx", ("", 0))[0]), *(text for _, text in draft.comments)]
            heading += [(draft.at, text) for text in texts][: MAX_COMMENTS - len(heading)]
            continue
        if held:
            yield held
        own, draft.comments = draft.comments, []
        _add_texts(draft, heading, 0)
        draft.comments += own
        held, heading = draft, []
    if held:
        _add_texts(held, heading, held.last_move or 0)
        held.end = len(text)
        yield held


def _title(label: str) -> str:
    return commentary.from_lin(label.partition(",")[2])


def _add_texts(draft: Draft, texts: list[tuple[int, str]], after: Move | int) -> None:
    for at, text in texts:
        draft.comment(at, text, after)


def _boards(text: str) -> Iterator[_Board]:
    """LIN marks no end of a board, so headings and their text wait until it is clear whose they are."""
    board: _Board | None = None
    waiting: dict[str, tuple[str, int]] = {}
    texts: list[tuple[int, str]] = []
    for key, value, at in _pairs(text):
        if key in _TEXTS:
            if board and not waiting:
                board.draft.comment(at, commentary.from_lin(value), board.draft.last_move or 0)
            elif len(texts) <= MAX_COMMENTS:
                texts.append((at, commentary.from_lin(value)))
            continue
        if key == "md" and board and _redraws(board, value, "pn" in waiting):
            if len(board.redraws) < MAX_MOVES:
                board.redraws.append((value, at))
            continue
        if key not in lin_moves.KEYS:
            if board and not waiting and _belongs(text, board, key, at):
                board.headings[key] = (value, at)
                continue
            waiting[key] = (value, at)
            # A chapter may begin in the middle of a board, so its heading starts none.
            chapter = key == "qx" and not _BOARD_LABEL.match(value)
            if chapter and len(texts) <= MAX_COMMENTS:
                texts.append((at, _title(value)))
            starts = key in ("qx", "md") and not chapter
        else:
            # New names before a move begin a board that has lost its cards, except in a vugraph file.
            starts = board is None or ("pn" in waiting and "qx" not in board.headings)
        if starts:
            start = min((offset for _, offset in waiting.values()), default=at)
            if board:
                board.draft.end = start
                yield board
            board, waiting = _Board(Draft(start), waiting), {}
        if board and (starts or key in lin_moves.KEYS):
            _add_texts(board.draft, texts, board.draft.last_move or 0)
            waiting.pop("qx", None)
            board.headings, waiting, texts = waiting | board.headings, {}, []
            if key in lin_moves.KEYS:
                lin_moves.read(board.draft, key, value, at)
    if board:
        _add_texts(board.draft, texts, board.draft.last_move or 0)
        board.draft.end = len(text)
        yield board


def _redraws(board: _Board, written: str, new_names: bool) -> bool:
    """Dealer 0 redraws the board in play. Some lists give it to every board, each a whole new deal."""
    if not written.lstrip().startswith("0") or "md" not in board.headings:
        return False
    first, again = Draft(0), Draft(0)
    _read_deal(again, written, 0)
    if sum(map(len, again.hands or ())) < 52:
        return True
    _read_deal(first, *board.headings["md"])
    return not new_names and hands.mostly_alike(first.hands, again.hands)


def _pairs(text: str) -> Iterator[tuple[str, str, int]]:
    at = 0
    while found := _PAIR.search(text, at):
        at = found.end()
        if found[1] is None:
            continue
        key, value = found[1].replace("\n", "").lower(), found[2]
        if key in lin_moves.KEYS or (
            key in _HEADINGS and (key != "st" or HOUSE_SCORING.lower() in value.lower())
        ):
            yield key, value.replace("\n", " " if key == "an" else ""), found.start()
        elif value.lower() in ("mb", "pc", "md", "qx", "pg", "mc") and (
            key != "nt" or text[at : at + 1].isalnum()
        ):
            # A stray bar has put keys where values belong.
            at = found.start(2)
        elif key in _TEXTS:
            yield key, value, found.start()


def _belongs(text: str, board: _Board, key: str, at: int) -> bool:
    """Whether a heading completes this board rather than announcing the next."""
    if key in board.headings or key == "qx":
        return False
    if "md" not in board.headings:
        return not board.draft.calls or "qx" in board.headings
    if key in ("pn", "st", "vg", "rs"):
        return key == "pn" and not board.draft.calls and _on_one_line(text, board.headings["md"][1], at)
    return True


def _on_one_line(text: str, start: int, end: int) -> bool:
    return end - start < MAX_TEXT and text.find("\n", start, end) < 0


def read_vulnerability(draft: Draft, written: str, at: int) -> None:
    if vulnerable := vulnerability_of(written):
        draft.vulnerable = vulnerable
        draft.given.add("vulnerable")
    else:
        draft.ignore(at, "sv", plain(written))


def _read_headings(board: _Board, match: _Match) -> None:
    draft, headings = board.draft, board.headings
    values = {key: value for key, (value, _) in headings.items()}
    if "vg" in values:
        match.about, match.first = _read_title(values["vg"])
        match.results = []
    if "rs" in values:
        match.results = values["rs"].split(",", 100_000)
    if "pn" in values:
        match.names = [plain(name) for name in values["pn"].split(",", 8)[:8]]
    label = plain(values.get("qx", "")).lower()
    room = ROOMS.get(label[:1], "") if re.match("[oc] ?(?:[0-9]|$)", label) else ""
    heading = re.search(r"(?:board|deal|hand)\W{0,3}([0-9]+)", plain(values.get("ah", "")), re.IGNORECASE)
    draft.number = number_in(heading[1] if heading else label or plain(values.get("ah", "")))
    names = match.names[4:] if room == "Closed" and len(match.names) == 8 else match.names
    draft.names = tuple([*names, "", "", "", ""][place] for place in SEAT_ORDER)
    if "st" in values:
        draft.scoring = HOUSE
    if "sv" in headings:
        read_vulnerability(draft, *headings["sv"])
    if "md" in headings:
        _read_deal(draft, *headings["md"])
    for written, at in board.redraws:
        _read_redraw(draft, written, at)
    if "qx" in values:
        draft.about = match.about | {"room": room}
        # Results are listed by board from the match's first, the open room before the closed.
        number = number_in(label) or 1
        match.first = match.first or number
        place = 2 * (number - match.first) + (room == "Closed")
        if 0 <= place < len(match.results):
            _read_result(draft, plain(match.results[place]), headings["qx"][1])


def _read_title(written: str) -> tuple[dict[str, str], int | None]:
    """What a vugraph says of its match, and the number of its first board."""
    fields = [plain(each) for each in written.split(",", 30)]
    # A title may hold commas of its own.
    spare = len(fields) - 9 if len(fields) > 9 and fields[-7].upper() in SCORING else 0
    fields[: spare + 1] = [", ".join(fields[: spare + 1])]
    title, stage, scoring, first, _, home, home_imps, away, away_imps, *_ = [*fields, *[""] * 8]
    carried = [imps or "0" for imps in (home_imps, away_imps)]
    any_carried = all(re.fullmatch(r"-?[0-9]{1,4}(\.[0-9]+)?", each) for each in carried) and any(
        map(float, carried)
    )
    about = {
        "event": title,
        "stage": stage,
        "scoring": SCORING.get(scoring.upper(), ""),
        "home_team": as_name(home),
        "visiting_team": as_name(away),
        "carry_over": " ".join(carried) if any_carried else "",
    }
    return about, number_in(first)


def _read_redraw(draft: Draft, written: str, at: int) -> None:
    """A lesson shows a hidden hand, which completes the deal, or moves cards, which a deal cannot follow."""
    shown = Draft(at)
    _read_deal(shown, written, at)
    if draft.hands and not (shown.hands and hands.reveal(draft.hands, shown.hands)):
        draft.warn(at, phrase("The file redraws the hands here. The board keeps the cards as first dealt"))


def _read_deal(draft: Draft, written: str, at: int) -> None:
    written, draft.hands_at = plain(written), at
    digit = written[:1] if written[:1] in ("0", "1", "2", "3", "4") else ""
    draft.dealer = ((draft.number or 1) - 1) % 4 if digit in ("", "0") else SEAT_ORDER[int(digit) - 1]
    if digit not in ("", "0"):
        draft.given.add("dealer")
    holdings = [*written.removeprefix(digit).rstrip(", ").split(","), "", "", ""]
    if len(holdings) > 7:
        draft.refuse_cards(holdings[4])
    else:
        hands.read_hands(draft, [holdings[place] for place in SEAT_ORDER])


def _read_result(draft: Draft, written: str, at: int) -> None:
    """Such as "4SWx-2". A claim in the board itself comes first."""
    draft.result_at = draft.result_at or at
    if found := _RESULT.fullmatch(written.upper()):
        draft.contract, draft.declarer = contract_of(found[1] + found[2] + found[4]), seat_of(found[3])
        over = int(found[5].replace("=", "0")) if found[5] else None
        if draft.result:
            draft.listed = over
        elif over is not None:
            draft.result = ("over", over)
    elif written.upper().startswith("P"):
        draft.contract = contract_of("P")


READER = Reader(
    ("lin",), partial(first_match, _SIGN), count, lambda text: referee.readings(text, drafts(text))
)
