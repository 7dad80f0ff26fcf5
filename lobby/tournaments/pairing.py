"""Pairing a round, and then seating its tables. Both need the tournament locked."""

from collections import defaultdict
from datetime import timedelta
from random import Random
from secrets import randbits

from django.db import transaction

from lobby.core import hub, prepared
from lobby.tables.models import BoardSet, Table
from lobby.tables.play import boards
from lobby.tables.seats import events
from lobby.tournaments import field, plans, scoring
from lobby.tournaments.formats import knockout, movements, swiss, teams
from lobby.tournaments.formats.movements import Movement
from lobby.tournaments.formats.table_results import Lineup
from lobby.tournaments.models import ON_SET_BOARDS, Entrant, Format, Meeting, Tournament
from lobby.tournaments.summonses import SEATED_TOPIC


def pair_next_round(tournament: Tournament) -> None:
    # For the draw alone. Cards are shuffled straight from the system's source.
    rng = Random(randbits(256))
    if not tournament.round or tournament.draws_each_round:
        field.settle_partners(tournament, rng)
    pair = {
        Format.SWISS: _swiss,
        Format.KNOCKOUT: _knockout,
        Format.DUPLICATE: _duplicate,
        Format.TEAMS: _teams,
    }
    lineups = pair[Format(tournament.format)](tournament, len(tournament.sides), rng)
    tournament.round, tournament.round_ended_at = tournament.round + 1, None
    cards = _cards(tournament) if tournament.format in ON_SET_BOARDS else None
    shared = {"tournament_id": tournament.id, "round": tournament.round, "boards_id": cards and cards.pk}
    prepared.insert(
        [Meeting(number=number, lineup=lineup, **shared) for number, lineup in enumerate(lineups, 1)]
    )


def _cards(tournament: Tournament) -> BoardSet:
    numbers, options = tournament.boards_of(tournament.round), tournament.options
    if tournament.set_boards is None:
        return boards.shuffled(tournament.rules, options, numbers)
    return boards.store((number, plans.set_board(tournament, number)) for number in numbers)


def _earlier(tournament: Tournament) -> list[Lineup]:
    return list(tournament.meetings.values_list("lineup", flat=True))


def _drawn(tournament: Tournament) -> list[int]:
    return list(tournament.entrants.exclude(slot=None).order_by("slot").values_list("pk", flat=True))


def _filled_up(tournament: Tournament, sides: int) -> set[int]:
    """Those still in, and as many computers as make whole tables."""
    playing = field.still_in(tournament)
    gaps = -len(playing) % sides
    computers = list(tournament.entrants.exclude(computer=None).values_list("pk", flat=True)[:gaps])
    playing.update(computers, field.add_computers(tournament, gaps - len(computers)))
    return playing


def _swiss(tournament: Tournament, sides: int, rng: Random) -> list[Lineup]:
    playing = _filled_up(tournament, sides)
    if not tournament.round and tournament.entrants.exclude(number=None).exists():
        drawn = _drawn(tournament)
        return [tuple(drawn[start : start + sides]) for start in range(0, len(drawn), sides)]
    known = scoring.outcomes(tournament)
    earlier = [outcome.entrants for outcome in known]
    return swiss.pair(swiss.tally(playing, known, scoring.score_adjustments(tournament)), sides, earlier, rng)


def _knockout(tournament: Tournament, sides: int, rng: Random) -> list[Lineup]:
    people = field.still_in(tournament)
    if tournament.round:
        last = scoring.outcomes(tournament, tournament.round)
        lineups = knockout.advance(last, scoring.table_adjustments(tournament), rng)
    else:
        tournament.rounds = knockout.rounds_needed(len(people), sides)
        lineups = knockout.draw(list(people), sides, rng)
    able = people | field.computers(tournament)
    gaps = sum(one not in able for lineup in lineups for one in lineup)
    fillers = iter(field.add_computers(tournament, gaps))
    return [tuple(one if one in able else next(fillers) for one in lineup) for lineup in lineups]


def _duplicate(tournament: Tournament, sides: int, rng: Random) -> list[Lineup]:
    people = field.still_in(tournament)
    if not tournament.round:
        tables = (len(people) + len(field.add_computers(tournament, -len(people) % sides))) // sides
        pairs = len(tournament.sides[0]) > 1
        tournament.movement = movements.suited_to(tables, sides, tournament.rounds, pairs=pairs)
    movement, number = Movement(tournament.movement), tournament.round + 1
    lineups = movements.seat(movement, _drawn(tournament), sides, number, _earlier(tournament), rng)
    able = people | field.computers(tournament)
    return [tuple(one if one in able else None for one in lineup) for lineup in lineups]


