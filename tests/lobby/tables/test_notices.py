"""Each person is told what has happened to them, whenever they next look."""

import pytest

from lobby.accounts.models import Player
from lobby.history.deals import names_at
from lobby.tables.display.feeds import Feed
from lobby.tables.play import locking, moves, notices, pauses
from lobby.tables.play.snapshot import Snapshot
from lobby.tables.seats import presence, seating
from tests.harness.tables import Party, claiming, work
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
WARNING = "Miss the next move too, and it takes over your seat."


def told(party, seat):
    return [str(notice.text) for notice in party.screen(seat).told]


def staying(party, seat):
    return [str(notice.text) for notice in party.screen(seat).told if notice.stays]


def page(party, seat):
    return words(visitor(party[seat]).get(f"/t/{party.id}/"))


def run_out(party, time):
    """Gives the seat whose clock it was."""
    late = party.row.waiting_on[0]
    time.passes(seconds=party.seconds_left + 0.1)
    work()
    return late


def test_the_others_hear_who_sat_and_left_and_who_is_host_now():
    party = Party(people=3)
    seating.leave(party.id, party[0].id)
    assert told(party, 2) == ["Ben sat down.", "Asha left the table.", "Ben is now the host."]
    assert staying(party, 1) == ["You are now the host."]
    party[0].delete()
    assert "Former player left the table." in told(party, 2)


def test_someone_who_is_swapped_learns_by_whom_and_to_where():
    party = Party(people=2)
    seating.sit(party.id, party[0], 1)
    assert staying(party, 1) == ["Asha swapped seats with you. Your seat is now North."]
    assert staying(party, 0) == []


def test_only_the_one_who_was_removed_reads_so_although_spectators_share_a_page():
    party = Party(people=3)
    feed = Feed(party.id)
    feed.offer(seating.free_seat(party.id, party[0].id, 1))
    pages = [feed.picture(viewer, "en").whole for viewer in (None, party[1].id, None)]
    assert ["The host removed you from your seat." in html for html in pages] == [False, True, False]
    assert "The host removed Ben from the table." in told(party, 2)
    seating.allow_spectators(party.id, party[0].id, on=False)
    party.start()
    assert "The host removed you from your seat." in page(party, 1)
    assert "The host has switched spectators off at this table." in told(party, 2)


def test_a_table_that_shrinks_says_so():
    party = Party("dhumbal", people=2, seats=5)
    seating.start(party.id, party[0].id, computers=False)
    assert told(party, 1)[-1] == "The match has started with those who are here."


@pytest.mark.parametrize(
    ("game", "made"),
    [("callbreak", "called"), ("dhumbal", "threw"), ("teenpatti", "packed"), ("bluff", "laid")],
)
def test_a_first_timeout_names_the_move_and_warns_of_the_second(time, game, made):
    party = Party(game, clock=15, **({} if game == "callbreak" else {"seats": 4})).start()
    late = run_out(party, time)
    [notice] = staying(party, late)
    assert notice.startswith(f"Your time ran out. The computer {made} ")
    assert notice.endswith(WARNING)
    other = (late + 1) % 4
    assert told(party, other)[-1] == f"{party[late].name} ran out of time, so the computer made that move."
    assert ("(the computer’s choice)" in page(party, late)) == (game != "callbreak")
    assert "(the computer’s choice)" not in page(party, other)


def test_the_warning_goes_with_the_next_move_and_a_chosen_move_is_not_put_down_to_the_computer(time):
    party = Party("dhumbal", people=2, seats=2, clock=15).start()
    late = run_out(party, time)
    party.play("draw")
    assert staying(party, late) == []
    assert WARNING not in page(party, late)
    party.play(None)
    assert run_out(party, time) == 1 - late
    assert page(party, 1 - late).count("(the computer’s choice)") == 1


def test_a_covered_player_reads_why_and_the_others_hear_of_it_and_of_the_return(time):
    party = Party("dhumbal", people=2, seats=2, clock=15).start()
    run_out(party, time)
    late = run_out(party, time)
    name, other = party[late].name, 1 - late
    assert "Your time ran out twice in a row. The computer is playing for you." in page(party, late)
    assert told(party, other)[-1] == f"{name} ran out of time twice. The computer plays their cards."
    moves.come_back(party.id, party[late].id)
    assert told(party, other)[-1] == f"{name} took their seat back from the computer."
    seating.leave(party.id, party[late].id)
    assert "You left the match. The computer is playing for you." in page(party, late)
    assert f"{name} left. The computer plays their cards." in told(party, other)


