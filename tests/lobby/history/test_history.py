import re

import pytest

from games import registry
from lobby.history.templatetags.review import points
from lobby.review import pages
from lobby.tables.models import Table
from lobby.tables.play import locking
from lobby.tables.seats import seating
from tests.harness.tables import ONE_SUIT_EACH, Party, claiming
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
PASSES = ("P",) * 4


def forfeited(party, seat=0):
    seating.leave(party.id, party[seat].id)
    return party


def cards_in(response):
    return re.findall(r'data-card="(\w\w)"', response.text)


def test_passed_out_deals_are_listed_and_reviewed():
    party = Party(deals=2).start(ONE_SUIT_EACH).play(*PASSES, *PASSES)
    client = visitor(party[0])
    assert "Draw 0 : 0" in words(client.get("/matches/"))
    assert "Deal 1 Passed out 0 0 Deal 2 Passed out 0 0 Total 0 0" in words(
        client.get(f"/matches/{party.id}/")
    )
    deal = words(client.get(f"/matches/{party.id}/1/"))
    assert "Passed out" in deal
    assert len(cards_in(client.get(f"/matches/{party.id}/1/"))) == 52
    assert "Pass Pass Pass Pass" in deal


def test_a_deal_claimed_in_mid_trick_shows_its_sum_and_the_card_led(client):
    party = claiming().play("accept", "accept")
    response = client.get(f"/matches/{party.id}/1/")
    assert "210 Game 300 Grand slam 1000 North–South 1510" in words(response)
    assert "claimed the last 13" in words(response)
    assert cards_in(response)[52:] == ["HA"]


def test_a_deal_in_play_is_shown_to_nobody(client):
    party = Party().start().play(*PASSES, "1C")
    for viewer in (client, visitor(party[0])):
        assert viewer.get(f"/matches/{party.id}/1/").status_code == 200
        assert viewer.get(f"/matches/{party.id}/2/").status_code == 404
        assert "Deal 2" not in words(viewer.get(f"/matches/{party.id}/"))
        assert party.id not in viewer.get("/matches/").text


def test_a_game_that_is_set_aside_is_still_in_play(client):
    party = forfeited(Party("callbreak", people=1).start())
    assert party.row.set_aside
    assert client.get(f"/matches/{party.id}/1/").status_code == 404


@pytest.mark.parametrize(
    "moves", [(), ("7S",), ("7S", "P", "P", "P", "HA"), ("7S", "P", "P", "P", "HA", "claim")]
)
def test_a_deal_cut_short_shows_the_hands_and_who_left(moves):
    party = forfeited(Party().start(ONE_SUIT_EACH).play(*moves), seat=1)
    assert "Won by forfeit" in words(visitor(party[0]).get("/matches/"))
    assert "Partner forfeited" in words(visitor(party[3]).get("/matches/"))
    assert "You lost Ben left" in words(visitor(party[3]).get(f"/matches/{party.id}/"))
    deal = words(visitor(party[0]).get(f"/matches/{party.id}/1/"))
    assert "so it has no score" in deal
    assert len(set(cards_in(visitor(party[0]).get(f"/matches/{party.id}/1/")))) == 52


def test_a_round_of_call_break_shows_every_trick_and_each_sum():
    party = Party("callbreak", deals=1).start(ONE_SUIT_EACH)
    party.play("4", "4", "4", "4").play_out()
    response = visitor(party[0]).get(f"/matches/{party.id}/1/")
    assert len(set(cards_in(response))) == 52
    assert response.text.count(" taken") == response.text.count('"played led') == 13
    assert "Asha call of 4 (4.0) + 9 extra (0.9) 4 13 4.9 Ben missed call of 4 (−4.0) 4 0 −4.0" in words(
        response
    )
    assert "Place 2 of 4 −4.0" in words(visitor(party[3]).get("/matches/"))


def test_a_game_with_no_review_of_its_own_shows_its_hands_and_moves(client, monkeypatch):
    monkeypatch.setattr(pages, "game_template", lambda game, name: None)
    monkeypatch.setattr(registry.get("bridge"), "analyst", None)
    party = Party().start(ONE_SUIT_EACH).play(*PASSES)
    deal = words(client.get(f"/matches/{party.id}/1/"))
    assert len(set(cards_in(client.get(f"/matches/{party.id}/1/")))) == 52
    assert "Moves 1 Asha: P 2 Ben: P 3 Chandra: P 4 Dee: P" in deal


def test_what_never_was_is_not_found(client):
    waiting, over = Party(people=1), forfeited(Party().start())
    for rest in (f"{waiting.id}/", "nothing/", f"{over.id}/0/", f"{over.id}/{'9' * 40}/"):
        assert client.get(f"/matches/{rest}").status_code == 404


@pytest.mark.parametrize(
    ("game", "units", "written"),
    [("bridge", 1520, "1520"), ("callbreak", 40, "4.0"), ("callbreak", -3, "−0.3"), ("callbreak", 0, "0.0")],
)
def test_points_are_written_with_the_places_of_their_game(game, units, written):
    assert points(units, registry.get(game)) == written


def test_computers_keep_the_names_that_they_had_at_the_table(client):
    party = Party("callbreak", people=1, deals=1).start().play_out()
    for page in ("", "1/"):
        text = words(client.get(f"/matches/{party.id}/{page}"))
        assert set(re.findall(r"Bot \w+", text)) == set(locking.read(party.id).names[1:])


def test_where_the_lowest_total_wins_it_comes_first_and_the_chart_says_so(client):
    party = Party("dhumbal", seats=4, deals=3).start()
    party.row.deals.update(scores=[30, 0, 12, 12])
    Table.objects.update(totals=[30, 0, 12, 12])
    text = words(client.get(f"/matches/{party.id}/"))
    assert "Places so far 1 Ben 0 2 Chandra 12 2 Dee 12 4 Asha 30" in text
    assert "Running totals Lower is better." in text and "Chips" not in text
