"""What each page costs in queries, which is the same however many rows it could show."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.api import tokens
from lobby.chat.models import Message
from lobby.tables.seats import seating
from lobby.tournaments import digests, entering, organising, reports, scoring
from tests.harness.accounts import member
from tests.harness.files import imported, pbn
from tests.harness.records import finish, people, played
from tests.harness.tables import Party
from tests.harness.tournaments import Event
from tests.harness.visitors import visitor

# Two of a page's queries find the session and its player, and one of an API call's finds the token's.
QUERIES = {
    "/": 12,
    "/?q=bridge&players=4&kind=tricks": 12,
    "/rules/": 2,
    "/tables/": 4,
    "/rooms/bridge/": 16,
    "/rooms/bridge/new/listed/": 4,
    "/rules/bridge/": 2,
    "/t/{waiting}/": 6,
    "/t/{playing}/": 8,
    "/t/{watched}/": 8,
    "/matches/": 4,
    "/matches/?show=public": 4,
    "/matches/?name=ben&game=bridge&result=won&since=2001-01-01": 5,
    "/matches/{playing}/": 5,
    "/matches/{playing}/1/": 14,
    "/matches/{playing}/1/?at=2&part=position": 8,
    "/players/{me}/": 6,
    "/players/{friend}/": 6,
    "/leaderboards/bridge/?show=provisional": 4,
    "/rooms/bridge/tournaments/new/": 3,
    "/rooms/bridge/tournaments/mine/": 5,
    "/rooms/bridge/tournaments/upcoming/": 5,
    "/tournaments/{upcoming}/": 13,
    "/tournaments/{swiss}/": 24,
    "/tournaments/{knockout}/": 27,
    "/tournaments/{duplicate}/": 25,
    "/tournaments/{duplicate}/boards/1/": 9,
    "/tournaments/{duplicate}/results.csv": 11,
    "/imports/": 4,
    "/imports/{imported}/": 9,
    "/imports/{imported}/2/": 8,
    "/me/": 3,
    "/api/v1/me": 3,
    "/api/v1/tables": 7,
    "/api/v1/tables/{playing}": 7,
    "/api/v1/tables/{playing}/deals": 6,
    "/api/v1/tournaments": 4,
    "/api/v1/tournaments?mine=true": 4,
    "/api/v1/tournaments/{duplicate}": 18,
    "/api/v1/tournaments/{duplicate}/rounds/1": 6,
    "/api/v1/tournaments/{duplicate}/boards/1": 8,
}


def populate(time, size):
    """The viewer, and the ids that the paths name. Every list that a page shows grows with `size`."""
    passed_out = "PPPP" * size
    playing = Party(deals=8).start().play(*passed_out, "1C")
    me, friend = member(playing[0]), playing[1]
    ids = {"me": me.id, "friend": friend.id, "playing": playing.id}
    ids["watched"] = Party(deals=8).start().play(*passed_out, "1C").id
    for _ in range(size):
        ids["waiting"] = Party(people=2).id
        seating.sit(ids["waiting"], me)
        Party("callbreak", people=1)
        played([me, friend, *people("C", "D")])
        ids["imported"] = imported(me, pbn(2 * size)).id
        ids["upcoming"] = Event(time, people=size).id
        for author in (me, *people("E")):
            for table in ("playing", "watched"):
                Message.objects.create(table_id=ids[table], author=author, spectator=False, text="Hello")
    entering.join(ids["upcoming"], me)
    for format in ("swiss", "knockout", "duplicate"):
        event = Event(time, "callbreak", format, people=4 * size + 3)
        entering.join(event.id, me)
        ids[format] = event.start().id
        for player in event.players[:size]:
            event.do(organising.adjust, event.standing_of(player).team.id, 1, "Late")
        # A knockout is played to its end, since its page draws several rounds.
        for _ in range(event.row.rounds if format == "knockout" else 1):
            for table in event.tables:
                finish(table.id, (30, 20, 10, 0))
            event.direct()
            event.wait(seconds=11)
    return me, ids


def queries(client, path):
    """With nothing remembered of any tournament, as in a new process."""
    for remembered in (digests._digest, reports.ranking._standings, scoring._remembered):
        remembered.cache_clear()
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200, path
    return sum(bool(re.match(r"\(?(SELECT|INSERT|UPDATE|DELETE)", each["sql"])) for each in made)


@pytest.mark.django_db
@pytest.mark.parametrize("size", [1, 4])
def test_each_page_takes_a_fixed_number_of_queries(time, size):
    me, ids = populate(time, size)
    browser, program = visitor(me), Client(headers={"Authorization": f"Bearer {tokens.issue(me)}"})
    # The day's first visit also renews the session.
    browser.get("/")
    counts = {path: queries(program if "/api/" in path else browser, path.format(**ids)) for path in QUERIES}
    assert counts == QUERIES
