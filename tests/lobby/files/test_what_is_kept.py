"""An import's original, its commentary, its teams and its names."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.exchange import files
from lobby.accounts.models import Player
from lobby.files import reading, storing, team_matches
from lobby.files.models import Board, Import, Upload
from lobby.profile import exporting
from lobby.tournaments import reports
from tests.games.boards import LIN, MD, PBN
from tests.harness.files import body_of, imported, pbn, records_in
from tests.harness.outside import outside_file
from tests.harness.tournaments import Event
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
VUGRAPH = (
    "vg|Final,Set 2,I,1,2,Kathmandu,12,Pokhara,7|rs|4SN+2,3SN+3,PASS,|pn|a,b,c,d,e,f,g,h|"
    f"qx|o1|{MD}nt|A <grand>?|mb|1S|nt|Five !S|mb|p4sppp|qx|c1|{MD}qx|o2|{MD}"
)


@pytest.fixture
def asha(db):
    return Player.objects.create(name="Asha")


def read_in(player, text):
    source = imported(player, text)
    if source.stage == "reading":
        reading.begin({source.id}, source.id, *storing.next_file(source.id))
        while storing.store(source.id, reading.go_on({source.id}, source.id)):
            pass
    return Import.objects.get(pk=source.id)


@pytest.mark.parametrize(
    ("name", "saved_as"), [("Club night.PBN", "Club-night.PBN"), ("a.html", "a-html.txt")]
)
def test_the_original_comes_back_byte_for_byte_and_is_never_shown(name, saved_as):
    data = (PBN * 2).encode("utf-16")
    url = Client().post("/imports/", {"file": SimpleUploadedFile(name, data)}).url
    assert all(f"{url}original" in Client().get(page).text for page in (url, f"{url}1/"))
    response = Client().get(f"{url}original")
    assert (body_of(response), response["Content-Type"]) == (data, "application/octet-stream")
    assert response["Content-Disposition"] == f'attachment; filename="{saved_as}"'


def test_the_original_outlasts_the_workers_reading_and_goes_with_the_import(asha):
    source = read_in(asha, pbn(25))
    url = source.get_absolute_url()
    assert body_of(Client().get(f"{url}original")).decode() == pbn(25)
    assert json.loads("".join(exporting.document(asha)))["imports"][0]["original"] == f"{url}original"
    visitor(asha).post(f"{url}delete/")
    assert visitor(asha).get(f"{url}original").status_code == 404
    while Import.objects.exists():
        storing.next_file(source.id)
    assert not Upload.objects.exists()


def test_an_original_with_no_board_is_only_its_owners(asha):
    url = read_in(asha, '[Deal "?"]\n' * 25).get_absolute_url()
    assert [client.get(f"{url}original").status_code for client in (visitor(asha), Client())] == [200, 404]


def test_an_import_of_the_first_release_opens_and_downloads_with_safe_names(asha):
    source = imported(asha, PBN)
    Upload.objects.all().delete()
    long = "Zoë Wiśniewska-Kowalska of Pokhara"
    record = json.loads(Board.objects.get().record) | {"names": [f"\u202e{long}", "", "", ""]}
    Board.objects.update(record=json.dumps(record))
    Import.objects.update(name="a\u202enbp.pbn")
    url = source.get_absolute_url()
    for page in ("", "1/", "deals.pbn", "deals.lin"):
        text = body_of(Client().get(url + page)).decode()
        assert long in text and "\u202e" not in text and f"{url}original" not in text
    assert "\u202e" not in "".join(exporting.document(asha))
    assert Client().get(f"{url}original").status_code == 404


def test_a_name_is_cut_to_the_length_of_a_typed_one(asha):
    assert imported(asha, LIN.replace("Zoë", "x" * 31)).boards.get().deal.names[0] == "x" * 29 + "…"


def test_an_account_download_is_named_when_it_is_brought_back(asha):
    imported(asha, PBN)
    response = Client().post("/imports/", {"text": "".join(exporting.document(asha))})
    assert words(response).count("This is a Cardsite account download") == 1


def test_a_board_shows_its_commentary_and_teams_and_a_download_keeps_them(asha):
    source = imported(asha, VUGRAPH)
    url = source.get_absolute_url()
    assert source.boards.first().deal.commentary == ((0, "A <grand>?"), (1, "Five ♠"))
    page = Client().get(f"{url}1/")
    assert "A &lt;grand&gt;?" in page.text and "After 1" in words(page) and f"{url}matches/1/" in page.text
    assert "North–South Pokhara East–West Kathmandu Scoring IMP" in words(Client().get(f"{url}2/"))
    text = body_of(Client().get(f"{url}deals.pbn")).decode()
    assert all(each in text for each in ('[HomeTeam "Kathmandu"]', '[Scoring "IMP"]', "{Five ♠}"))
    assert records_in(Client().get(f"{url}deals.jsonl"))[0]["commentary"][1] == {
        "position": 1,
        "text": "Five ♠",
    }


def test_a_team_match_has_a_scorecard(asha, django_assert_max_num_queries):
    source = imported(asha, VUGRAPH)
    url, card = source.get_absolute_url(), team_matches.scorecard(source, 1)
    # 480 in the open room against 230 in the closed one. Board 2 was played in one room only.
    assert [(swing.board, swing.imps) for swing in card.swings] == [(1, (6, 0)), (2, None)]
    assert (card.open_pairs, card.closed_pairs) == (("c & a", "d & b"), ("g & e", "h & f"))
    assert "Kathmandu – Pokhara 6–0 IMPs" in words(Client().get(url))
    with django_assert_max_num_queries(2):
        page = Client().get(f"{url}matches/1/")
    assert "12–7 carried over" in words(page) and f'href="{url}2/"' in page.text
    assert {Client().get(f"{url}matches/{number}/").status_code for number in (0, 2)} == {404}


@pytest.mark.parametrize("rooms", [["Open"], ["Open", "Closed", "Open"], ["", ""]])
def test_other_files_are_no_team_match(asha, rooms):
    assert imported(asha, "\n".join(f'{PBN}[Room "{room}"]\n' for room in rooms)).matches == []


def test_the_camrose_file_totals_385_to_397(asha):
    source = read_in(asha, outside_file("bridge-files/camrose_ben_v_wbridge5.pbn").read_text())
    [match] = source.matches
    assert (match["home"], match["away"], match["imps"]) == ("BENCAM22", "WBridge5", [385, 397])
    assert "385–397" in words(Client().get(f"{source.get_absolute_url()}matches/1/"))


def test_realbridges_matches_agree_with_the_imps_that_it_states(asha):
    tables = outside_file("bridge-files/realbridge_2021_qualifier.pbn").read_text().split("\n\n")
    source = read_in(asha, "\n\n".join(tables[:30]))
    stated = {row.get_absolute_url(): row.deal.about["imps"] for row in source.boards.all()}
    swings = [team_matches.scorecard(source, number).swings[0] for number in range(1, 16)]
    assert [each.imps[0] - each.imps[1] for each in swings] == [
        int(stated[each.open.url].split()[1]) for each in swings
    ]


def test_a_teams_tournaments_pbn_imports_as_the_same_match(time, asha):
    event = Event(time, "bridge", "teams", 8, rounds=1).start().play_out()
    text = body_of(Client().get(f"/tournaments/{event.id}/deals.pbn")).decode()
    assert "[ScoreTable " in text and "[TotalScoreTable " in text
    assert not any(each.warnings or each.error for each in files.read(text))
    [played], [match] = reports.matches(event.row, [1])[1], imported(asha, text).matches
    assert (match["home"], match["away"]) == tuple(team.name for team in played.teams)
    assert tuple(match["imps"]) == played.imps
