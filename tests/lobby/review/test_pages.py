import re

import pytest
from django.test import Client

from games.recorded import study
from lobby.review import analyses
from lobby.review.models import Analysis
from lobby.tables.models import Deal, Table
from lobby.tables.play import moves
from lobby.tables.seats import seating
from tests.harness.tables import ONE_SUIT_EACH, Party, claiming
from tests.harness.tournaments import Event, play
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
WHOLE_SUIT = "A K Q J 10 9 8 7 6 5 4 3 2"


def at(party, query):
    return words(Client().get(f"/matches/{party.id}/1/?part=position&{query}"))


def analyse(party):
    Client().post(f"/matches/{party.id}/1/", {"do": "analyse"})
    while row := analyses.next_part(Analysis.objects.get().pk):
        analyses.store(row, study(row.record, row.done))


def test_each_position_shows_the_cards_then_held_and_one_seat_only_what_it_saw():
    party = claiming().play("accept", "accept")

    def held(query):
        position = Client().get(f"/matches/{party.id}/1/?{query}&part=position").text
        return position.split("compass-trick")[0].count("data-card")

    assert (held("at=0"), held("at=5"), held("at=4&seat=3")) == (52, 51, 13)
    assert at(party, "at=4&seat=3").count("13 cards") == 3
    assert (held("at=5&seat=3"), held("at=6&seat=3")) == (26, 39) and "North claims" in at(party, "at=6")


def test_the_longer_steps_land_on_the_end_of_the_calls_and_of_each_trick(client):
    party = Party("callbreak", deals=1).start().play_out()
    page = client.get(f"/matches/{party.id}/1/?at=9&seat=2").text
    assert f'data-stops="{" ".join(map(str, range(0, 57, 4)))}"' in page
    assert re.findall(r'at=(\d+)&amp;seat=2" data-jump', page) == ["0", "8", "8", "10", "12", "56"]


def test_an_alert_is_text_and_its_makers_partner_did_not_see_it():
    party = Party().start().play("1C")
    moves.alert(party.id, party[0].id, 1, 0, "<b>strong")
    seating.leave(party.id, party[0].id)
    assert ["<b>strong" in at(party, f"at=1&seat={seat}") for seat in ("", 0, 1, 2)] == [
        True,
        True,
        True,
        False,
    ]


def test_an_analysis_shows_its_progress_and_then_marks_the_card_that_cost(client):
    # East could run twelve hearts, and leads the one spade instead.
    hands = [list(hand) for hand in ONE_SUIT_EACH]
    hands[0][-1], hands[1][-1] = hands[1][-1], hands[0][-1]
    party = Party().start(hands).play("1N", "P", "P", "P", "S2")
    seating.leave(party.id, party[0].id)
    url = f"/matches/{party.id}/1/"
    assert "Analyse this deal" in client.get(url).text and not Analysis.objects.exists()
    client.post(url, {"do": "analyse"})
    assert 'max="2" value="0"' in client.get(f"{url}?part=analysis").text
    analyse(party)
    assert client.get(f"{url}?part=analysis")["HX-Trigger"] == "analysed"
    assert "Cards that cost a trick East Better:" in words(client.get(url))
    assert "Cost 11 tricks" in at(party, "at=5")
    assert "East to play" in at(party, "at=4") and "East to play" in at(party, "at=4&seat=1")
    assert "to play" not in at(party, "at=4&seat=0")


def test_an_analysis_that_keeps_failing_says_so_and_can_be_asked_for_again(client):
    url = f"/matches/{claiming().play('accept', 'accept').id}/1/"
    client.post(url, {"do": "analyse"})
    key = Analysis.objects.get().pk
    assert [bool(analyses.next_part(key)) for _ in range(4)] == [True, True, True, False]
    assert "could not be finished" in client.get(url).text
    client.post(url, {"do": "analyse"})
    first = analyses.next_part(key)
    for findings in ({"summary": "first"}, {"summary": "second"}):
        analyses.store(first, findings)
    assert Analysis.objects.values_list("done", "findings").get() == (1, {"summary": "first"})


def test_a_full_queue_refuses(client, monkeypatch):
    monkeypatch.setattr(analyses, "LONGEST_QUEUE", 0)
    url = f"/matches/{claiming().play('accept', 'accept').id}/1/"
    assert client.post(url, {"do": "analyse"}).status_code == 429


@pytest.mark.parametrize(("way", "status"), [("computer", "playing"), ("friends", "waiting")])
def test_a_deal_is_played_again_with_the_same_cards_from_a_chosen_seat_as_a_set_board(way, status):
    party = Party(scoring="duplicate").start().play(*"P" * 8)
    client, old = visitor(party[0]), Deal.objects.get(table=party.id, number=2)
    page = client.post(f"/matches/{party.id}/2/", {"do": way, "seat": 3}, follow=True)
    table = Table.objects.exclude(pk=party.id).get()
    assert (table.status, table.public, table.options["deals"]) == (status, False, 1)
    assert table.seats.get(player=party[0]).number == 3 and "Set board" in words(page)
    if way == "friends":
        seating.start(table.id, party[0].id)
    assert table.deals.get().setup == old.setup and old.extras == {"vulnerable": "ns"}
    seating.leave(table.id, party[0].id)
    assert "no shuffle to check" in client.get(f"/matches/{table.id}/1/").text


@pytest.mark.parametrize("asked", [{}, {"do": "computer", "seat": 4}, {"do": "computer", "seat": "x"}])
def test_playing_again_from_no_such_seat_makes_no_table(client, asked):
    party = Party().start().play(*"PPPP")
    assert client.post(f"/matches/{party.id}/1/", asked).status_code == 422
    assert Table.objects.count() == 1


def test_a_board_still_in_play_elsewhere_cannot_be_taken_to_another_table(time):
    event = Event(time, format="duplicate", people=8).start()
    play(table := event.table_of(event[0]), deals=1)
    client = visitor(event[0])
    assert "Play this deal again" not in client.get(f"/matches/{table}/1/").text
    assert client.post(f"/matches/{table}/1/", {"do": "friends"}).status_code == 403


def test_the_chart_follows_the_running_totals(client):
    party = claiming(deals=2).play("accept", "accept", *"PPPP")
    lines = re.findall(r'<polyline points="(48,[^"]*) "', client.get(f"/matches/{party.id}/").text)
    assert lines == ["48,140 177,12 306,12", "48,140 177,140 306,140"]
