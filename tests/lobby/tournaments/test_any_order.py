"""Whatever people and the organiser do, in whatever order, nobody gains by being absent or removed.

`CARDSITE_TEST_EXAMPLES=200` makes a long run, with fresh examples.
"""

import csv
import io
import os
import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games import registry
from lobby.accounts.models import Player
from lobby.core.refusals import Conflict, Refusal
from lobby.tables.models import Seat, Table
from lobby.tables.play import locking, moves, timers
from lobby.tables.seats import presence, seating
from lobby.tournaments import (
    digests,
    entering,
    listings,
    organisers,
    organising,
    outlooks,
    pairing,
    parts,
    plans,
    reports,
    spreadsheets,
    wording,
)
from lobby.tournaments.directing import arranging, interventions, rulings
from lobby.tournaments.formats.table_results import Average
from lobby.tournaments.models import Tournament
from tests.harness.programs import Program
from tests.harness.tournaments import Event, decide, walk_off

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]

LONG = int(os.environ.get("CARDSITE_TEST_EXAMPLES", "0"))
TABLES = [("bridge", {}), ("callbreak", {})] + [
    (game, {"seats": seats}) for game in ("dhumbal", "teenpatti", "bluff") for seats in range(2, 7)
]
anyone = st.integers(0, 59)


