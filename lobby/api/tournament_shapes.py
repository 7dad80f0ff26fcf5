"""What callers get of a tournament. These classes are also the OpenAPI description."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from lobby.api.shapes import Points


class Member(BaseModel):
    id: int
    name: str
    exit: str | None = Field(description="withdrew, no-show, left or removed.")
    side: int | None = Field(description="Where a team's member sits.")


class Entrant(BaseModel):
    entrant: int | None = Field(description="Null for computers that play for nobody.")
    name: str = Field(examples=["Asha & Ben"])
    computer: bool
    withdrawn: bool
    members: list[Member]
    number: int | None = Field(description="The place in the draw that the organiser has chosen for it.")


class Standing(Entrant):
    rank: int = Field(description="Equals share one.")
    place: int | None = Field(description="The rank as pages show it: null for someone with no result yet.")
    score: Points
    tie_breaks: list[Points] = Field(
        description="A Swiss's: the opponents' scores, and points at the table. A team's: net IMPs."
    )
    played: int = Field(description="Rounds.")
    section: int | None = Field(description="A Mitchell ranks side 0 and side 1 apart.")


class Adjustment(BaseModel):
    entrant: int | None
    round: int
    amount: float
    reason: str


class Ruling(BaseModel):
    board: int
    round: int
    table: int
    averages: list[str] = Field(description="By side, as are `results`. One of the two is empty.")
    results: list[Points]
    facts: dict[str, Any]
    reason: str


class Announcement(BaseModel):
    id: int
    text: str
    at: datetime
    table: str | None = Field(description="Set if it is only for the caller's table.")


class Sitting(BaseModel):
    table: str
    number: int
    ends_at: datetime | None = Field(description="Under a gentle clock, no deal begins after this.")
    warned: bool = Field(description="At the table's `deadline` the computer takes the caller's seat.")
    called: bool = Field(description="The table is waiting for the director.")


class Entry(BaseModel):
    member: int
    entrant: int
    exit: str | None
    partner_code: str | None = Field(description="For a partner to `accept`, while there is room for one.")


class Summary(BaseModel):
    id: str
    url: str = Field(description="The tournament's page, which is also the invitation to it.")
    game: str
    name: str
    format: str
    status: Literal["waiting", "playing", "finished", "abandoned"]
    rounds: int = Field(description="A knockout's is 0 until its draw.")
    round: int = Field(description="The latest to have been paired.")
    options: dict[str, Any]
    scored_by: str | None
    set_boards: bool = Field(description="It plays imported boards, which its organiser may have seen.")
    public: bool
    starts_at: datetime | None
    organising: bool = Field(description="The caller is one of its organisers.")
    timing: str
    round_minutes: int | None = Field(description="Set for a gentle clock.")
    organisers_watch: bool
    round_robin: bool


class Summaries(BaseModel):
    items: list[Summary]
    count: int = Field(description="How many there are on all pages.")


class Tournament(Summary):
    tables: list[str] = Field(description="The ids of the tables of every round so far.")
    my_table: str | None = Field(description="Where the caller has a match to play now.")
    standings: list[Standing]
    players: int = Field(description="The people entered, less those removed or replaced.")
    my_entry: Entry | None
    movement: str | None
    paused: bool
    next_round_at: datetime | None = Field(description="Set between rounds.")
    open_boards: int = Field(description="The boards from 1 to this have travellers.")
    adjustments: list[Adjustment]
    rulings: list[Ruling] = Field(description="Adjusted boards, of the rounds that are over.")
    announcements: list[Announcement] = Field(description="The latest ten, newest first.")
    my_seat: Sitting | None = Field(description="The caller's, in the latest round.")


class Code(BaseModel):
    code: str


class Pairing(BaseModel):
    number: int
    table: str | None = Field(description="Null for the moment between pairing and seating.")
    sides: list[Entrant]
    finished: bool
    totals: list[Points] | None = Field(description="By side, once they are final and may be known.")
    offender: int | None = Field(description="The side that forfeited.")
    going_on: list[int | None] = Field(description="The entrants that survive a knockout's table.")
    waiting: int | None = Field(description="The entrant that may yet get the next table's odd seat.")
    absent: list[int] = Field(description="The sides that missed the match.")
    void: bool = Field(description="It was closed before its end, and counts for nothing.")
    adjustments: list[float] = Field(description="By side, if a knockout's table has any. Not in `totals`.")


class TeamMatch(BaseModel):
    """Its figures are by team, and are null until the round is over."""

    number: int
    teams: list[Entrant]
    tables: list[int] = Field(
        description="The `number` of the open room, where the first team is side 0, then the closed."
    )
    swings: list[list[Points]] | None = Field(description="The IMPs won or lost on each board.")
    imps: list[Points] | None
    margins: list[Points] | None
    victory_points: list[float] | None
    absent: list[int] = Field(description="The teams that missed the match.")


class Round(BaseModel):
    items: list[Pairing]
    matches: list[TeamMatch] = Field(description="Empty except for teams.")


class Line(BaseModel):
    number: int
    table: str | None
    deal: int = Field(description="The `number` of this board among the table's deals.")
    sides: list[Entrant]
    results: list[Points] | None = Field(description="By side. Null if the board has no result here.")
    awards: list[float] | None
    facts: dict[str, Any]
    offender: int | None
    status: str = Field(description="played, assigned, averaged, not-begun, forfeited or void.")
    averages: list[str] = Field(description="By side, if it was averaged or not begun.")
    covered: list[int] = Field(description="The sides for which the computer mostly played it.")
    reason: str = Field(description="The director's, if it was assigned or averaged.")
    lead: str = Field(description="The first card played, or empty.")
    match: int | None
    room: int | None = Field(description="For teams: 0 is the open room, and 1 the closed.")


class Traveller(BaseModel):
    items: list[Line]


class LiveSeat(BaseModel):
    seat: int
    name: str
    presence: str = Field(description="here, not-come, away, out or computer.")
    covered: bool
    warned: bool
    holding_up: bool = Field(description="Never told to an organiser who is playing the same boards.")


class LiveTable(BaseModel):
    number: int
    table: str | None
    playing: bool
    seats: list[LiveSeat]
    deal: int
    board: int | None
    waiting_since: datetime | None = Field(description="Set once a person has taken 15 seconds over a move.")
    ends_at: datetime | None
    behind: bool
    minutes_taken: list[int] = Field(description="By side, under a gentle clock.")
    adjusted: list[int] = Field(description="The boards that have a ruling.")


class Call(BaseModel):
    round: int
    table: int
    name: str
    reason: str
    at: datetime


class Floor(BaseModel):
    round: int
    calls: list[Call]
    tables: list[LiveTable]
    may_watch: bool


class Watched(BaseModel):
    table: str = Field(description="Its id. The caller may now get it, and open its socket, as a spectator.")
