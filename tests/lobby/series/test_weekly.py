from dataclasses import replace
from datetime import UTC, datetime
from datetime import time as hour

import pytest

from lobby.accounts.models import Player
from lobby.core.refusals import TooMany
from lobby.profile import bans, deleting, merging
from lobby.series import organising, posts, weekly
from lobby.series.calendars import Weekly
from lobby.series.models import Series
from lobby.series.organising import Settings
from lobby.tournaments import entering, locking, plans
from lobby.tournaments import organising as tournaments
from lobby.worker.loop import Worker, claim
from tests.harness.series import series_of
from tests.harness.tournaments import Event

THURSDAYS = Weekly(3, hour(19), "Europe/London")


class Club:
    def __init__(self, time, **plan):
        time.now, self.time = datetime(2027, 3, 22, 12, tzinfo=UTC), time
        self.first = Event(time, format="duplicate", people=1, **plan)
        self.owner, self.id = self.first.organiser, series_of(self.first, weekly=THURSDAYS).id

    @property
    def row(self):
        return Series.objects.get(pk=self.id)

    @property
    def weeks(self):
        return [each.tournament for each in self.row.fixtures.all()]

    @property
    def starts(self):
        return [f"{each.starts_at:%m-%d %H:%M}" for each in self.weeks]

    def wait(self, **length):
        self.time.passes(**length)
        for key in claim(Series, 10)[0]:
            weekly.attend(key)

    def next_week(self):
        self.wait(seconds=(self.row.repeats_at - self.time.now).total_seconds())

    def edit(self, **changes):
        organising.edit(self.id, self.owner.id, replace(Settings.of(self.row), **changes))

    def invite(self, name):
        player = Player.objects.create(name=name)
        posts.accept(self.id, player, posts.invite(self.id, self.owner.id))
        return player


def test_each_week_opens_the_next_across_a_change_of_clocks(time):
    club = Club(time, timing="gentle", scored_by="imps")
    club.wait(days=3)
    assert club.starts == ["03-25 19:00"]
    club.wait(hours=7)
    assert club.starts == ["03-25 19:00", "04-01 18:00"]
    first, second = club.weeks
    assert replace(plans.plan_of(first), name="Cup #2", starts_at=second.starts_at) == plans.plan_of(second)
    assert (first.members.count(), second.members.count()) == (1, 0)
    assert Series in [duty.model for duty in Worker().duties]


def test_a_week_is_made_once_by_two_workers_or_after_a_kill(time):
    club = Club(time)
    time.passes(days=4)
    assert claim(Series, 10)[0] == [club.id] and claim(Series, 10)[0] == []
    club.wait(seconds=11)
    # The worker that claimed it first was only slow.
    weekly.attend(club.id)
    assert club.starts == ["03-25 19:00", "04-01 18:00"] and club.row.due_at == club.weeks[1].starts_at


def test_weeks_when_the_site_was_down_are_not_made_up(time):
    club = Club(time)
    club.wait(weeks=6)
    club.wait(minutes=1)
    assert club.starts == ["03-25 19:00", "05-06 18:00"] and club.row.weekly


def test_it_stops_after_four_empty_weeks_and_can_start_again(time):
    club = Club(time)
    for week in range(2, 9):
        club.next_week()
        if week == 4:
            entering.join(club.weeks[-1].id, club.first[0])
    assert club.row.weekly
    club.next_week()
    assert (len(club.weeks), club.row.stopped, club.row.due_at) == (8, "unattended", None)
    club.edit(weekly=THURSDAYS)
    club.next_week()
    assert (len(club.weeks), club.row.stopped) == (10, "")


def test_entering_and_never_coming_keeps_nothing_alive(time):
    club = Club(time)
    for _week in range(4):
        entering.join(club.weeks[-1].id, club.first[0])
        club.next_week()
        club.weeks[-2].members.update(exit="no-show")
    club.next_week()
    assert club.row.stopped == "unattended"


def test_a_new_time_moves_the_coming_week_with_its_entries(time):
    club = Club(time)
    club.edit(weekly=Weekly(1, hour(10), "Asia/Kathmandu"))
    assert club.starts == ["03-23 04:15"] and club.weeks[0].members.count() == 1
    club.edit(weekly=None)
    club.wait(weeks=1)
    assert len(club.weeks) == 1


def test_a_first_night_that_is_weeks_away_keeps_its_date(time):
    club = Club(time, starts_at=datetime(2027, 4, 15, 18, tzinfo=UTC))
    club.next_week()
    assert club.starts == ["04-15 18:00", "04-22 18:00"]


def test_a_cancelled_week_is_skipped_and_a_special_is_not_copied(time):
    club = Club(time)
    tournaments.cancel(club.first.id, club.owner.id)
    organising.run_again(club.first.row, club.owner, plans.Plan("Special", "knockout"))
    club.next_week()
    assert [(each.name, each.format) for each in club.weeks[1:]] == [
        ("Special", "knockout"),
        ("Cup #3", "duplicate"),
    ]


def test_an_organiser_with_room_makes_the_week_and_with_none_it_stops_and_says_why(time, monkeypatch):
    club = Club(time)
    helper = club.invite("Helper")
    monkeypatch.setattr(tournaments, "OPEN_TOURNAMENTS", 1)
    club.next_week()
    assert club.weeks[1].organiser == helper and club.weeks[1].organiser_ids == {helper.id, club.owner.id}
    club.next_week()
    assert (len(club.weeks), club.row.stopped) == (2, "refused")
    with pytest.raises(TooMany, match="unfinished tournaments"):
        club.edit(weekly=THURSDAYS)


@pytest.mark.parametrize("remove", [deleting.delete, bans.ban])
def test_the_series_passes_on_and_stops_with_its_last_organiser(time, remove):
    club = Club(time)
    helper = club.invite("Helper")
    unused = posts.invite(club.id, club.owner.id)
    remove(club.owner)
    assert locking.read(club.first.id).organiser_ids == {helper.id} and club.row.code != unused
    club.next_week()
    assert club.weeks[1].organiser == helper
    remove(helper)
    assert (club.row.stopped, club.row.due_at, club.row.organisers.count()) == ("no-organiser", None, 0)


def test_an_owner_who_signs_in_to_a_helpers_account_stays_the_owner(time):
    club = Club(time)
    other, account = club.invite("Other"), club.invite("Account")
    merging.merge(club.owner, account)
    assert [post.player for post in club.row.organisers.all()] == [account, other]
