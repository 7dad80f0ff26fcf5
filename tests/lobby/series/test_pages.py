import json
import re
from datetime import UTC, datetime

import pytest
from django.test import Client

from lobby.accounts.models import Player
from lobby.profile import exporting
from lobby.series.models import Series
from lobby.tournaments import plans
from lobby.tournaments.models import Tournament
from tests.harness.programs import Program
from tests.harness.series import series_of
from tests.harness.tournaments import Event
from tests.harness.visitors import visitor, words

THURSDAYS = {"weekday": 3, "time": "19:00", "zone": "Europe/London"}


def test_run_this_again_offers_the_same_settings_at_the_same_hour_next_week(time):
    time.now = datetime(2027, 3, 22, tzinfo=UTC)
    night = datetime(2027, 3, 25, 19, tzinfo=UTC)
    event = Event(time, format="duplicate", scored_by="imps", timing="gentle", rounds=7, starts_at=night)
    series, path = series_of(event), f"/tournaments/{event.id}/again/?zone=Europe/London"
    assert 'value="2027-04-01T18:00"' in Client().get(path).text
    for client in (visitor(event.organiser), visitor(event[0])):
        assert client.post(path, {}).status_code == 302
    changed = {"name", "starts_at"}
    for copy in Tournament.objects.all():
        plan = vars(plans.plan_of(copy))
        assert {key for key, value in vars(plans.plan_of(event.row)).items() if plan[key] != value} <= changed
    assert [each.tournament.name for each in series.fixtures.all()] == ["Cup", "Cup #2"]


def test_a_series_is_made_from_its_form_and_listed_for_those_who_may_find_it(time):
    event = Event(time, game="callbreak")
    owner, path = visitor(event.organiser), f"/tournaments/{event.id}/series/"
    assert path in owner.get(event.row.get_absolute_url()).text
    assert visitor(event[0]).post(path).status_code == 403
    typed = {"name": "<b>Dashain</b>", "repeat": "weekly", "listed": "0", **THURSDAYS}
    page = owner.post(path, typed, follow=True)
    assert "Every Thursday at 19:00 (Europe/London)" in words(page) and "<b>Dashain" not in page.text
    address = Series.objects.get().get_absolute_url()
    assert address in Client().get(event.row.get_absolute_url()).text
    assert address in visitor(event[0]).get("/series/").text and address not in Client().get("/series/").text
    assert owner.post(path, typed).url == address
    assert 'value="Europe/London"' in owner.get(f"{address}edit/").text
    assert "Every Friday at 19:00" in words(owner.post(f"{address}edit/", {"weekday": 4}, follow=True))
    assert (
        "Open" in words(Client().get(f"{address}programme/"))
        and address in owner.get(f"{address}share/").text
    )
    assert json.loads("".join(exporting.document(event.organiser)))["series"][0]["name"] == typed["name"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"name": " "}, "Give the series a name."),
        ({"name": "a\u202eb"}, "U+202E"),
        ({"best": "0"}, "from 1 to 100 results"),
        ({"best": "²"}, "from 1 to 100 results"),
        ({"measure": "percentages"}, "Only a duplicate scored by matchpoints"),
        ({"repeat": "weekly", "zone": "../etc"}, "not a time zone"),
        ({"repeat": "weekly", "time": "25:00"}, "Give a time."),
        ({"repeat": "weekly", "weekday": "7"}, "Choose a day"),
    ],
)
def test_bad_settings_are_named_and_nothing_is_stored(time, typed, reason):
    event = Event(time, people=0)
    response = visitor(event.organiser).post(f"/tournaments/{event.id}/series/", typed)
    assert response.status_code == 422 and reason in words(response) and not Series.objects.exists()


def test_an_invitation_makes_one_organiser_until_the_owner_removes_them(time):
    event = Event(time)
    series, owner, helper = series_of(event), visitor(event.organiser), Client()
    page = series.get_absolute_url()
    [link] = set(re.findall(rf"{page}invitations/\w+/", owner.post(f"{page}invite/").text))
    assert "invited to help" in words(Client().get(link))
    assert helper.post(link, {"name": "Hari"}).url == page
    assert Client().post(link).status_code == 404
    assert helper.get(f"/tournaments/{event.id}/edit/").status_code == 200
    assert helper.get(f"{page}extra/").status_code == 200
    owners, helpers = series.organisers.all()
    for verb in ("invite", "delete", "dismiss"):
        assert helper.post(f"{page}{verb}/", {"organiser": owners.pk}).status_code == 403
    owner.post(f"{page}dismiss/", {"organiser": helpers.pk})
    assert helper.get(f"/tournaments/{event.id}/edit/").status_code == 403
    assert helper.get(f"{page}edit/").status_code == 403
    assert owner.post(f"{page}dismiss/", {"organiser": owners.pk}).status_code == 409
    assert owner.post(f"{page}delete/").url == "/series/" and event.row.status == "waiting"


def test_a_program_runs_a_series(time):
    event = Event(time, format="duplicate")
    owner, helper, anyone = Program.of(event.organiser), Program.named("Hari"), Program()
    helper.post("/series", {"tournament": event.id}, 403)
    owner.post("/series", {"tournament": event.id, "weekly": THURSDAYS | {"zone": "Mars"}}, 422)
    made = owner.post("/series", {"tournament": event.id, "best": 4, "weekly": THURSDAYS})
    assert (made["next"], made["weekly"], made["measure"]) == (event.id, THURSDAYS, "percentages")
    owner.post("/series", {"tournament": event.id}, 409)
    path = f"/series/{made['id']}"
    withdrawn = owner.post(f"{path}/invite")
    owner.post(f"{path}/uninvite")
    helper.post(f"{path}/accept", withdrawn, 404)
    assert helper.post(f"{path}/accept", owner.post(f"{path}/invite"))["organising"]
    swiss = helper.post(f"/tournaments/{event.id}/again", {"format": "swiss"})
    assert swiss["name"] == "Cup #2" and owner.get(f"/tournaments/{swiss['id']}")["organising"]
    elsewhere = owner.post("/tournaments", {"game": "callbreak", "name": "Other"})
    owner.post(f"{path}/add", {"tournament": elsewhere["id"]}, 409)
    owner.post(f"{path}/count", {"tournament": "\0"}, 404)
    owner.post(f"{path}/season", status=409)
    edited = helper.post(f"{path}/edit", {"weekly": None, "public": False})
    assert (edited["weekly"], edited["best"], event.row.public) == (None, 4, False)
    assert [each["counts"] for each in anyone.get(path)["tournaments"]] == [True, False]
    anyone.get(f"{path}?season=2", 404)
    assert (anyone.get("/series")["count"], helper.get("/series?mine=true&game=bridge")["count"]) == (0, 1)
    owner.post(f"{path}/delete")
    anyone.get(path, 404)
    assert Player.objects.get(name="Hari").series_posts.count() == 0
