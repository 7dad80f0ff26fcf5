import csv
import html
import io
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import registry
from lobby.accounts.models import Player
from lobby.tables.display.screen import screen_for
from lobby.tables.play import locking as table_locking
from lobby.tables.seats import presence
from lobby.tournaments import digests, entering, forms, organising, summonses
from lobby.tournaments.models import Member, Tournament
from tests.harness.scripted import score
from tests.harness.tournaments import Event, play
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
NEW = "/rooms/bridge/tournaments/new/"


def url(event, rest=""):
    return f"/tournaments/{event.id}/{rest}"


def link_in(response):
    return html.unescape(re.search(r'value="http://[^/]+([^"]+)"', response.text)[1])


def test_a_guest_creates_a_duplicate_with_its_own_defaults_and_is_entered():
    response = Client().post(NEW, {"name": "तिहार कप", "format": "duplicate", "player": "Asha", "playing": 1})
    made = Tournament.objects.get()
    assert response.url == made.get_absolute_url()
    assert (made.name, made.options["scoring"], made.scored_by) == ("तिहार कप", "duplicate", "matchpoints")
    assert made.members.get().player.name == made.organiser.name == "Asha"


def test_every_impossible_setting_is_told_at_its_field_and_the_input_is_kept():
    typed = {
        "name": "Club <night>",
        "rounds": "0",
        "deals": "3",
        "start": "time",
        "starts_at": "2001-01-01T19:00",
    }
    response = Client().post(NEW, typed)
    assert response.status_code == 422
    assert dict(re.findall(r'id="(\w+)-error"[^>]*>([^<]+)', response.text)) == {
        "rounds": "A tournament has from 1 to 20 rounds.",
        "deals": "This format does not offer that. Choose another.",
        "starts_at": "That time has already passed.",
    }
    for kept in ("Club &lt;night&gt;", "0", "2001-01-01T19:00"):
        assert f'value="{kept}"' in response.text
    assert not Tournament.objects.exists() and not Player.objects.exists()


@pytest.mark.parametrize(
    ("zone", "typed", "expected"),
    [
        ("Europe/London", "2027-01-10T19:00", "2027-01-10T19:00"),
        ("Europe/London", "2027-07-10T19:00", "2027-07-10T18:00"),
        ("Europe/London", "2027-10-31T01:30", "2027-10-31T00:30"),
        ("Asia/Katmandu", "2027-07-10T19:00", "2027-07-10T13:15"),
        ("Europe/London", "2027-03-28T01:30", "The clocks go forward"),
        ("Europe", "2027-07-10T19:00", "time zone"),
        ("UTC", "soon", "Give a date"),
    ],
)
def test_a_start_is_read_in_the_organisers_zone_as_it_will_be_on_that_day(monkeypatch, zone, typed, expected):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 1, tzinfo=UTC))
    form = forms.PlanForm(
        registry.get("bridge"), {"name": "Cup", "start": "time", "starts_at": typed, "zone": zone}
    )
    read = form.plan.starts_at.strftime(forms.TYPED_TIME) if form.is_valid() else form.errors["starts_at"][0]
    assert expected in read


def test_editing_one_setting_keeps_the_others(time):
    start = (timezone.now() + timedelta(days=2)).replace(second=0, microsecond=0)
    event = Event(time, format="duplicate", rounds=5, public=False, starts_at=start, options={"deals": 3})
    assert visitor(event.organiser).post(url(event, "edit/"), {"name": "Plate"}).status_code == 302
    row = event.row
    assert (row.name, row.rounds, row.public, row.starts_at, row.options["deals"]) == (
        "Plate",
        5,
        False,
        start,
        3,
    )


def test_an_unlisted_tournament_is_in_no_list_but_its_own_peoples(time):
    hidden, listed = Event(time, public=False, people=1), Event(time, people=1)
    for path in ("/rooms/bridge/", "/rooms/bridge/tournaments/upcoming/"):
        page = visitor(listed[0]).get(path).text
        assert listed.id in page and hidden.id not in page
    for player in (hidden[0], hidden.organiser):
        for path in ("/rooms/bridge/", "/rooms/bridge/tournaments/mine/"):
            assert hidden.id in visitor(player).get(path).text


def test_a_partners_link_gives_its_place_only_when_accepted_and_only_once(time):
    event = Event(time, people=1)
    link = link_in(visitor(event[0]).get(url(event, "share/partner/")))
    assert "P0 invites you" in words(Client().get(link))
    assert Member.objects.count() == 1
    assert "at most 30" in words(Client().post(link, {"name": "x" * 31}))
    Client().post(link, {"name": "Bina"})
    assert "P0 & Bina" in words(Client().get(url(event)))
    assert Client().post(link).status_code == 409


def test_the_organiser_substitutes_removes_and_adjusts(time):
    event = Event(time, game="callbreak").start()
    organiser, (first, second) = visitor(event.organiser), (event.standing_of(event[n]).team for n in (0, 1))
    link = link_in(organiser.post(url(event, "substitute/"), {"member": first.people[0].member}))
    Client().post(link, {"name": "Reserve"})
    organiser.post(url(event, "remove/"), {"member": second.people[0].member})
    page = url(event, f"entrants/{first.id}/")
    refused = organiser.post(page, {"amount": "nan", "reason": "Slow <play>"})
    assert refused.status_code == 422 and 'value="Slow &lt;play&gt;"' in refused.text
    organiser.post(page, {"amount": "-1.5", "reason": "Slow <play>"})
    seen = words(Client().get(url(event)))
    assert "−1.5 Reserve Round 1 · Slow <play>" in seen and "P1 Removed" in seen