def _teams(tournament: Tournament, sides: int, rng: Random) -> list[Lineup]:
    fixed = tournament.round_robin and tournament.round
    able = (
        field.still_in(tournament) | field.computers(tournament) if fixed else _filled_up(tournament, sides)
    )
    drawn, number = _drawn(tournament), tournament.round + 1
    if tournament.round_robin and not tournament.round:
        _settle_round_robin(tournament, len(drawn))
    earlier = _earlier(tournament)[::2]
    # With rounds enough for all to meet, pairing by scores could leave only repeats for the last of them.
    settled = able == set(drawn) and len(earlier) == tournament.round * len(drawn) // 2
    all_meet = tournament.round_robin or (
        settled and tournament.rounds >= len(drawn) - 1 and tournament.movement != Movement.SWISS
    )
    by_rote = Movement.ROUND_ROBIN if len(drawn) > 2 else Movement.HEAD_TO_HEAD
    tournament.movement = by_rote if all_meet else Movement.SWISS
    if all_meet or not tournament.round:
        matches = teams.round_robin(drawn, number)
    else:
        matches = swiss.pair(scoring.tallies(tournament, able), sides, earlier, rng)
    return teams.tables_for(tuple(one if one in able else None for one in match) for match in matches)


def _settle_round_robin(tournament: Tournament, entrants: int) -> None:
    """Two teams play the rounds that were chosen. So does a field too large to meet, as a Swiss."""
    available = tournament.boards_available
    most = plans.MOST_ROUNDS if available is None else available // tournament.options["deals"]
    if entrants - 1 > min(most, plans.MOST_ROUNDS):
        tournament.round_robin = False
    elif entrants > 2:
        tournament.rounds = entrants - 1


def seat(tournament: Tournament, meetings: list[Meeting]) -> None:
    """Give each of these meetings its table, with the first deal made."""
    people = _occupants(
        tournament, {one for meeting in meetings for one in meeting.lineup if one is not None}
    )
    sides, cards, planned = tournament.sides, meetings[0].boards, []
    size, seated = len(sides[0]), []
    cut = knockout.going_on(len(sides), final=tournament.round == tournament.rounds)
    for meeting in meetings:
        meeting.table = Table(
            room_id=tournament.room_id,
            game=tournament.game,
            public=False,
            options=tournament.options,
            event=tournament.id,
            boards=cards,
            sealed=cards is not None,
            tie_cut=cut if tournament.format == Format.KNOCKOUT else None,
        )
        meeting.computer_numbers = [
            field.number_computers(tournament, 0 if one else size) for one in meeting.lineup
        ]
        occupants = {
            number: person
            for side, (one, spare) in enumerate(zip(meeting.lineup, meeting.computer_numbers, strict=True))
            for number, person in zip(
                sides[side], spare or people[one, side * tournament.by_teams], strict=True
            )
        }
        planned.append((meeting.table, [occupants[number] for number in sorted(occupants)]))
        seated += [each.player_id for each in occupants.values() if isinstance(each, events.Occupant)]
    events.start_tables(planned, timedelta(minutes=tournament.minutes_a_round) if tournament.gentle else None)
    prepared.update(meetings, "table", "computer_numbers")
    transaction.on_commit(lambda: hub.publish(SEATED_TOPIC, " ".join(seated)))


def _occupants(
    tournament: Tournament, wanted: set[int]
) -> dict[tuple[int, int], list[events.Occupant | int]]:
    """By entrant and, in a team, by side. An entrant's computer keeps its number from round to round."""
    people: dict[tuple[int, int], list[events.Occupant | int]] = defaultdict(list)
    forewarned = tournament.sightings.filter(round=tournament.round).values("player")
    members = field.present(tournament).filter(entrant__in=wanted).exclude(player__in=forewarned)
    for entrant_id, side, *person in members.values_list(
        "entrant", "side", "player", "scripted", "player__stands_in"
    ):
        people[entrant_id, side or 0].append(events.Occupant._make(person))
    size = len(tournament.sides[0])
    sides = range(tournament.entrant_size // size)
    gaps = {one: [side for side in sides for _gap in range(size - len(people[one, side]))] for one in wanted}
    entrants = list(Entrant.objects.filter(pk__in=[one for one in wanted if gaps[one]]))
    for entrant in entrants:
        empty, known = gaps[entrant.pk], entrant.computer_numbers or []
        entrant.computer_numbers = known + field.number_computers(tournament, max(0, len(empty) - len(known)))
        for side, number in zip(empty, entrant.computer_numbers, strict=False):
            people[entrant.pk, side].append(number)
    prepared.update(entrants, "computer_numbers")
    return people
