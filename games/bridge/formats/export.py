"""Writes PBN 2.1's export format, and LIN as Bridge Base Online does."""

import re

from games.bridge.auction import CALLS, DOUBLE, PASS, REDOUBLE
from games.bridge.formats import commentary, lin, pbn, score_tables
from games.bridge.formats.draft import MAX_COMMENTARY, NO_CARD, SEAT_LETTERS
from games.bridge.formats.pbn_games import POSITION
from games.bridge.scoring import HOUSE
from games.bridge.stated import INFERRED, final_contract
from games.bridge.view import BridgeView
from games.exchange.formats import MAX_TEXT, Format, plain
from games.kit.cards import RANK, SUITS, diagram
from games.kit.tricks import TRICKS, left_of
from games.recorded import Recorded

_PBN_VULNERABLE = {"none": "None", "ns": "NS", "ew": "EW", "both": "All"}
_LIN_VULNERABLE = {"none": "o", "ns": "n", "ew": "e", "both": "b"}
_LIN_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}


def _calls(deal: Recorded) -> list[tuple[str, str | None]]:
    """With their alerts. An inferred auction was never bid."""
    if deal.stated.get("auction") == INFERRED:
        return []
    return [(token, deal.alerts.get(at)) for at, (_, token) in enumerate(deal.actions) if token in CALLS]


def _suits(deal: Recorded, seat: int) -> list[str]:
    return ["".join(card[1] for card in holding.cards) for holding in diagram(deal.setup.hands[seat])]


def _pbn(deal: Recorded, ordinal: int) -> str:
    view: BridgeView = deal.outcome.view
    contract, names = final_contract(deal.state, deal.stated), deal.names or ("",) * 4
    unknown = "" if view.passed_out else "?"
    hands = " ".join(".".join(_suits(deal, (view.dealer + step) % 4)) for step in range(4))
    tags = {
        "Event": _pbn_text(deal.about.get("event", "")),
        "Site": _pbn_text(deal.about.get("site", "")),
        "Date": _pbn_date(deal.about.get("date", "")),
        "Board": str(deal.board or ordinal),
        **{pbn.NAME_TAGS[seat].title(): _pbn_text(names[seat]) for seat in (3, 0, 1, 2)},
        "Dealer": SEAT_LETTERS[view.dealer],
        "Vulnerable": _PBN_VULNERABLE[view.vulnerable],
        "Deal": f"{SEAT_LETTERS[view.dealer]}:{hands}",
        "Scoring": pbn.HOUSE_SCORING if view.scoring == HOUSE else _pbn_text(_scoring(deal)),
        "Declarer": SEAT_LETTERS[contract.declarer] if contract else unknown,
        "Contract": contract.token.replace("N", "NT") if contract else unknown or "Pass",
        "Result": str(view.declarer_tricks) if contract and view.finished else unknown,
    }
    if deal.board is None:
        # The Board tag is mandatory, and other programs need a number in it.
        tags["Numbered"] = "No"
    tags |= {tag: _pbn_text(deal.about[key]) for key, tag in pbn.ABOUT_TAGS.items() if deal.about.get(key)}
    if view.scores:
        tags["Score"] = f"NS {view.scores[0] - view.scores[1]}"
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    # endplay fails on a comment among the moves, so each stands here with its place among them.
    for position, text in deal.commentary:
        lines += [f"{POSITION} {position}"] * bool(position) + [commentary.to_pbn(text)]
    calls = [("Pass" if token == PASS else token.replace("N", "NT"), note) for token, note in _calls(deal)]
    if calls:
        lines.append(f'[Auction "{SEAT_LETTERS[view.dealer]}"]')
        end = "" if deal.state.phase != "auction" else "*" if view.finished else "+"
        lines += _pbn_section(calls, end, first_note=1)
    if contract and deal.state.lead_made:
        leader = left_of(contract.declarer)
        lines.append(f'[Play "{SEAT_LETTERS[leader]}"]')
        end = "*" if view.finished and len(view.tricks) < TRICKS else ""
        lines += _pbn_section(_columns(deal, leader), end, 1 + sum(note is not None for _, note in calls))
    if deal.published:
        lines += score_tables.sections(deal.published, _escaped)
    return "\n".join(lines) + "\n\n"


def _scoring(deal: Recorded) -> str:
    published = score_tables.SCORING.get(deal.published.scored_by, "") if deal.published else ""
    return deal.about.get("scoring") or published


def _columns(deal: Recorded, leader: int) -> list[tuple[str, str | None]]:
    """The cards and their notes, each trick starting from the seat of the opening lead."""
    notes = {deal.actions[at][1]: text for at, text in deal.alerts.items() if deal.actions[at][1] in RANK}
    view: BridgeView = deal.outcome.view
    cells = []
    for trick in view.all_tricks:
        cards = {play.seat: play.card for play in trick.plays}
        if len(cards) < 4 and not view.finished:
            cards[trick.next_seat] = "+"
        cells += [cards.get((leader + step) % 4, NO_CARD) for step in range(4)]
    return [(cell, notes.get(cell)) for cell in cells]