class Cup(RuleBasedStateMachine):
    """`out` is this test's own record of who has gone, and why. `missed` has each (round, entrant).

    By round, `idle` has who missed their match, `no_shows` those of them who never came, and `seen` the seat
    from which each person has seen its boards, or None for an onlooker.
    """

    def __init__(self, time, monkeypatch, format, timing):
        super().__init__()
        self.time, self.monkeypatch, self.format, self.timing = time, monkeypatch, format, timing
        self.gentle, self.sealed = timing == "gentle", format in ("duplicate", "teams")
        self.idle, self.no_shows, self.seen = defaultdict(set), defaultdict(set), defaultdict(dict)
        self.out, self.missed, self.went_on, self.event = {}, set(), {}, None
        self.savepoint, self.checked = transaction.savepoint(), None

    def teardown(self):
        try:
            while self.event and self.event.row.status == "playing":
                self.finish_the_round(0)
                self.event.wait(hours=2)
                self.everything_holds()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    @initialize(seed=st.integers(0, 10**6), started=st.sampled_from([True, True, False]))
    def create(self, seed, started):
        rng = Random(seed)
        self.monkeypatch.setattr(pairing, "randbits", rng.getrandbits)
        suited = [each for each in TABLES if self.format in plans.formats(registry.get(each[0]))]
        game = rng.choice(sorted({game for game, _ in suited}))
        options = rng.choice([options for key, options in suited if key == game])
        people = rng.choice([1, 3, 6, 9, 16 if game == "bridge" else 7])
        plan = {"rounds": rng.randint(1, 4), "timing": self.timing, "organisers_watch": True}
        plan["round_robin"] = people < 16 and rng.random() < 0.3
        self.event = Event(self.time, game, self.format, people, options, **plan)
        if started:
            self.start()

    def someone(self, index):
        return self.event[index % len(self.event.players)]

    def member(self, player):
        return self.event.row.members.filter(player=player).first()

    @rule()
    def start(self):
        with suppress(Conflict):
            self.event.start()

    @rule()
    def enter(self):
        with suppress(Conflict):
            self.event.enter()

    @rule(who=anyone)
    def come_back(self, who):
        player = self.someone(who)
        with suppress(Refusal):
            entering.join(self.event.id, player)
            assert self.out.pop(player, None) != "removed"

    @rule(who=anyone, whom=anyone)
    def accept_a_partner(self, who, whom):
        player, host = self.someone(who), self.member(self.someone(whom))
        before = entering.partner_of(self.event.row, player.id)
        with suppress(Refusal):
            entering.accept(self.event.id, player, host.entrant.code if host else "")
            assert self.out.pop(player, None) != "removed"
        assert before in (None, entering.partner_of(self.event.row, player.id))

    @rule(who=anyone)
    def withdraw(self, who):
        player = self.someone(who)
        with suppress(Refusal):
            member = self.member(player)
            entering.withdraw(self.event.id, player.id)
            self.out.setdefault(player, "left" if member.exit == "left" else "withdrew")
        self.event.direct()

    @rule(who=anyone)
    def remove(self, who):
        if member := self.member(self.someone(who)):
            with suppress(Refusal):
                self.event.do(organising.remove, member.pk)
                self.out[member.player] = "removed"

    @rule(who=anyone, by=st.none() | anyone)
    def substitute(self, who, by):
        outgoing = self.someone(who)
        incoming = (
            Player.objects.create(name=f"P{len(self.event.players)}") if by is None else self.someone(by)
        )
        if incoming == outgoing or not (member := self.member(outgoing)):
            return
        seat = outgoing.seats.filter(table__status="playing").first()
        with suppress(Refusal):
            entering.accept(self.event.id, incoming, self.event.do(organising.offer_place, member.pk))
            assert self.out.pop(incoming, None) != "removed"
            self.out[outgoing] = "removed" if self.out.get(outgoing) == "removed" else "replaced"
            self.event.players += [incoming] * (by is None)
            if seat:
                seat.refresh_from_db()
                assert (seat.player, seat.cover, seat.table.status) == (incoming, "", "playing")

    @rule(who=anyone, amount=st.sampled_from([-500, -1, 0.5, 500]))
    def adjust(self, who, amount):
        standings = self.event.standings
        with suppress(Refusal):
            entrant = standings[who % len(standings)].team.id if standings else 0
            self.event.do(organising.adjust, entrant, amount, "A ruling")

    @rule(who=anyone, number=st.none() | st.integers(1, 4), side=st.sampled_from([None, None, 0, 1]))
    def arrange(self, who, number, side):
        if member := self.member(self.someone(who)):
            with suppress(Refusal):
                self.event.do(arranging.arrange, {member.pk: arranging.Place(number, side)})

    @precondition(lambda self: self.sealed)
    @rule(board=st.integers(1, 4), table=st.integers(1, 3), seed=anyone)
    def adjust_a_board(self, board, table, seed):
        rng, sides = Random(seed), len(self.event.row.sides)
        averages, points = rng.choices(list(Average), k=sides), rng.choices([-50, 0, 100], k=sides)
        score = rng.choice([rulings.Score(averages), rulings.Score(points=points), rulings.Score()])
        with suppress(Refusal):
            self.event.do(rulings.rule, board, table, score, "A ruling")

    @precondition(lambda self: self.sealed)
    @rule(who=st.none() | anyone, table=st.integers(1, 2), then_sit_for=anyone)
    def watch(self, who, table, then_sit_for):
        if who is None:
            self.event.players.append(Player.objects.create(name=f"P{len(self.event.players)}"))
        who = len(self.event.players) - 1 if who is None else who
        player, row = self.someone(who), self.event.row
        organisers.appoint(row.id, [player.id])
        with suppress(Refusal):
            interventions.watch(row.id, player.id, table)
            if not row.round_ended_at:
                assert not player.seats.filter(table__sealed=True)
                self.seen[row.round][player.id] = None
        self.substitute(then_sit_for, who)

    @precondition(lambda self: self.gentle)
    @rule(which=anyone, minutes=st.sampled_from([2, 30]), added=st.booleans())
    def dawdle(self, which, minutes, added):
        """Whoever is to move is warned, and then covered. Half an hour uses up the round."""
        tables = [table for table in self.event.tables if table.waiting_on and not table.computer_at]
        if tables:
            table = tables[which % len(tables)]
            for _ in range(2):
                self.time.passes(minutes=minutes)
                timers.attend(table.id)
            if added:
                with suppress(Conflict):
                    self.event.do(interventions.add_time, 5)

    @rule(on=st.booleans())
    def pause(self, on):
        with suppress(Conflict):
            self.event.do(organising.pause, on=on)

    @rule(really=st.sampled_from([False, False, True]))
    def cancel(self, really):
        if really and self.event.row.status == "playing":
            before, tables = self.event.standings, self.event.tables
            self.event.do(organising.cancel)
            assert not self.event.tables
            if (
                not self.sealed
                or len(tables) == self.event.row.meetings.filter(round=self.event.row.round).count()
            ):
                assert self.event.standings == before

    @rule(which=anyone, seed=anyone)
    def play(self, which, seed):
        if tables := self.event.tables:
            self.finish(tables[which % len(tables)], seed)

    @rule(seed=anyone)
    def finish_the_round(self, seed):
        for table in self.event.tables:
            self.finish(table, seed)
        self.event.wait(seconds=11)

    @rule(which=anyone, seed=anyone, how_many=st.integers(1, 6))
    def stay_away(self, which, seed, how_many):
        if tables := self.event.tables:
            table = tables[which % len(tables)]
            unseen = [
                seat.player for seat in table.seats.filter(attended=False, joined_late=False) if seat.player
            ]
            self.finish(table, seed, Random(seed).sample(unseen, min(how_many, len(unseen))))

    @rule(who=anyone)
    def leave_the_table(self, who):
        if table_id := self.event.table_of(self.someone(who)):
            walk_off(table_id, self.someone(who))
            self.event.direct()

    def finish(self, table, seed, away=()):
        row = self.event.row
        people = [seat.player for seat in table.seats.all() if seat.player]
        idle = {*away, *(seat.player for seat in table.seats.filter(cover="seat"))}
        if self.gentle:
            timed_out = [seat.player for seat in table.seats.filter(missed__gt=0, exit="")]
            away = [*away, *timed_out]
        if self.gentle and self.sealed:
            # One who came and then left pays board by board.
            idle = {*away, *(seat.player for seat in table.seats.exclude(exit=""))}
        if away and row.game == "bridge" and not self.gentle:
            for player in set(people) - idle:
                presence.looked(locking.read(table.id), player.id)
            self.time.passes(minutes=10)
            timers.attend(table.id)
            table.refresh_from_db()
            # Running out of time with no move made is not turning up either.
            late = [seat.player for seat in table.seats.filter(number__in=[table.ended_by])]
            away, idle = [*away, *late], idle.union(late)
        decide(self.event, table, Random(seed).sample(range(len(row.sides)), len(row.sides)), away)
        self.idle[row.round] |= idle
        self.no_shows[row.round] |= set(away)
        everyone = Player.objects.filter(seats__table__event=row.id, seats__table__meeting__round=row.round)
        for entrant in filter(None, table.meeting.lineup):
            side = set(everyone.filter(memberships__entrant=entrant))
            if side and side <= self.idle[row.round]:
                self.missed.add((row.round, entrant))
        if self.gentle and self.format != "knockout" and row.rounds > 1:
            away = self.no_shows[row.round - 1].intersection(away)
        self.out |= dict.fromkeys(away, "no-show")
        self.event.direct()

    @invariant()
    def everything_holds(self):
        row = self.event.row
        if self.checked != row.revision:
            self.checked = row.revision
            digest = digests.read(row.id)
            self.those_who_have_gone_cannot_play(digest)
            self.no_two_computers_share_a_name(row)
            if row.round:
                self.those_who_have_gone_rank_last(digest)
                self.absence_earns_nothing(row)
                self.page_csv_api_and_room_agree(digest)
                if self.sealed:
                    self.nobody_sees_a_board_from_two_places(row)
                    self.lateness_and_cover_earn_at_most_average_minus(row)
                if self.format == "teams":
                    self.the_standings_are_the_sum_of_the_matches(row)
                if self.gentle:
                    assert not Table.objects.filter(event=row.id, ended_by__isnull=False)

    def nobody_sees_a_board_from_two_places(self, row):
        seats = Seat.objects.filter(table__event=row.id, table__meeting__round=row.round).exclude(player=None)
        for player, seat in seats.values_list("player", "pk"):
            assert self.seen[row.round].setdefault(player, seat) == seat
        assert all(each.round <= row.rounds_ended for each in (*reports.rulings(row), *reports.boards(row)))

    def lateness_and_cover_earn_at_most_average_minus(self, row):
        for board in reports.boards(row):
            top = row.comparison.top and row.comparison.top(len(board.lines))
            averaged = {line.match for line in board.lines if line.match and line.status == "averaged"}
            for line in (line for line in board.lines if line.awards and line.match not in averaged):
                slow = [side for side, each in enumerate(line.averages) if each == "average-minus"]
                most = 0.4 * top if top else row.comparison.forfeit[0]
                assert all(line.awards[side] <= round(most, 2) for side in (*line.covered, *slow))

    def the_standings_are_the_sum_of_the_matches(self, row):
        points = Counter()
        for each in reports.adjustments(row):
            points[each.team.id] += each.amount
        for number, matches in reports.matches(row, range(1, row.round + 1)).items():
            for match in matches:
                assert [team.id for team in match.tables[1].teams] == [team.id for team in match.teams][::-1]
                assert (match.victory_points is None) == (match.void or number > row.rounds_ended)
                if match.victory_points and match.balanced and not match.absent:
                    assert sum(match.victory_points) == pytest.approx(20)
                for team, won in zip(match.teams, match.victory_points or (), strict=False):
                    points[team.id] += won
        assert all(
            each.score == pytest.approx(points[each.team.id], abs=0.006) for each in self.event.standings
        )

    def those_who_have_gone_cannot_play(self, digest):
        for player, why in self.out.items():
            assert self.event.table_of(player) is None
            for table in Table.objects.filter(seats__player=player, status="playing"):
                for way_back in (lambda id, player: moves.come_back(id, player.id), seating.sit):
                    with pytest.raises(Refusal):
                        way_back(table.id, player)
            assert "Stay here" not in outlooks.words(digest, "", player.id)
            if player.id in digest.team_of or why == "removed":
                assert digests.you(digest, player.id).exit == why

    def no_two_computers_share_a_name(self, row):
        seats = Seat.objects.filter(table__meeting__round=row.round, table__event=row.id).exclude(computer="")
        numbers = list(seats.values_list("computer_number", flat=True))
        assert None not in numbers and len(set(numbers)) == len(numbers)

    def gone(self, team):
        out = {player.id for player in self.out}
        return bool(team.people) and all(
            person.player in out or person.exit == "left" for person in team.people
        )

    def those_who_have_gone_rank_last(self, digest):
        for section in digest.sections.values():
            stayed = [each.rank for each in section if not self.gone(each.team)]
            assert all(each.rank > max(stayed, default=1) for each in section if self.gone(each.team))

    def absence_earns_nothing(self, row):
        for number, tables in reports.rounds(row, range(1, row.round + 1)).items():
            through = {one for table in tables for one in table.going_on}
            assert not {(number, one) for one in through} & self.missed
            if number < row.round:
                assert self.went_on.setdefault(number, through) == through
            else:
                assert not any(
                    self.gone(team) and team.id in through for table in tables for team in table.teams
                )
            if self.format == "knockout":
                assert not any(
                    (number - 1, team.id) in self.missed for table in tables for team in table.teams
                )
            for table in tables:
                if table.table_id and Table.objects.get(pk=table.table_id).status == "abandoned":
                    assert (table.totals, table.going_on) == (None, ())
        adjusted = {each.team.id for each in reports.adjustments(row)}
        if self.format == "duplicate":
            adjusted |= {team.id for each in reports.rulings(row) for team in each.teams}
        for each in self.event.standings:
            absences = sum(entrant == each.team.id for _round, entrant in self.missed)
            if (
                each.played
                and each.played <= absences
                and each.team.id not in adjusted
                and row.round_ended_at
            ):
                assert each.score <= 0

    def page_csv_api_and_room_agree(self, digest):
        row, drawn = digest.tournament, parts.whole_page(digest, parts.Choice(), None)
        api = Program().get(f"/tournaments/{row.id}")
        sheet = list(csv.DictReader(io.StringIO(spreadsheets.results(row).decode("utf-8-sig"))))
        lines = re.findall(r"<tr data-team.*?</tr>", drawn["standings"], re.DOTALL)
        for line, cells, standing in zip(lines, sheet, api["standings"], strict=True):
            assert re.search(r'class="place">(.*?)<', line)[1] == (cells["Place"] or "–")
            assert (cells["Place"], cells["Name"]) == (str(standing["place"] or ""), standing["name"])
            assert float(cells[wording.score_heading(row)]) == standing["score"]
            badges = [re.sub("<.*?>", "", each) for each in re.findall(r'badge exit">(.*?)</span>', line)]
            assert len(badges) == sum(bool(member["exit"]) for member in standing["members"])
            assert cells["Notes"] == ("Computer" if standing["computer"] else " / ".join(badges))
            assert not (standing["withdrawn"] and f"<bdi>{standing['name']}</bdi>" in drawn["podium"])
        [listed] = listings.listed(Tournament.objects.filter(pk=row.id))
        assert listed.players == api["players"] == int(re.search(r"(\d+) player", drawn["heading"])[1])


FORMATS, TIMINGS = ["swiss", "knockout", "duplicate", "teams"], ["strict", "gentle"]


@pytest.mark.parametrize(
    ("format", "timing"), list(product(FORMATS, TIMINGS) if LONG else zip(FORMATS, TIMINGS * 2, strict=True))
)
def test_nobody_gains_by_being_absent_or_removed(time, monkeypatch, format, timing):
    run_state_machine_as_test(
        lambda: Cup(time, monkeypatch, format, timing),
        settings=settings(
            max_examples=LONG or 2,
            stateful_step_count=25,
            derandomize=not LONG,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
