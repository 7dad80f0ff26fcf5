"""What callers send to a series, and what they get of one."""

import datetime
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from lobby.series.calendars import Weekly
from lobby.series.organising import Settings


class EveryWeek(BaseModel):
    weekday: StrictInt = Field(ge=0, le=6, description="Monday is 0.", examples=[3])
    time: StrictStr = Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["19:00"])
    zone: StrictStr = Field(description="Its name in the IANA database.", examples=["Europe/London"])


class SeriesChanges(BaseModel):
    """Whatever is left out stays as it is."""

    name: StrictStr | None = Field(None, examples=["Thursday pairs"])
    best: StrictInt | None = Field(None, description="How many of each player's results count.", examples=[6])
    measure: Literal["percentages", "places"] | None = Field(None, description="What the ladder adds up.")
    public: StrictBool | None = None
    weekly: EveryWeek | None = Field(None, description="Null stops the repeat.")

    def applied_to(self, settings: Settings) -> Settings:
        given = self.model_dump(include={"name", "best", "measure", "public"}, exclude_none=True)
        if "weekly" in self.model_fields_set:
            sent = self.weekly
            given["weekly"] = sent and Weekly(sent.weekday, datetime.time.fromisoformat(sent.time), sent.zone)
        return replace(settings, **given)


class NewSeries(SeriesChanges):
    """Left out, it is named and listed as its first tournament is, and does not repeat."""

    tournament: StrictStr = Field(description="Its first, which the caller organises.")


class OneTournament(BaseModel):
    tournament: StrictStr


class Counting(OneTournament):
    on: StrictBool = True


class SeriesInvitation(BaseModel):
    code: StrictStr


class OneOrganiser(BaseModel):
    organiser: StrictInt = Field(description="The `id` of one of the series' `organisers`.")


class SeriesSummary(BaseModel):
    id: str
    url: str = Field(description="The series' lasting page.")
    game: str
    name: str
    public: bool
    weekly: EveryWeek | None
    stopped: str | None = Field(description="Why the repeat ended: unattended, no-organiser or refused.")


class SeriesSummaries(BaseModel):
    items: list[SeriesSummary]
    count: int = Field(description="How many there are on all pages.")


class SeriesOrganiser(BaseModel):
    id: int
    name: str
    owner: bool
    me: bool


class SeriesFixture(BaseModel):
    id: str = Field(description="The tournament's.")
    number: int
    name: str
    status: str
    starts_at: datetime.datetime | None
    counts: bool = Field(description="Once finished, it is on the ladder.")


class LadderResult(BaseModel):
    tournament: str
    number: int
    points: float
    counted: bool = Field(description="It is among the player's best.")


class Rung(BaseModel):
    player: str
    name: str
    rank: int = Field(description="Equals share one.")
    total: float
    results: list[LadderResult]


class Series(SeriesSummary):
    organising: bool = Field(description="The caller is one of its organisers.")
    organisers: list[SeriesOrganiser]
    next: str | None = Field(description="The soonest tournament that is waiting for entries.")
    seasons: int = Field(description="The number of the present season.")
    season: int = Field(description="The one that the rest is about.")
    best: int
    measure: str
    tournaments: list[SeriesFixture]
    ladder: list[Rung]
