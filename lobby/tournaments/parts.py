"""The elements of a tournament's page. Most are the same for every viewer, so are drawn once a revision."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any

from django.core.paginator import Paginator
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.text import Text
from lobby.core.game_templates import game_template
from lobby.tables.models import OPEN, Status
from lobby.tournaments import digests, director, entering, plans, reports, wording
from lobby.tournaments.digests import ROWS_A_PAGE, Digest
from lobby.tournaments.formats import knockout
from lobby.tournaments.models import PUT_OUT, Tournament

TABLES_A_PAGE = 24
ADJUSTMENTS_A_PAGE = 20
PODIUM_PLACES, PODIUM_MOST = 3, 6
SHARED = (
    "heading",
    "announcements",
    "podium",
    "bracket",
    "standings",
    "round",
    "boards",
    "adjustments",
    "about",
)
VARIANTS_KEPT = 32


@dataclass(frozen=True)
class Choice:
    """Which page of each list a viewer has open. Round 0 is whichever is the latest."""

    page: int = 1
    round: int = 0
    tables: int = 1
    adjustments: int = 1

    @classmethod
    def of(cls, query: Mapping[str, Any]) -> "Choice":
        typed = {name: str(query.get(name, "")) for name in asdict(cls())}
        return cls(**{name: int(text) for name, text in typed.items() if text.isdecimal() and len(text) < 5})

    def query(self, **changes: int) -> str:
        usual = asdict(Choice())
        chosen = asdict(self) | changes
        return "&".join(f"{name}={value}" for name, value in chosen.items() if value != usual[name])


def shared(digest: Digest, choice: Choice, language: str | None, organiser: bool) -> dict[str, str]:
    """HTML by name. `language` is the active one. May read an earlier round from the database."""
    key = choice, language, organiser
    if (found := digest.drawn.get(key)) is None:
        context = _context(digest, choice) | {"organiser": organiser}
        found = {name: render_to_string(f"tournaments/parts/{name}.html", context) for name in SHARED}
        if len(digest.drawn) < VARIANTS_KEPT:
            digest.drawn[key] = found
    return found


def whole_page(digest: Digest, choice: Choice, player_id: str | None) -> dict[str, Any]:
    own = personal(digest, choice, player_id)
    drawn = {name: render_to_string(f"tournaments/parts/{name}.html", each) for name, each in own.items()}
    return drawn | shared(digest, choice, get_language(), digests.you(digest, player_id).organiser)


def personal(digest: Digest, choice: Choice, player_id: str | None) -> dict[str, dict[str, Any]]:
    """The contexts of the viewer's own elements, by name. They compare by value."""
    tournament, you = digest.tournament, digests.you(digest, player_id)
    standing, page = digest.standing_of.get(you.team.id if you.team else None, (None, 0))
    state = {"id": tournament.id, "status": tournament.status, "open": tournament.status in OPEN}
    return {
        "you": {
            **state,
            "you": you,
            "named": player_id is not None,
            "pairs": len(tournament.sides[0]) > 1,
            "by_teams": tournament.by_teams,
            "direction": "" if you.side is None else wording.side_name(tournament, you.side),
            "place": standing.place if standing else None,
            "last_round": tournament.round == tournament.rounds,
        },
        "controls": {
            **state,
            "organiser": you.organiser,
            "paused": tournament.paused,
            "calls": digest.calls,
            "arranges": tournament.entrant_size > 1 and entering.takes_entries(tournament),
            "by_teams": tournament.by_teams,
            "has_boards": bool(tournament.scored_by and tournament.round),
            "last_round": tournament.round == tournament.rounds,
        },
        "own_row": {"tournament": tournament, "standing": None if page == choice.page else standing},
    }


def _context(digest: Digest, choice: Choice) -> dict[str, Any]:
    tournament = digest.tournament
    longest = max(digest.sections.values(), key=len, default=digest.teams)
    page = Paginator(longest, ROWS_A_PAGE).get_page(choice.page)
    adjusted = sorted([*digest.rulings, *digest.adjustments], key=attrgetter("round"))
    rows = slice((page.number - 1) * ROWS_A_PAGE, page.number * ROWS_A_PAGE)
    return {
        "tournament": tournament,
        "choice": choice,
        "open": tournament.status in OPEN,
        "takes_entries": entering.takes_entries(tournament),
        "players": sum(person.exit not in PUT_OUT for team in digest.teams for person in team.people),
        "announcements": digest.announcements,
        "pairs": len(tournament.sides[0]) > 1,
        "options": _options(tournament),
        "cut": knockout.going_on(len(tournament.sides), final=False),
        "odd_table": len(tournament.sides) % 2 == 1,
        "minutes": tournament.minutes_a_round,
        "next_round_at": director.next_round_at(tournament),
        "unfinished": sum(not table.finished for table in digest.rounds.get(tournament.round, ())),
        "page": page,
        "sections": {side: section[rows] for side, section in digest.sections.items()},
        "podiums": _podiums(digest) if tournament.status == Status.FINISHED else {},
        "bracket": _bracket(digest),
        "boards": reports.open_boards(tournament),
        "adjustments": Paginator(adjusted[::-1], ADJUSTMENTS_A_PAGE).get_page(choice.adjustments),
        "positions": [position.name for position in tournament.rules.positions(tournament.options)],
        "summary": game_template(tournament.rules, "ruled.html"),
        **_round(digest, choice),
    }


def _options(tournament: Tournament) -> list[tuple[Text, Text]]:
    """As (label, choice), less the number of deals, which the page words for itself."""
    return [
        (option.label, label)
        for option in plans.offered(tournament.rules, tournament.format)
        for value, label in option.choices
        if option.key != "deals" and tournament.options.get(option.key) == value
        if not (option.house_rule and value == option.default)
    ]


def _podiums(digest: Digest) -> dict[int | None, list[reports.StandingsRow]]:
    return {
        side: [
            each
            for each in section[:PODIUM_MOST]
            if each.rank <= PODIUM_PLACES and each.played and not each.team.withdrawn
        ]
        for side, section in digest.sections.items()
    }


def _bracket(digest: Digest) -> list[tuple[int, list[Any]]]:
    """Each round's tables. One that is not yet paired is the numbers of the two tables that will fill it."""
    rounds = digests.bracket_rounds(digest.tournament)
    if digest.tournament.round not in rounds:
        return []
    return [(number, digest.rounds.get(number) or _to_come(digest.tournament, number)) for number in rounds]


def _to_come(tournament: Tournament, number: int) -> list[dict[str, int]]:
    tables = range(1, 2 ** (tournament.rounds - number) + 1)
    return [{"number": table, "upper": 2 * table - 1, "lower": 2 * table} for table in tables]


def _round(digest: Digest, choice: Choice) -> dict[str, Any]:
    tournament = digest.tournament
    listed = [
        each for each in range(1, tournament.round + 1) if each not in digests.bracket_rounds(tournament)
    ]
    if not listed:
        return {}
    number = choice.round if choice.round in listed else listed[-1]
    tables: Sequence[object]
    if tournament.by_teams:
        tables = (
            digest.matches if number == tournament.round else reports.matches(tournament, [number])[number]
        )
    else:
        tables = digest.rounds.get(number) or reports.pairings(tournament, number)
    return {
        "listed_rounds": listed,
        "number": number,
        "tables": Paginator(tables, TABLES_A_PAGE).get_page(choice.tables),
    }
