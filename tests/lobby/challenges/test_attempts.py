import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.challenges import making, standings
from lobby.challenges.models import Attempt, Challenge
from lobby.core.refusals import Forbidden
from lobby.profile import deleting, merging
from lobby.tables.models import Table
from lobby.tables.play import hints, take_backs, timers
from lobby.tables.seats import seating
from tests.harness.accounts import member
from tests.harness.challenges import Alone, let_computers_play
from tests.harness.files import body_of, imported, pbn
from tests.harness.programs import Program
from tests.harness.tables import work
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db


def test_the_api_lists_the_dailies_and_gives_each_caller_one_started_table(time):
    asha = Program.named("Asha")
    listed = Program().get("/challenges?daily=true")["items"]
    assert [(each["game"], each["deals"]) for each in listed] == [
        ("bridge", 4),
        ("callbreak", 3),
        ("twentynine", 6),
    ]
    time.passes(days=1)
    today, yesterday = asha.get("/challenges?daily=true&game=bridge")["items"]
    assert (today["day"], yesterday["id"]) == (timezone.localdate().isoformat(), listed[0]["id"])
    table = asha.post(f"/challenges/{today['id']}/play")
    assert (table["status"], table["seat"], table["deadline"], len(table["hand"])) == ("playing", 2, None, 13)
    assert asha.post(f"/challenges/{today['id']}/play")["id"] == table["id"]
    assert asha.get(f"/challenges/{today['id']}")["my_table"] == table["id"]
    assert Program.named("Ben").post(f"/challenges/{today['id']}/play")["hand"] == table["hand"]
    for verb, body in {"hint": b"", "take-back": {"version": 1}, "spectators": b"", "pause": b""}.items():
        asha.post(f"/tables/{table['id']}/{verb}", body, status=403)


def test_the_same_play_gets_the_same_answers_and_takes_no_second_thought(short_daily, monkeypatch):
    daily = short_daily()
    first = Alone.at(daily).play_deals()
    monkeypatch.setattr(timers, "Question", lambda **_what: pytest.fail("It was thought out again"))
    assert Alone.at(daily, "Ben").play_deals().actions == first.actions


def test_of_two_answers_to_one_position_the_first_stands(lesson):
    tables = [Alone.at(lesson, name) for name in ("Asha", "Ben")]
    questions = [timers.attend(table.id) for table in tables]
    timers.answer(questions[0], "1C")
    timers.answer(questions[1], "7N")
    assert tables[0].actions == tables[1].actions == [(0, "1C", "computer")]


def test_the_hard_computer_plays_the_entrants_seat_against_the_same_answers(lesson):
    first = timers.attend(Alone.at(lesson).id)
    timers.answer(first, "4D")
    asked = let_computers_play()
    assert {level for seat, level in asked if seat == 2} == {"hard"}
    assert {level for seat, level in asked if seat % 2} == {"normal"}
    review = visitor(lesson.maker).get(f"{lesson.get_absolute_url()}computer/1/")
    assert review.context["deal"].actions[0] == (0, "4D")
    assert Program().get(f"/challenges/{lesson.id}")["computer"] == 50.0


def test_giving_up_ranks_last_and_no_computer_covers(short_daily):
    daily = short_daily()
    quitter = Alone.at(daily, "Quitter")
    seating.leave(quitter.id, quitter.player.id)
    assert quitter.row.status == "finished" and Alone.at(daily, player=quitter.player).id == quitter.id
    Alone.at(daily, "Reckless").play_deals(pick=-1)
    Alone.at(daily, "Careful").play_deals()
    table = Program().get(f"/challenges/{daily.id}")["standings"]
    assert [(each["name"], each["rank"]) for each in table] == [
        ("Careful", 1),
        ("Reckless", 2),
        ("Quitter", 3),
    ]
    assert table[0]["score"] == -table[1]["score"] > 0 and table[2]["score"] is None


