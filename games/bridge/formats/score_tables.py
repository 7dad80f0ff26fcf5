"""PBN's tables of results: every table's score on a board, the ranking, and what could be made."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games.bridge.auction import STRAIN_SIGNS
from games.bridge.formats.draft import SEAT_LETTERS
from games.exchange.published import Published, ScoreLine

SCORING = {"matchpoints": "MP", "imps": "IMP;Cross", "teams": "IMP"}
_SIDES = ("NS", "EW")
_UNKNOWN = "-"
_STRAIN_WORDS = {sign: letter.replace("N", "NT") for letter, sign in STRAIN_SIGNS.items()}

Quote = Callable[[str], str]


def sections(published: Published, escaped: Quote) -> list[str]:
    """The lines to add to a board. `escaped` makes text safe between quotes."""

    def quote(text: str) -> str:
        return f'"{escaped(text)}"'

    return [
        *(_optimum(published.summary) if published.summary else ()),
        *_table("ScoreTable", [_score_row(line, published, quote) for line in published.lines]),
        *_table("TotalScoreTable", _ranking(published, quote)),
    ]


def _score_row(line: ScoreLine, published: Published, quote: Quote) -> dict[str, object]:
    facts = line.facts if line.results else {}
    contract, declarer = facts.get("contract"), facts.get("declarer")
    score, awards = line.results[0] if line.results else None, line.awards or (None, None)
    row = {
        "Table": line.table,
        "Round": line.round,
        **_by_side("TeamId" if published.scored_by == "teams" else "PairId", line.numbers),
        "Contract": contract.replace("N", "NT") if contract else "Pass" if facts else None,
        "Declarer": None if declarer is None else SEAT_LETTERS[declarer],
        "Result": None if declarer is None else facts["tricks"][declarer] + facts["tricks"][declarer ^ 2],
        "Lead": line.lead or None,
        "Score_NS": score if score is not None and score >= 0 else None,
        "Score_EW": -score if score is not None and score < 0 else None,
        **_by_side("MP" if published.top else "IMP", awards),
    }
    if top := published.top:
        row |= _by_side("Percentage", [None if each is None else 100 * each / top for each in awards])
    return row | _by_side("Names", list(map(quote, line.names)))


def _by_side(column: str, values: Sequence[object]) -> dict[str, object]:
    return {f"{column}_{side}": value for side, value in zip(_SIDES, values, strict=True)}


def _ranking(published: Published, quote: Quote) -> list[dict[str, object]]:
    teams = published.scored_by == "teams"
    total = "TotalScoreVP" if teams else "TotalPercentage" if published.top else "TotalScoreIMP"
    return [
        {
            "Rank": line.place,
            "TeamId" if teams else "PairId": line.number,
            **({} if line.side is None else {"Direction": quote("-".join(_SIDES[line.side]))}),
            total: line.score,
            "TeamName" if teams else "Names": quote(line.name),
        }
        for line in published.ranking
    ]


def _optimum(summary: Mapping[str, Any]) -> list[str]:
    strains, par = [_STRAIN_WORDS[sign] for sign in summary["strains"]], summary["par"]
    rows: list[dict[str, object]] = [
        {"Declarer": SEAT_LETTERS[seat], "Denomination": strain, "Result": taken}
        for seat, tricks in summary["makeable"]
        for strain, taken in zip(strains[::-1], tricks[::-1], strict=True)
    ]
    contracts = "; ".join(_par_contract(*each) for each in summary["contracts"])
    # The score is that of the side that declares the par contract.
    side = summary["contracts"][0][2][0] % 2 if contracts else 0
    return [
        f'[OptimumScore "{_SIDES[side]} {-par if side else par}"]',
        f'[ParContract "{contracts or "Pass"}"]',
        *_table("OptimumResultTable", rows),
    ]


def _par_contract(label: str, over: int, seats: Sequence[int]) -> str:
    token = label.replace(" ", "")
    for letter, sign in STRAIN_SIGNS.items():
        token = token.replace(sign, letter)
    return f"{''.join(SEAT_LETTERS[seat] for seat in seats)} {token}{f'{over:+}' if over else '='}"


def _table(tag: str, rows: Sequence[Mapping[str, object]]) -> list[str]:
    """Each column is headed by its name, its width, and L or R for the way it is aligned."""
    if not rows:
        return []
    headings, columns = [], []
    for name in rows[0]:
        cells = [_cell(row[name]) for row in rows]
        width, words = max(map(len, cells)), any(cell.startswith('"') for cell in cells)
        headings.append(f"{name}\\{width}{'L' if words else 'R'}")
        columns.append([cell.ljust(width) if words else cell.rjust(width) for cell in cells])
    return [
        f'[{tag} "{";".join(headings)}"]',
        *(" ".join(row).rstrip() for row in zip(*columns, strict=True)),
    ]


def _cell(value: object) -> str:
    if value is None:
        return _UNKNOWN
    return f"{value:.2f}" if isinstance(value, float) else str(value)
