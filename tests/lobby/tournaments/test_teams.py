import pytest
from django.test import Client

from games import registry
from lobby.core.refusals import Conflict, Invalid
from lobby.tournaments import digests, entering, organising, outlooks, plans, reports
from lobby.tournaments.directing import arranging
from lobby.tournaments.directing.arranging import Place
from tests.harness.programs import Program
from tests.harness.tournaments import Event, north_south, seated
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db


def members(event):
    return [event.row.members.get(player=player).pk for player in event.players]


def all_square(table_id):
    north_south(table_id, 0, 0)


def opponents(event):
    played = reports.matches(event.row, range(1, event.row.round + 1)).values()
    return [frozenset(team.id for team in match.teams) for matches in played for match in matches]


def test_a_team_sits_both_ways_on_the_same_boards_and_is_scored_when_both_rooms_finish(time):
    event = Event(time, format="teams", people=8, rounds=1)
    event.do(arranging.arrange, {member: Place(at // 4 + 1) for at, member in enumerate(members(event))})
    opened, closed = event.start().tables
    assert [event.players.index(each) for each in seated(opened) + seated(closed)] == [0, 6, 1, 7, 4, 2, 5, 3]
    assert opened.deals.get().hands == closed.deals.get().hands

    north_south(opened.id, 620, -100)
    event.direct()
    mate, api = Program.of(event[0]), f"/tournaments/{event.id}"
    assert "team-mates are still playing" in outlooks.words(digests.read(event.id), opened.id, event[0].id)
    for path in (f"/tables/{closed.id}", f"/tables/{closed.id}/deals", f"{api}/boards/1"):
        mate.get(path, 403)
    Program.of(event[2]).get(f"/tables/{opened.id}/deals", 403)
    assert mate.get(f"{api}/rounds/1")["matches"][0]["imps"] is None

    north_south(closed.id, 170, 50)
    event.direct()
    [match] = mate.get(f"{api}/rounds/1")["matches"]
    assert (match["swings"], match["imps"], match["victory_points"]) == (
        [[10, -10], [-4, 4]],
        [10, 4],
        [14.39, 5.61],
    )
    assert [(each["score"], each["tie_breaks"]) for each in mate.get(api)["standings"]] == [
        (14.39, [6]),
        (5.61, [-6]),
    ]
    assert [line["awards"] for line in mate.get(f"{api}/boards/1")["items"]] == [[10, -10], [-10, 10]]
    assert "10 IMPs 14.39 VPs" in words(Client().get(event.row.get_absolute_url()))


def test_friends_stay_partners_and_only_computers_join_a_team_that_has_a_name(time):
    event = Event(time, format="teams", people=7)
    for guest, host in ((1, 0), (3, 2), (6, 5)):
        entering.accept(event.id, event[guest], event.row.members.get(player=event[host]).entrant.code)
    page = {"title": "Kings", f"side-{members(event)[5]}": "1", f"side-{members(event)[6]}": "0"}
    assert visitor(event[6]).post(f"/tournaments/{event.id}/team/", page).status_code == 302
    with pytest.raises(Conflict, match="already has that name"):
        arranging.line_up(event.id, event[0].id, "KINGS", {})
    teams = {each.team.name: each.team for each in event.start().standings}
    pairs = {frozenset(team.pair(side).name.split(" & ")) for team in teams.values() for side in (0, 1)}
    at_tables = {
        frozenset(
            seat.player.name if seat.player else f"Computer {seat.computer_number}" for seat in seats[side::2]
        )
        for seats in (list(table.seats.all()) for table in event.tables)
        for side in (0, 1)
    }
    assert pairs == at_tables >= {frozenset({"P0", "P1"}), frozenset({"P2", "P3"})}
    assert [(one.name, one.side) for one in teams["Kings"].people] == [("P6", 0), ("P5", 1)]
    assert len(teams) == 4


@pytest.mark.parametrize("plan", [{"round_robin": True, "rounds": 1}, {"rounds": 3}])
def test_all_meet_in_a_round_robin_and_in_a_swiss_that_is_long_enough(time, plan):
    event = Event(time, format="teams", people=4, **plan)
    event.do(arranging.arrange, {member: Place(at + 1) for at, member in enumerate(members(event))})
    event.start().play_out(all_square)
    assert (event.row.movement, len(opponents(event)), len(set(opponents(event)))) == ("round robin", 6, 6)
    assert [each.score for each in event.standings] == [30] * 4


def test_a_late_team_joins_a_swiss_but_not_a_round_robin(time):
    with pytest.raises(Conflict):
        Event(time, format="teams", round_robin=True).start().enter()
    event = Event(time, format="teams", people=4).start()
    late = event.enter()
    event.play_out(all_square)
    assert (event.standing_of(late).played, event.standing_of(late).score) == (1, 10)
    assert len(set(opponents(event))) == 2


def test_teams_become_pairs_if_the_format_is_changed(time):
    event = Event(time, format="teams")
    event.do(arranging.arrange, {member: Place(1, at % 2) for at, member in enumerate(members(event))})
    event.do(organising.edit, plans.Plan("Cup", "duplicate"))
    assert [team.name for team in reports.teams(event.row).values()] == ["P0 & P2", "P1 & P3"]
    event.start()


def test_a_copy_has_every_setting_and_only_bridge_has_teams(time):
    chosen = {"timing": "gentle", "round_minutes": 9, "organisers_watch": True, "round_robin": True}
    event = Event(time, format="teams", people=0, **chosen)
    copy = organising.create_like(event.row, event.organiser)
    assert vars(plans.plan_of(copy)) == vars(plans.plan_of(event.row)) | chosen
    with pytest.raises(Invalid, match="cannot be played by teams"):
        plans.require_format(registry.get("callbreak"), "teams")