def test_the_results_open_in_a_spreadsheet_with_no_formula_and_real_numbers(time):
    event = Event(time, game="callbreak", rounds=1)
    for player, name in zip(event.players, ("=1+1", "बिनोद", "a;@b", '-"x",'), strict=True):
        Player.objects.filter(pk=player.pk).update(name=name)
    Tournament.objects.update(name='कप "1"/2')
    event.start().play_out()
    event.do(organising.adjust, event.standing_of(event[1]).team.id, -20.5, "+late")
    response = Client().get(url(event, "results.csv"))
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''%E0%A4%95%E0%A4%AA%201%202.csv"
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))}
    assert set(rows) == {"'=1+1", "बिनोद", "a;'@b", '\'-"x",'}
    assert float(rows["बिनोद"]["Score"]) == event.standing_of(event[1]).score < 0
    assert rows["बिनोद"]["Adjustments"] == "'+late (-20.5)"


@pytest.mark.parametrize("format", ["swiss", "duplicate"])
def test_a_pages_queries_do_not_grow_with_the_field(time, format):
    def queries(people):
        event = Event(time, game="callbreak", format=format, people=people).start()
        client, counts = visitor(event[0]), []
        for path in (url(event), url(event, "results.csv"), "/rooms/callbreak/"):
            with CaptureQueriesContext(connection) as made:
                assert client.get(path).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(5) == queries(60)


def test_my_own_line_is_shown_when_it_is_on_another_page(time, django_assert_num_queries):
    event = Event(time, game="callbreak", people=52).start()
    last = event.standings[-1].team.people[0]
    client = visitor(Player.objects.get(pk=last.player))
    assert f"Your own line – {last.name} " in words(client.get(url(event)))
    assert "Your own line" not in words(client.get(url(event, "?page=2")))
    with django_assert_num_queries(1):
        digests.you(digests.read(event.id), last.player)


def test_a_traveller_opens_when_its_round_ends_and_links_to_the_deals(time):
    event = Event(time, format="duplicate", people=8).start()
    first, second = event.tables
    play(first.id, choose=lambda legal: "3N" if "1C" in legal else legal[0])
    event.direct()
    assert Client().get(url(event, "boards/1/")).status_code == 404
    assert url(event) in Client().get(first.get_absolute_url()).text
    event.play_round()
    response = Client().get(url(event, "boards/1/"))
    tricks = first.deals.first().facts["tricks"]
    assert re.search(rf"3NT N \w+ {tricks[0] + tricks[2]} ", words(response))
    assert Client().get(link := f"/matches/{second.id}/1/").status_code == 200 and link in response.text
    event.wait(seconds=11)
    assert "Board 3" in words(visitor(event[0]).get(f"/t/{event.table_of(event[0])}/"))


def test_a_knockout_shows_its_bracket_its_extra_deal_and_its_winner(time):
    event = Event(time, format="knockout", people=8).start()
    assert "The winners from tables 1 and 2" in words(Client().get(url(event)))
    table = event.tables[0]
    assert "Extra deal" not in words(Client().get(table.get_absolute_url()))
    play(table.id, deals=2, choose=lambda legal: "P")
    assert "Extra deal 3 /3" in words(Client().get(table.get_absolute_url()))
    event.play_out()
    podium = Client().get(url(event)).text.split('id="podium"')[1]
    assert html.escape(event.standings[0].team.name) in podium.split("</li>")[0]


def test_an_extra_deal_is_known_even_if_the_match_then_has_a_length_that_is_on_offer(time):
    [table] = Event(time, "marriage", "knockout", 2, {"deals": 1, "seats": 2}).start().tables
    assert not screen_for(table_locking.read(table.id), None).extra_deal
    score(table.id, [0, 0])
    screen = screen_for(table_locking.read(table.id), None)
    assert (screen.options["deals"], screen.extra_deal) == (2, True)


def test_a_tournaments_table_leads_back_to_it_and_offers_no_rematch_pause_or_invitation(time):
    event = Event(time).start()
    client, table = visitor(event[0]), event.tables[0].get_absolute_url()
    playing = words(client.get(table))
    client.post(f"{table}leave/")
    over = words(client.get(table))
    assert "To the tournament" in playing and "Back to the tournament" in over
    for absent in ("Play again", "Ask for a pause", "Invite friends", "Let others watch"):
        assert absent not in playing + over


def test_a_player_is_called_until_they_have_been_to_their_table_and_then_has_a_button(time):
    event = Event(time, game="callbreak").start()
    table = event.table_of(event[0])
    assert summonses.outstanding(event[0].id) == {event[0].id: (table, event.id, "Cup")}
    presence.arrive(table, event[0].id)
    entering.withdraw(event.id, event[1].id)
    assert set(summonses.outstanding()) == {event[2].id, event[3].id}
    assert f'id="my-table" class="button gold" href="/t/{table}/"' in visitor(event[0]).get(url(event)).text


def test_a_pause_and_a_cancellation_are_told(time):
    event = Event(time).start()
    organiser = visitor(event.organiser)
    organiser.post(url(event, "pause/"))
    event.play_round()
    assert "Paused" in words(Client().get(url(event)))
    organiser.post(url(event, "resume/"))
    assert "The next round starts in" in words(Client().get(url(event)))
    organiser.post(url(event, "cancel/"))
    assert "Cancelled" in words(Client().get(url(event)))