def _pbn_section(moves: list[tuple[str, str | None]], end: str, first_note: int) -> list[str]:
    cells: list[str] = []
    notes: list[str] = []
    for word, note in moves:
        number = first_note + len(notes)
        cells.append(word if note is None else f"{word} ={number}=")
        if note is not None:
            notes.append(f'[Note "{number}:{_escaped(note)}"]')
    rows = [" ".join(cells[at : at + 4]) for at in range(0, len(cells), 4)]
    return [*rows, *filter(None, [end]), *notes]


def _escaped(text: str) -> str:
    # A reader that knows no escapes would take `"] {` for the end of the tag and the start of a comment.
    text = re.sub(r'"(?=\]\s*\{)', '" ', plain(text))
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _pbn_text(text: str) -> str:
    text = _escaped(text)
    # The space stops these from meaning "unknown" or "as in the game before".
    return f" {text}" if text in ("?", "#") or text.startswith("##") else text or "?"


def _pbn_date(date: str) -> str:
    if date and not re.fullmatch(r"[0-9]{4}(-[0-9]{2}){0,2}", date):
        return _pbn_text(date)
    return date.replace("-", ".") + "????.??.??"[len(date) :]


def _lin(deal: Recorded, ordinal: int) -> str:
    view: BridgeView = deal.outcome.view
    names = deal.names or ("",) * 4
    hands = ",".join(
        "".join(suit + ranks for suit, ranks in zip(SUITS, _suits(deal, seat), strict=True))
        for seat in lin.SEAT_ORDER
    )
    pairs = [
        ("pn", ",".join(_lin_text(names[seat]).replace(",", ";") for seat in lin.SEAT_ORDER)),
        *_vugraph_headings(deal),
        ("st", lin.HOUSE_SCORING if view.scoring == HOUSE else ""),
        ("md", f"{lin.SEAT_ORDER.index(view.dealer) + 1}{hands}"),
        ("rh", ""),
        *([("ah", f"Board {deal.board}")] if deal.board else []),
        ("sv", _LIN_VULNERABLE[view.vulnerable]),
    ]
    said = list(deal.commentary)

    def comment_up_to(position: int) -> None:
        # endplay takes `nt` for the explanation of a call, and fails if there is none.
        while said and said[0].position <= position:
            pairs.extend([("at", _lin_text(said.pop(0).text, MAX_COMMENTARY)), ("pg", "")])

    comment_up_to(0)
    for made, (token, note) in enumerate(_calls(deal), 1):
        pairs.append(("mb", _LIN_CALLS.get(token, token) + ("" if note is None else "!")))
        if note:
            pairs.append(("an", _lin_text(note)))
        comment_up_to(made)
    pairs.append(("pg", ""))
    positions = {token: made for made, (_, token) in enumerate(deal.actions, 1)}
    for trick in view.all_tricks:
        whole = trick.winner is not None
        for play in trick.plays:
            # endplay fails on a part of a trick with no claim after it, but skips keys in capitals.
            pairs.append(("pc" if whole or view.finished else "PC", play.card))
            comment_up_to(positions[play.card])
        pairs += [("pg", "")] * whole
    comment_up_to(len(deal.actions))
    if view.finished and deal.state.contract and len(view.tricks) < TRICKS:
        pairs.append(("mc", str(view.declarer_tricks)))
    return "".join(f"{key}|{value}|" for key, value in pairs) + "\n"


def _vugraph_headings(deal: Recorded) -> list[tuple[str, str]]:
    """LIN's only place for an event, its teams, a room, or a contract that no auction gives."""
    view: BridgeView = deal.outcome.view
    event, stage, home, away = (
        _lin_text(deal.about.get(key, "")).replace(",", ";")
        for key in ("event", "stage", "home_team", "visiting_team")
    )
    method = _scoring(deal).upper().replace("MATCHPOINTS", "MP")
    scoring = next((letter for letter, name in lin.SCORING.items() if method.startswith(name)), "")
    carried = re.fullmatch("(-?[0-9.]+) (-?[0-9.]+)", deal.about.get("carry_over", ""))
    home_imps, away_imps = carried.groups() if carried else ("0", "0")
    room = {"open": "o", "closed": "c"}.get(deal.about.get("room", "").lower(), "")
    result = ""
    if deal.stated.get("contract") == PASS:
        result = "PASS"
    elif (contract := final_contract(deal.state, deal.stated)) and (
        deal.stated.get("contract") or deal.stated.get("auction")
    ):
        result = f"{contract.token[:2]}{SEAT_LETTERS[contract.declarer]}{'x' * contract.doubles}"
        if view.finished:
            over = view.declarer_tricks - contract.target
            result += f"{over:+}" if over else "="
    if not (event or room or result or home or away or scoring):
        return []
    number = deal.board or 1
    return [
        ("vg", f"{event},{stage},{scoring},{number},{number},{home},{home_imps},{away},{away_imps}"),
        ("rs", f",{result}" if room == "c" else f"{result},"),
        ("qx", f"{room}{deal.board or ''}"),
    ]


def _lin_text(text: str, most: int = MAX_TEXT) -> str:
    text = plain(text, most).replace("|", "¦")
    # LIN has no escapes, and readers find boards by searching for these keys and a bar.
    return f"{text} " if text.lower().endswith(("pn", "md", "qx")) else text


PBN = Format(
    "pbn",
    "PBN",
    "pbn",
    "application/x-pbn",
    _pbn,
    header="% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n",
)
LIN = Format("lin", "LIN", "lin", "application/x-lin", _lin)
