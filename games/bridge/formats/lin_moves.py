"""Calls, cards and claims as LIN and hand-viewer links write them."""

import re

from games.bridge.formats import commentary
from games.bridge.formats.draft import CALL_SPELLINGS, MAX_MOVES, Draft, Move
from games.exchange.formats import plain

KEYS = frozenset(("mb", "an", "pc", "mc", "ub", "up"))
_CALL = re.compile(rf"[\s,-]*({'|'.join(sorted(CALL_SPELLINGS, key=len, reverse=True))})", re.IGNORECASE)
_CARD = re.compile(r"[\s,]*([SHDC♠♥♦♣](?:10|[2-9TJQKA]|(?![^SHDC♠♥♦♣\s,!*({])))", re.IGNORECASE)
_ATTACHED = re.compile(
    r"\s*(?:(?P<alert>[!*]+|=[0-9]{1,2}=|=[0-9]{1,2}$)|\((?P<note>(?:[^()]|\([^()]*\))*+)\)"
    r"|\{(?P<comment>[^{}]*)\})"
)


def read(draft: Draft, key: str, value: str, at: int) -> None:
    if key == "mb":
        read_calls(draft, value, at)
    elif key == "pc":
        read_cards(draft, value, at)
    elif key == "mc":
        read_claim(draft, value, at)
    elif key == "an":
        if move := draft.last_move:
            move.note = plain(value) or move.note
    else:
        _take_back(draft, key, value.strip(), at)


def _take_back(draft: Draft, key: str, written: str, at: int) -> None:
    """`ub` is for calls and `up` for cards. What was said of them stays."""
    if not re.fullmatch("[0-9]{0,9}", written):
        draft.ignore(at, key, plain(written))
        return
    moves = draft.calls if key == "ub" else draft.cards
    said: list[str] = []
    for _ in range(min(int(written or 1), len(moves))):
        said[:0] = (draft.calls.pop() if key == "ub" else draft.cards.pop()[0]).comments
    if move := draft.last_move:
        move.comments += said
    else:
        draft.comments += ((0, text) for text in said)


def read_calls(draft: Draft, written: str, at: int) -> None:
    """One call or a run of them, as in "1S!" and "pp1n(15-17)p"."""
    room = MAX_MOVES - len(draft.calls)
    calls, end = _run(draft, _CALL, written, at, room)
    # A question mark asks the reader for the next call.
    if (rest := written[end:].strip(" \t,-?")) and len(calls) < room:
        if written[:1].isalpha() and not re.search("[1-7][cdhsn]", written[:end], re.IGNORECASE):
            # Prose can begin like a call: "Partner" is no pass.
            calls, rest = [], written
        calls.append(Move(rest[:40], at))
    draft.calls += calls


def read_cards(draft: Draft, written: str, at: int) -> None:
    room = MAX_MOVES - len(draft.cards)
    cards, end = _run(draft, _CARD, written, at, room)
    if (rest := written[end:].strip(" \t,")) and len(cards) < room:
        cards.append(Move(rest[:40], at))
    draft.cards += ([card] for card in cards)


def _run(draft: Draft, pattern: re.Pattern[str], written: str, at: int, most: int) -> tuple[list[Move], int]:
    """The moves at the start of a value, with all that is attached to them, and where they end."""
    moves: list[Move] = []
    end = 0
    while len(moves) < most:
        move = moves[-1] if moves else draft.last_move
        if found := pattern.match(written, end):
            moves.append(Move(found[1], at))
        elif not (found := _ATTACHED.match(written, end)):
            break
        elif found["comment"] is not None:
            draft.comment(at, commentary.from_lin(found["comment"]), move or 0)
        elif not moves:
            break
        else:
            moves[-1].note = plain(found["note"] or "") or moves[-1].note or ""
        end = found.end()
    return moves, end


def read_claim(draft: Draft, written: str, at: int) -> None:
    """A claim gives the total of declarer's side."""
    if re.fullmatch("[0-9]{1,2}", written := plain(written)):
        draft.result, draft.result_at = ("declarer", int(written)), at
    elif written:
        draft.ignore(at, "mc", written)