def test_a_streak_counts_dailies_begun_on_their_day_even_if_finished_after_midnight(short_daily, time):
    asha = Alone.at(short_daily())
    time.passes(days=1)
    asha.play_deals()
    assert standings.streak(asha.player.id) == 1
    late = short_daily(timezone.localdate() - timedelta(2))
    for daily in (late, short_daily()):
        Alone.at(daily, player=asha.player).play_deals()
    assert Program().get(f"/challenges/{late.id}")["standings"][0]["late"]
    home = words(visitor(asha.player).get("/"))
    assert "Streak: 2 days" in home and "Place 1 of 1" in home
    shared = visitor(asha.player).get("/daily/callbreak/", follow=True).context["to_share"]
    assert re.fullmatch(r"Daily Call Break, \d+ \w+\n🟨 0\.0 · Place 1 of 1", shared)
    time.passes(days=2)
    assert standings.streak(asha.player.id) == 0


def test_no_daily_is_dealt_for_tomorrow_long_ago_or_another_game(client, time):
    today = timezone.localdate()
    for path in (
        "poker",
        f"bridge/{today + timedelta(1)}",
        f"bridge/{today - timedelta(15)}",
        "bridge/2026-13-01",
    ):
        assert client.get(f"/daily/{path}/").status_code == 404
    assert not Challenge.objects.exists()


def test_a_deal_opens_only_to_those_who_have_finished_it(lesson):
    ahead, behind = Alone.at(lesson, "Ahead").play_deals(), Alone.at(lesson, "Behind").play_deals(1)
    quitter = Alone.at(lesson, "Quitter")
    seating.leave(quitter.id, quitter.player.id)
    let_computers_play()
    home, theirs = lesson.get_absolute_url(), Attempt.objects.get(table=ahead.id).get_absolute_url()
    viewers = {
        0: [Client(), visitor(quitter.player)],
        1: [visitor(behind.player)],
        2: [visitor(lesson.maker)],
    }
    for opened, clients in viewers.items():
        for client in clients:
            for number, words_on_it in ((1, "Duck &lt;twice&gt;."), (2, "Count to nine.")):
                for path in (f"{theirs}{number}/", f"{home}computer/{number}/"):
                    response = client.get(path)
                    assert response.status_code == (200 if number <= opened else 403), path
                    assert (words_on_it in response.text) == (number <= opened)
                if number > opened:
                    assert client.post(f"{theirs}{number}/", {"do": "computer"}).status_code == 403
            if opened:
                assert len(client.get(theirs).context["lines"]) == opened
            for path in ("/t/%s/", "/matches/%s/", "/matches/%s/1/", "/matches/%s/deals.jsonl"):
                assert client.get(path % ahead.id).status_code == 403, path
            assert "data-card" not in client.get(home).text and "Week &lt;1&gt;" in client.get(home).text
    for path in ("", "/deals"):
        Program.of(behind.player).get(f"/tables/{ahead.id}{path}", status=403)
    assert Program.of(quitter.player).get(f"/tables/{quitter.id}/deals")["items"] == []
    assert visitor(quitter.player).get(f"/matches/{quitter.id}/1/", follow=True).status_code == 404
    after = visitor(behind.player).get(f"{home}me/?part=last").text
    assert "Duck &lt;twice&gt;." in after and "Count to nine" not in after
    assert all(name in words(visitor(lesson.maker).get(home)) for name in ("Ahead", "Behind", "Quitter"))


def test_a_running_dailys_deals_replay_alone_and_unwatched(short_daily, time):
    asha = Alone.at(short_daily()).play_deals()
    client, review = visitor(asha.player), f"/challenges/{asha.row.challenge}/me/1/"
    assert client.post(review, {"do": "friends"}).status_code == 403
    again = Alone(
        asha.player, client.post(review, {"do": "computer", "at": 50}).url.split("/")[2]
    ).play_deals()
    rematch = client.post(f"/t/{again.id}/again/").url
    for path in (f"/t/{again.id}/", f"/matches/{again.id}/1/", rematch):
        assert Client().get(path).status_code == 403
    assert client.post(f"/matches/{again.id}/1/", {"do": "friends"}).status_code == 403
    assert client.post(f"{rematch}latecomers/").status_code == 403
    time.passes(days=1)
    assert client.post(review, {"do": "friends"}).status_code == 302


