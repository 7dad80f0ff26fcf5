from datetime import datetime, time

import pytest

from lobby.series.calendars import Weekly

THURSDAY, SATURDAY, SUNDAY = 3, 5, 6


@pytest.mark.parametrize(
    ("weekly", "slots"),
    [
        (Weekly(THURSDAY, time(19), "Europe/London"), ["2027-03-25T19:00", "2027-04-01T18:00"]),
        (Weekly(THURSDAY, time(19), "Europe/London"), ["2027-10-28T18:00", "2027-11-04T19:00"]),
        (Weekly(THURSDAY, time(5), "Asia/Kathmandu"), ["2027-03-24T23:15", "2027-03-31T23:15"]),
        (Weekly(SUNDAY, time(9), "Australia/Lord_Howe"), ["2027-03-27T22:00", "2027-04-03T22:30"]),
        # On the middle day there is no such time, and then there are two.
        (
            Weekly(SUNDAY, time(2, 30), "America/New_York"),
            ["2027-03-07T07:30", "2027-03-14T07:30", "2027-03-21T06:30"],
        ),
        (
            Weekly(SUNDAY, time(1, 30), "America/New_York"),
            ["2027-10-31T05:30", "2027-11-07T05:30", "2027-11-14T06:30"],
        ),
        (
            Weekly(SATURDAY, time(23, 30), "America/Nuuk"),
            ["2027-03-21T01:30", "2027-03-28T01:30", "2027-04-04T00:30"],
        ),
    ],
)
def test_the_hour_on_the_towns_clocks_is_kept(weekly, slots):
    moments = [datetime.fromisoformat(f"{each}Z") for each in slots]
    assert [weekly.after(each) for each in moments[:-1]] == moments[1:]
    assert all(map(weekly.has, moments)) and Weekly.through(moments[0], weekly.zone) == weekly
