"""What callers get. These classes are also the OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Points = int | float


class Me(BaseModel):
    id: str
    name: str
    tables: list[str] = Field(description="The ids of the open tables where this player has a seat.")


class Guest(BaseModel):
    id: str
    token: str = Field(description="Shown only this once.")


class Span(BaseModel):
    """Both ends are included."""

    least: int
    most: int


class Option(BaseModel):
    label: str
    values: list[bool | int | str | None]
    default: bool | int | str | None


class Game(BaseModel):
    key: str
    name: str
    summary: str
    kind: str | None = Field(description="tricks, melds, chips or family.")
    minutes: int = Field(description="For a match of the default length.")
    players: Span
    seats: list[int] = Field(description="The sizes that a table can have.")
    options: dict[str, Option] = Field(description="What `POST /tables` takes in `options`, by key.")
    tournament_formats: list[str] = Field(description="The default first.")
    secrecy: str = Field(description="Whether a deal's record opens when the `deal` or the `match` ends.")
    lowest_wins: bool = Field(description="Whether fewer points are better.")


class Games(BaseModel):
    items: list[Game]


class Amounts(Span):
    step: int


class Cards(Span):
    among: list[str] = Field(description="A card that is named twice may be picked twice.")


class Choice(BaseModel):
    """A token is the verb, then one of `words`, one of `amounts` and the `cards`, where it has them."""

    verb: str = Field(description="Empty where the token is a card alone.")
    words: list[str]
    amounts: Amounts | None
    cards: Cards | None
    complete: bool = Field(description="Whether `legal` holds every token of this verb, or only some.")


class Seat(BaseModel):
    seat: int
    position: str
    side: int = Field(description="Seats with the same side win and lose together.")
    name: str | None = Field(description="Null for a computer or a free seat.")
    computer: str | None = Field(description="The level, if a computer sits here.")
    host: bool
    ready: bool
    away: bool
    covered: bool = Field(description="The computer is keeping this person's seat going.")
    wants_pause: bool
    kept_for: str | None = Field(description="Whom this free seat waits for, after Play again.")


class Alert(BaseModel):
    position: int
    seat: int
    text: str


class View(BaseModel):
    """Once there is a deal, the game's own keys stand beside these: `phase`, `calls`, `trick` and so on."""

    model_config = ConfigDict(extra="allow")

    seats: list[Seat]
    options: dict[str, Any]
    public: bool
    spectators: bool
    latecomers: bool
    stands_in: bool
    pausable: bool
    paused: bool
    set_aside: bool = Field(description="Everyone has left, and the match waits for someone to come back.")
    deal: int = Field(description="The current deal's number, from 1; 0 before the start.")
    tournament: str | None = Field(description="The id of the tournament that seated this table.")
    board: int | None = Field(description="The current deal's board number, if it is a set board.")
    hash: str | None = Field(description="Of the secret behind the current deal's shuffle.")
    next_hash: str | None = Field(description="The same for the next deal, to which randomness can be added.")
    alerts: list[Alert]
    score_sheet: list[list[Points]] = Field(description="Points per seat, for each finished deal.")
    places: list[int] = Field(description="Per seat, from 1, once the match is finished. Equals share one.")
    ending: str | None = Field(description="points, draw, left, timeout, idle or closed.")
    ended_by: int | None = Field(description="The seat that left or ran out of time.")
    rematch: str | None = Field(description="The id of the table that Play again made.")
    previous: dict[str, Any] | None = Field(description="The game's own keys for the deal before.")


class Table(BaseModel):
    id: str
    url: str = Field(description="The table's page, which is also the invitation to it.")
    game: str
    status: Literal["waiting", "playing", "finished", "abandoned"]
    version: int = Field(description="Rises with every change to the game.")
    seat: int | None = Field(description="The caller's.")
    hand: list[str]
    turn: list[int] = Field(description="The seats that may act now.")
    legal: list[str] = Field(description="What the caller may play now.")
    choices: list[Choice] = Field(description="Each verb that the caller may use now.")
    deadline: str | None = Field(description="When the clock runs out, in ISO 8601 and UTC.")
    totals: list[Points] = Field(description="Points per seat.")
    winners: list[int]
    challenge: str | None = Field(description="The id of the challenge at which this table is an attempt.")
    taking_back: list[int] = Field(description="The seat that asks for a take-back, then those that agree.")
    view: View


class Hint(BaseModel):
    version: int = Field(description="The table's version, so that this can be sent as a move.")
    action: str
    reason: str


class Tables(BaseModel):
    items: list[Table]
    count: int = Field(description="How many there are on all pages.")


class Record(BaseModel):
    """The deal record, with any further keys that its game has, such as `vulnerable`."""

    model_config = ConfigDict(extra="allow")

    game: str
    options: dict[str, Any]
    dealer: int
    hands: list[list[str]]
    actions: list[tuple[int, str]]
    scores: list[Points]
    number: int
    alerts: list[Alert]
    shuffle: dict[str, Any] | None = Field(None, description="For `cardsite verify`. A set board has none.")


class Records(BaseModel):
    items: list[Record]
