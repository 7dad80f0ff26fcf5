"""Reads Portable Bridge Notation 1.0 to 2.1, in its import and export formats."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import islice

from games.bridge.formats import commentary, hands, pbn_games, referee
from games.bridge.formats.draft import (
    MAX_MOVES,
    NO_CARD,
    Draft,
    Move,
    contract_of,
    is_move,
    number_in,
    seat_of,
    vulnerability_of,
)
from games.bridge.formats.pbn_games import Game, Section, Tag
from games.bridge.scoring import HOUSE, board_vulnerability
from games.exchange.formats import Reader, first_match, plain
from games.plaintext import as_name
from games.text import phrase

HOUSE_SCORING = "CardsiteHouse"
NAME_TAGS = ("north", "east", "south", "west")
ABOUT_TAGS = {
    "carry_over": "CarryOver",
    "competition": "Competition",
    "home_team": "HomeTeam",
    "room": "Room",
    "round": "Round",
    "imps": "ScoreIMP",
    "matchpoints": "ScoreMP",
    "percentage": "ScorePercentage",
    "section": "Section",
    "stage": "Stage",
    "table": "Table",
    "visiting_team": "VisitTeam",
}
"""The supplemental tags that are kept, by their keys in a deal's `about`. CarryOver is our own."""
_USED = frozenset(
    {
        "event",
        "site",
        "date",
        "board",
        "numbered",
        "scoring",
        *NAME_TAGS,
        *map(str.lower, ABOUT_TAGS.values()),
    }
    | {"dealer", "vulnerable", "deal", "declarer", "contract", "result", "auction"}
)
_SIGN = re.compile(r'\[\s*[A-Za-z]\w*\s*["“]')
_OPENING_REMARKS = re.compile(r"(?:\s*+;.*)*+")
_WORD = re.compile(
    r"""
      =(?P<note>[0-9]{1,9}|[A-Z]\w{0,8})=
    | =[ ]?(?P<spaced>[0-9]{1,9})[ ]?=(?![0-9]+=)
    | =(?P<unclosed>[0-9]{1,9})(?![0-9]|[CDHSN♠♥♦♣](?![2-9TJQKA]|10))
    | (?P<unopened>[0-9]{1,9})=
    | [(\[](?P<bracketed>[0-9]{1,9})[)\]]
    | (?:\((?=[^()\n]{0,1000}\))|"(?=[^"\n]{0,1000}"))(?P<aside>(?<=\()[^)]*|[^"]*)[)"]
    | \$[0-9]+ | [!?}=]+ | (?<=[\w♠♥♦♣])(?P<star>\*+)
    | (?P<word>[*+]|-+|[^\s=$!?*+}("\[]+|\S)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def _sign(text: str) -> int | None:
    # An opening comment may hold anything, such as a link.
    remarks = _OPENING_REMARKS.match(text)
    if remarks and remarks.end() and re.match(r"\s*[\[{]", text[remarks.end() :]):
        return 0
    at = first_match(_SIGN, text)
    return 0 if at is not None and re.match(r'\s*\{(?!\s*")', text) and '"game"' not in text[:at] else at


def _count(text: str, limit: int) -> int:
    return sum(1 for _ in islice(pbn_games.games(text), limit + 1))


def _drafts(text: str) -> Iterator[Draft]:
    previous: dict[str, str] = {}
    lasting: set[str] = set()
    for game in pbn_games.games(text):
        # "#" repeats the last value. "##" also carries a value into later games that lack the tag.
        tags = {name: Tag(previous[name], game.at) for name in lasting}
        for name in _USED & game.tags.keys():
            value, at = game.tags[name]
            if value.startswith("##"):
                lasting.add(name)
                value = value[2:] or previous.get(name, "")
            elif value == "#":
                value = previous.get(name, "")
            else:
                lasting.discard(name)
            previous[name], tags[name] = value, Tag(value, at)
        known = {name: Tag(_text(value), at) for name, (value, at) in tags.items() if value != "?"}
        yield _draft(text, game, {name: tag for name, tag in known.items() if tag.value})


def _text(value: str) -> str:
    return plain(re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value)


def _draft(text: str, game: Game, tags: dict[str, Tag]) -> Draft:
    values = {name: tag.value for name, tag in tags.items()}
    draft = Draft(game.at, game.end)
    if values.get("numbered", "").lower() != "no":
        draft.number = number_in(values.get("board", ""))
    if "deal" in tags:
        draft.hands_at = tags["deal"].at
        hands.read_deal(draft, tags["deal"].value)
    elif game.broken and "deal" in game.tags:
        draft.hands_at = game.tags["deal"].at
        draft.refuse_cards(plain(game.broken.value))
    if game.broken:
        draft.ignore(game.broken.at, "PBN", plain(game.broken.value))
    if game.unclosed is not None:
        draft.lose(game.unclosed, phrase("A comment is not closed, so the rest of the board was left out"))
    if game.stray:
        cause = phrase(
            "The moves from “%(word)s” on are outside the auction and the play", word=game.stray.value
        )
        draft.lose(game.stray.at, cause)
    if values.get("scoring", "").lower() == HOUSE_SCORING.lower():
        draft.scoring = HOUSE
    draft.names = tuple(values.get(name, "") for name in NAME_TAGS)
    draft.about = _about(values)
    calls, auction_goes_on = _moves(draft, text, game, "auction")
    cards, play_goes_on = _moves(draft, text, game, "play")
    _read_auction(draft, tags, calls)
    if cards:
        cards += [Move(NO_CARD, cards[-1].at)] * (-len(cards) % 4)
    draft.cards = [cards[at : at + 4] for at in range(0, len(cards), 4)]
    _read_commentary(draft, game)
    _read_vulnerability(draft, tags.get("vulnerable"))
    _read_contract(draft, tags)
    # In a game that is to be continued, the result counts only the tricks so far.
    if "result" in tags and not (auction_goes_on or play_goes_on):
        _read_result(draft, tags["result"])
    return draft


def _about(values: dict[str, str]) -> dict[str, str]:
    about = {key: values.get(key, "") for key in ("event", "site", "date", "scoring")}
    about |= {key: values.get(tag.lower(), "") for key, tag in ABOUT_TAGS.items()}
    return about | {
        "event": commentary.title(about["event"]),
        "date": _date(about["date"]),
        "scoring": "" if about["scoring"].lower() == HOUSE_SCORING.lower() else about["scoring"],
        **{key: as_name(about[key]) for key in ("home_team", "visiting_team")},
    }


def _read_commentary(draft: Draft, game: Game) -> None:
    moves = sorted(draft.moves, key=lambda move: move.at) if game.remarks else []
    for text, at, position in game.remarks:
        before = bisect(moves, at, key=lambda move: move.at)
        after = position if position is not None else moves[before - 1] if before else 0
        draft.comment(at, commentary.from_pbn(text), after)


def _date(written: str) -> str:
    """As 2026-12-25, or as much of that as is known. Any other order is ambiguous, and stays as written."""
    found = re.fullmatch(r"([0-9?]{4})[./-]([0-9?]{1,2})[./-]([0-9?]{1,2})", written)
    found = found or re.fullmatch(r"((?:19|20)[0-9]{2})([01][0-9])([0-3][0-9])", written)
    if not found:
        return written
    date = "-".join(part.zfill(2) for part in found.groups())
    return date[: date.index("?")].rpartition("-")[0] if "?" in date else date


def _moves(draft: Draft, text: str, game: Game, name: str) -> tuple[list[Move], bool]:
    """A section's calls or cards with their notes, and whether it is marked as to be continued."""
    moves: list[Move] = []
    goes_on = ended = False
    starred: Move | None = None
    if (section := game.sections.get(name)) is None:
        return moves, goes_on
    notes: dict[str, str] = {}
    for found in (found for start, end in section.spans for found in _WORD.finditer(text, start, end)):
        kind, written = found.lastgroup, found[found.lastgroup or 0].strip()
        # Lessons put the opponents' calls in brackets.
        words = written.split() if kind == "word" or (kind == "aside" and _all_moves(written)) else []
        if words == ["*"]:
            ended = True
        elif words and (ended or len(moves) >= MAX_MOVES):
            if is_move(words[0]):
                cause = phrase(
                    "The moves from “%(word)s” on are outside the auction and the play", word=words[0]
                )
                draft.lose(found.start(), cause)
                break
        elif words:
            # A star against a move is an alert, unless it turns out to be the section's end.
            if starred and starred.note is None:
                starred.note = ""
            goes_on |= words == ["+"]
            moves += (Move(NO_CARD if word[0] in "+-" else word[:40], found.start()) for word in words)
            notes, starred = {}, None
        elif kind == "star":
            starred = moves[-1] if moves else None
        elif kind and moves and not ended and written not in notes and len(notes) < 5:
            notes[written] = _text(written if kind == "aside" else _note(game, section, written))
            moves[-1].note = plain("; ".join(filter(None, notes.values())))
    return moves, goes_on


def _all_moves(written: str) -> bool:
    return all(map(is_move, written.split()))


def _note(game: Game, section: Section, number: str) -> str:
    """The auction and the play may each number their notes from 1."""
    return (section.notes or game.notes).get(number, "")


def _read_auction(draft: Draft, tags: dict[str, Tag], calls: list[Move]) -> None:
    dealer = _seat(draft, tags, "dealer")
    # Dashes fill the columns between the auction's first seat and the dealer.
    while calls and calls[-1].word == NO_CARD:
        calls.pop()
    skipped = next((at for at, call in enumerate(calls) if call.word != NO_CARD), 0)
    draft.calls = calls[skipped:]
    if (first := _seat(draft, tags, "auction")) is not None and (calls or dealer is None):
        opener = (first + skipped) % 4
        if dealer not in (None, opener):
            draft.warn(tags["dealer"].at, phrase("The auction does not start with the stated dealer"))
        dealer = opener
    if dealer is not None:
        draft.given.add("dealer")
    draft.dealer = ((draft.number or 1) - 1) % 4 if dealer is None else dealer


def _seat(draft: Draft, tags: dict[str, Tag], name: str) -> int | None:
    if name not in tags or tags[name].value == "-":
        return None
    if (seat := seat_of(tags[name].value.removeprefix("^"))) is None:
        draft.ignore(tags[name].at, name.title(), tags[name].value)
    return seat


def _read_vulnerability(draft: Draft, tag: Tag | None) -> None:
    stated = vulnerability_of(tag.value) if tag else None
    if tag and stated is None:
        draft.ignore(tag.at, "Vulnerable", tag.value)
    if stated:
        draft.given.add("vulnerable")
    draft.vulnerable = stated or board_vulnerability(draft.number or 1)


def _read_contract(draft: Draft, tags: dict[str, Tag]) -> None:
    if (tag := tags.get("contract")) and tag.value != "-":
        draft.contract, draft.result_at = contract_of(tag.value), tag.at
        if draft.contract is None:
            draft.ignore(tag.at, "Contract", tag.value)
    draft.declarer = _seat(draft, tags, "declarer")


def _read_result(draft: Draft, tag: Tag) -> None:
    written, draft.result_at = tag.value.removeprefix("^").upper(), tag.at
    if re.fullmatch("[0-9]{1,2}", written):
        draft.result = ("declarer", int(written))
    elif re.fullmatch("=|[+-][0-9]{1,2}", written):
        draft.result = ("over", 0 if written == "=" else int(written))
    elif found := re.fullmatch("(NS|EW) *([0-9]{1,2})(?: *(?:NS|EW) *[0-9]{1,2})?", written):
        draft.result = ("NS" if found[1] == "NS" else "EW", int(found[2]))
    elif written != "-":
        draft.ignore(tag.at, "Result", tag.value)


READER = Reader(("pbn",), _sign, _count, lambda text: referee.readings(text, _drafts(text)))