def test_the_result_says_for_whom_the_computer_finished():
    party = Party("callbreak", people=2, deals=1).start()
    seating.leave(party.id, party[1].id)
    party.play_out()
    assert "The computer finished the match for Ben." in page(party, 0)
    assert "The computer finished the match for you" in page(party, 1)


def test_a_challenge_in_bluff_is_the_challengers_own_move():
    party = Party("bluff", people=2, seats=2).start().play(None)
    challenger = party.row.waiting_on[0]
    party.play("bluff")
    assert [item.own_move for item in party.screen(challenger).view.news] == [False, True, False]
    assert [item.own_move for item in party.screen(1 - challenger).view.news] == [True, False, False]


def test_silence_in_bluff_is_explained_to_the_silent_alone(time):
    party = Party("bluff", people=2, seats=2).start().play(None)
    silent = run_out(party, time)
    assert told(party, silent)[-1] == "You did not answer in time. Silence counts as Trust."
    assert told(party, 1 - silent)[-1] == "The match has started."


def test_a_refused_claim_names_who_refused_until_the_deal_is_over():
    party = claiming()
    party.move(3, "reject")
    assert staying(party, 0) == staying(party, 1) == ["Dee refused the claim. Play goes on."]
    assert told(party, None)[-1] == "Dee refused the claim. Play goes on."
    while party.screen().deal_number == 1:
        party.play(None)
    assert staying(party, 0) == []


def test_an_unanswered_claim_blames_the_clock(time):
    party = claiming()
    run_out(party, time)
    lapsed = ["Time ran out before both defenders agreed to the claim. Play goes on."]
    assert [staying(party, seat) for seat in range(4)] == [lapsed] * 4


def test_a_reload_is_no_news_but_a_longer_absence_and_its_end_are(time):
    party = Party(people=2).start()
    before, ben = told(party, 0), party[1].id
    presence.depart(party.id, ben, presence.arrive(party.id, ben))
    connection = presence.arrive(party.id, ben)
    assert told(party, 0) == before
    presence.depart(party.id, ben, connection)
    assert told(party, 0) == [*before, "Ben is away from the table."]
    time.passes(seconds=notices.BRIEF_ABSENCE)
    presence.arrive(party.id, ben)
    assert told(party, 0) == [*before, "Ben is back."]


def test_whoever_turns_down_or_ends_a_pause_is_named():
    party = Party(people=2, public=False).start()
    pauses.ask(party.id, party[0].id)
    pauses.play_on(party.id, party[1].id)
    assert told(party, 0)[-1] == "Ben wants to play on, so there is no pause."
    for player in party.players:
        pauses.ask(party.id, player.id)
    pauses.play_on(party.id, party[1].id)
    assert told(party, 0)[-1] == "Ben resumed the match."


def test_computers_keep_their_names_when_latecomers_sit():
    party = Party("callbreak", people=1).start()
    seating.allow_latecomers(party.id, party[0].id, on=True)
    before = names_at(party.row)
    table = seating.sit(party.id, Player.objects.create(name="Late"))
    assert table.names == names_at(party.row) == ("Asha", "Late", *before[2:])
    assert names_at(party.row, in_a_browser=False)[2:] == ("Computer 2", "Computer 3")
    assert told(party, 0) == ["Late took over a computer’s seat."]
    assert seating.sit(party.id, Player.objects.create(name="Later")).names[3] == before[3]


def test_a_closed_table_says_why_and_offers_no_seat(time):
    left, idle = Party(people=1), Party(people=1, public=False)
    seating.leave(left.id, left[0].id)
    time.passes(days=2)
    work()
    assert "This table has closed Everyone left before the match began." in page(left, 0)
    assert "This table has closed It waited a long time" in page(idle, 0)
    assert "Free seat" not in page(left, 0)
    assert "Invite friends" not in page(idle, 0)


def test_the_room_shows_a_leaver_the_way_back_to_an_unlisted_match():
    party = Party("callbreak", people=2, public=False).start()
    seating.leave(party.id, party[0].id)
    room = visitor(party[0]).get("/rooms/callbreak/")
    assert f"/t/{party.id}/" in room.text
    assert "Take my seat back" in words(room)
    assert party.id not in visitor(party[0]).get("/rooms/bridge/").text


def test_another_process_gets_the_same_notices():
    party = Party(people=2)
    seating.leave(party.id, party[1].id)
    table = locking.read(party.id)
    assert Snapshot.parse(str(table)) == table
