import asyncio
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.html import escape

from games.exchange import files
from lobby.accounts.models import Player
from lobby.core.database import in_db
from lobby.files import importing, owned, reading, storing
from lobby.files.importer import Importer
from lobby.files.models import Board, Import, Upload
from tests.harness.files import imported, pbn, records_in, shuffled
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
BAD = '\n[Board "77"]\n[Deal "N:AKQ.2.3.4 - - -"]\n\n'


@pytest.fixture
def asha(db):
    return Player.objects.create(name="Asha")


def batches(key):
    """As a worker that has just claimed the import reads it."""
    reading.begin({key}, key, *storing.next_file(key))
    while True:
        yield reading.go_on({key}, key)


def test_a_guest_who_pastes_one_board_goes_straight_to_its_review():
    client = Client()
    response = client.post("/imports/", {"text": pbn(1, first=7)}, follow=True)
    source = Import.objects.get()
    assert response.redirect_chain == [(f"/imports/{source.id}/1/", 302)] and "Board 7" in words(response)
    assert source.id in client.get("/imports/").text and source.id not in Client().get("/imports/").text
    assert owned.summary(source)["link"] == f"/imports/{source.id}/"


def test_a_bad_board_is_reported_in_the_viewers_language_and_the_others_import():
    text = pbn(1) + BAD + pbn(1, first=2)
    url = Client().post("/imports/", {"file": SimpleUploadedFile("CLUB.PBN", text.encode("utf-16"))}).url
    [bad] = [each for each in files.read(text) if each.error]
    report = f"Board 77, line {bad.line} · Not imported {bad.error}"
    assert report in words(Client().get(url)) and report in words(Client().get(f"{url}?show=problems"))
    assert str(bad.error) not in words(Client().get(url, headers={"Accept-Language": "ne"}))
    assert [each["board"] for each in records_in(Client().get(f"{url}deals.jsonl"))] == [1, 2]
    assert f'rel="next" href="{url}3/"' in Client().get(f"{url}1/").text
    assert Client().get(f"{url}2/").status_code == 404


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        ("<b>Hello</b>", 422, "No deals were found"),
        (BAD, 422, "Board 77, line"),
        (" ", 422, "Choose a file"),
        ('{"game":1}\n' * 20_001, 413, "more than 20,000 boards"),
    ],
    ids=["prose", "bad", "blank", "too many"],
)
def test_refused_text_stays_in_the_form_and_nothing_is_stored(text, status, reason):
    response = Client().post("/imports/", {"text": text})
    assert response.status_code == status and reason in words(response)
    assert " ".join(text.split()) in words(response) and "<b>Hello" not in response.text
    assert not Import.objects.exists() and not Player.objects.exists()


@pytest.mark.parametrize("text", [BAD * 25, "नमस्ते, " * 20_000], ids=["many bad boards", "long prose"])
def test_a_long_unreadable_paste_goes_back_into_its_owners_form(asha, text):
    client = visitor(asha)
    url = client.post("/imports/", {"text": text}).url
    key = Import.objects.get().id
    assert not storing.store(key, next(batches(key)))
    again = f"/imports/?edit={key}"
    assert again in client.get(url).text and again not in Client().get(url).text
    assert escape(text) in client.get(again).text
    for other in (Client(), visitor(Player.objects.create(name="Ben"))):
        assert escape(text) not in other.get(again).text
    client.post(f"{url}delete/")
    assert escape(text) not in client.get(again).text


def test_a_file_over_20_mb_is_refused_on_the_page():
    response = Client().post("/imports/", {"file": SimpleUploadedFile("a.pbn", b"x" * (files.MAX_BYTES + 1))})
    assert response.status_code == 413 and "over the limit of 20 MB" in words(response)


def test_what_a_file_says_stays_text(asha):
    nasty = "<script>\0\ud800"
    record = shuffled(1)[0].to_json() | {"names": [nasty] * 4, "about": {"event": nasty}}
    source = imported(asha, f"{json.dumps(record)}\n{json.dumps(record | {'game': nasty})}")
    for page in ("", "1/"):
        text = Client().get(source.get_absolute_url() + page).text
        assert "&lt;script&gt;" in text and "<script>" not in text and "\0" not in text


def test_an_import_that_is_killed_or_read_twice_stores_each_board_once(asha, monkeypatch):
    monkeypatch.setattr(reading, "BATCH", 15)
    key = imported(asha, pbn(50)).id
    killed = batches(key)
    assert storing.store(key, next(killed)) and storing.store(key, next(killed))
    assert 'value="6' in Client().get(f"/imports/{key}/?part=progress").text
    assert Client().get(f"/imports/{key}/deals.pbn").status_code == 409
    for batch in batches(key):
        storing.store(key, batch)
        if not storing.store(key, batch):
            break
    source = Import.objects.get()
    assert list(source.boards.values_list("number", flat=True)) == list(range(1, 51))
    assert (source.stage, source.good, source.due_at, Upload.objects.count()) == ("read", 50, None, 1)
    assert Client().get(f"/imports/{key}/?part=progress")["HX-Refresh"] == "true"


def test_a_file_that_keeps_crashing_its_reader_is_given_up(asha):
    source = imported(asha, pbn(21))
    assert all(storing.next_file(source.id) for _ in range(storing.ATTEMPTS))
    assert storing.next_file(source.id) is None and Import.objects.get().due_at is None
    assert "could not finish reading" in words(Client().get(source.get_absolute_url()))


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
async def test_the_reading_process_takes_several_files_in_turn(asha):
    keys = [(await in_db(imported, asha, pbn(count))).id for count in (120, 30)]
    importer = Importer()
    try:
        await asyncio.gather(*map(importer.attend, [*keys, keys[0]]))
    finally:
        importer.stop()
    found = await in_db(list, Import.objects.order_by("good").values_list("stage", "good"))
    assert found == [("read", 30), ("read", 120)]


def test_deleting_ends_the_links_at_once_and_the_worker_removes_the_rows(asha, monkeypatch):
    monkeypatch.setattr(storing, "CLEARED_AT_ONCE", 2)
    source = imported(asha, pbn(3))
    url = source.get_absolute_url()
    assert "Delete" not in words(Client().get(url)) and "Delete" in words(visitor(asha).get(url))
    visitor(asha).post(f"{url}delete/")
    assert {Client().get(url + page).status_code for page in ("", "1/", "deals.pbn")} == {404}
    for left in (1, 0, 0):
        assert Import.objects.get().due_at and storing.next_file(source.id) is None
        assert Board.objects.count() == left
    assert not Import.objects.exists()


@pytest.mark.parametrize("quota", ["EACH_PLAYER", "EACH_NETWORK_A_DAY"])
@pytest.mark.parametrize("sizes", [(1, 9, 9), (9, 2, 9)])
def test_a_full_quota_refuses_until_something_is_deleted(asha, monkeypatch, settings, quota, sizes):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(importing, quota, importing.Quota(*sizes))
    client = visitor(asha)
    first, second = (client.post("/imports/", {"text": pbn(2)}) for _ in range(2))
    assert (first.status_code, second.status_code) == (302, 429)
    client.post(f"{first.url}delete/")
    assert client.post("/imports/", {"text": pbn(2)}).status_code == 302