def test_a_friend_who_repeats_my_play_gets_my_score_and_no_link_to_my_match():
    mine = Alone.against_computers("callbreak", deals=1).play_deals()
    link = visitor(mine.player).post(f"/matches/{mine.id}/challenge/").url
    challenge = making.from_match(mine.id, mine.player.id)
    assert challenge.get_absolute_url() == link
    friend = Alone.at(challenge, "Ben").play_deals()
    assert friend.actions == mine.actions
    answer = Program.of(mine.player).get(f"/challenges/{challenge.id}")
    assert [(each["name"], each["rank"]) for each in answer["standings"]] == [("Asha", 1), ("Ben", 1)]
    original = Attempt.objects.get(original=True).get_absolute_url()
    seen = json.dumps(answer)
    for client in map(visitor, (mine.player, friend.player)):
        for path in (link, original, f"{original}1/", f"{original}?part=accuracy", f"{original}?part=last"):
            response = client.get(path)
            assert response.status_code == 200
            seen += response.text
    assert mine.id not in seen and mine.row.deals.get().secret not in seen
    Program.of(mine.player).post(f"/challenges/{challenge.id}/play", status=409)


@pytest.mark.parametrize("aid", ["hint", "take-back", "unfinished", "set boards"])
def test_only_a_finished_unaided_match_on_fresh_deals_is_a_score_to_beat(aid):
    mine = Alone.against_computers("callbreak", deals=1)
    work()
    if aid == "hint":
        hints.ask(mine.id, mine.player.id)
    if aid == "take-back":
        take_backs.ask(mine.id, mine.player.id, mine.play(None).row.version)
    if aid != "unfinished":
        mine.play_deals()
    if aid == "set boards":
        again = visitor(mine.player).post(f"/matches/{mine.id}/1/", {"do": "computer", "at": 53})
        mine = Alone(mine.player, again.url.split("/")[2]).play_deals()
    reason = {"unfinished": "played to the end", "set boards": "fresh deals"}.get(
        aid, "a hint or a take-back"
    )
    with pytest.raises(Forbidden, match=reason):
        making.from_match(mine.id, mine.player.id)


def test_a_lesson_copies_its_boards_and_commentary_and_outlives_the_import():
    teacher = Player.objects.create(name="Teacher")
    source = imported(teacher, pbn(3).replace('[Board "2"]', '[Board "2"]\n{Hold up the ace.}'))
    form = {"first": 2, "last": 3, "seat": 2, "title": "Holding up"}
    link = visitor(teacher).post(f"/imports/{source.id}/lesson/", form).url
    assert visitor(teacher).post(f"/imports/{source.id}/lesson/", form | {"seat": 4}).status_code == 422
    lesson, page = Challenge.objects.get(), body_of(Client().get(link)).decode()
    assert (lesson.deals, lesson.commentary) == (2, [["Hold up the ace."], []])
    assert source.id not in page and "Hold up the ace" not in page and "second name" in page
    deleting.delete(teacher)
    assert Alone.at(Challenge.objects.get()).screen(0).board == 2


def test_when_a_guest_signs_in_the_attempt_begun_first_stands(short_daily, time):
    daily = short_daily()
    account = member()
    first = Alone.at(daily, "Guest").play_deals()
    Attempt.objects.update(started_at=time.now - timedelta(hours=1))
    second = Alone.at(daily, player=account)
    merging.merge(first.player, account)
    assert [(each.player, each.table_id) for each in Attempt.objects.all()] == [(account, first.id)]
    assert Table.objects.get(pk=second.id).status == "finished"
    assert [each["name"] for each in Program().get(f"/challenges/{daily.id}")["standings"]] == ["Member"]
