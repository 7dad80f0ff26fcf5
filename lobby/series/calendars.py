"""The same hour every week on a town's clocks, whatever they do in between."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

WEEK = timedelta(weeks=1)


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@dataclass(frozen=True)
class Weekly:
    weekday: int
    """Monday is 0."""
    time: time
    zone: str

    @classmethod
    def through(cls, moment: datetime, zone: str) -> "Weekly":
        """The one that has this moment, to the minute."""
        local = moment.astimezone(ZoneInfo(zone))
        return cls(local.weekday(), time(local.hour, local.minute), zone)

    def after(self, moment: datetime) -> datetime:
        """In UTC. A time that the clocks skip comes late by as much, and one that they repeat comes once."""
        zone = ZoneInfo(self.zone)
        # From yesterday, since a skipped time can be put off until after midnight.
        day = moment.astimezone(zone).date() - timedelta(days=1)
        day += timedelta(days=(self.weekday - day.weekday()) % 7)
        while (slot := datetime.combine(day, self.time, zone).astimezone(UTC)) <= moment:
            day += WEEK
        return slot

    def has(self, moment: datetime) -> bool:
        return self.after(moment - timedelta(seconds=1)) == moment
