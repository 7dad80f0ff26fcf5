"""Reads links to Bridge Base Online's hand viewer, from their own text. Nothing is fetched."""

import re
from collections.abc import Iterator

from games.bridge.formats import hands, lin, lin_moves, links, referee
from games.bridge.formats.draft import Draft, number_in, seat_of
from games.bridge.formats.links import Link
from games.exchange.formats import Reader, plain
from games.text import phrase

_QUERY = re.compile(r"(?:^|[?&])([a-z]{1,2})=([^&]*)", re.IGNORECASE)


def _sign(text: str) -> int | None:
    found = None
    for found in links.find(text):
        if found.holds_cards:
            # A page's scripts and styles can look like any format.
            return 0 if text.lstrip().startswith("<") else found.at
    # An address above a file's boards only says where they came from.
    return len(text) if found else None


def _count(text: str, limit: int) -> int:
    boards = 0
    for link in links.find(text):
        boards += max(1, lin.count(re.sub("%7[Cc]", "|", link.text), limit))
        if boards > limit:
            break
    return boards


def _drafts(text: str) -> Iterator[Draft]:
    for link in links.find(text):
        draft = None
        for draft in lin.drafts(link.lin):
            draft.at = draft.hands_at = draft.result_at = link.at
            draft.end = link.at + (link.end - link.at) * draft.end // len(link.lin)
            for move in draft.moves:
                move.at = draft.at
            draft.warnings = [(draft.at, cause) for _, cause in draft.warnings]
            yield draft
        if draft is None:
            yield _from_query(link)


def _from_query(link: Link) -> Draft:
    query, at = {found[1].lower(): links.unquote(found[2]) for found in _QUERY.finditer(link.text)}, link.at
    draft = Draft(at, link.end, number=number_in(query.get("b", "")))
    if not query.keys() & set("nesw") and not query.keys() >= {"b", "a"}:
        draft.error = phrase(
            "This link holds no cards, and links are never opened. Download the file and upload it instead"
        )
        return draft
    hands.read_hands(draft, [query.get(seat, "").replace("+", "") for seat in "nesw"])
    draft.names = tuple(plain(query.get(f"{seat}n", "").replace("+", " ")) for seat in "nesw")
    dealer = seat_of(query.get("d", ""))
    if dealer is not None:
        draft.given.add("dealer")
    elif query.get("d"):
        draft.ignore(at, "d", plain(query["d"]))
    draft.dealer = ((draft.number or 1) - 1) % 4 if dealer is None else dealer
    if "v" in query:
        lin.read_vulnerability(draft, query["v"], at)
    # "-4SN" gives a contract and its declarer in place of an auction.
    if bare := re.fullmatch(r"-([1-7](?:NT|[CDHSN])X{0,2})([NESW])", query.get("a", "").upper()):
        draft.contract, draft.declarer = bare[1].replace("NT", "N"), seat_of(bare[2])
    else:
        lin_moves.read_calls(draft, query.get("a", ""), at)
    lin_moves.read_cards(draft, query.get("p", ""), at)
    lin_moves.read_claim(draft, query.get("c", ""), at)
    return draft


READER = Reader((), _sign, _count, lambda text: referee.readings(text, _drafts(text)))
