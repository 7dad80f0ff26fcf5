"""What callers send to a tournament. As strict as `bodies`."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import (
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    WithJsonSchema,
    model_validator,
)

from games import registry
from lobby.api.bodies import GameKey, LazySchema, options_schema
from lobby.tournaments import plans
from lobby.tournaments.formats.table_results import Average
from lobby.tournaments.models import Format, Timing, Trouble
from lobby.tournaments.plans import Plan


def _options() -> dict[str, Any]:
    games = registry.GAMES.values()
    return options_schema(
        option for game in games for each in plans.formats(game) for option in plans.offered(game, each)
    )


Options = Annotated[dict[str, Any], LazySchema(_options)]
FormatKey = Annotated[StrictStr, WithJsonSchema({"type": "string", "enum": Format.values})]
TimingKey = Annotated[StrictStr, WithJsonSchema({"type": "string", "enum": Timing.values})]
TroubleKey = Annotated[StrictStr, WithJsonSchema({"type": "string", "enum": Trouble.values})]
AverageKey = Annotated[StrictStr, WithJsonSchema({"type": "string", "enum": list(map(str, Average))})]
Moment = Annotated[AwareDatetime, BeforeValidator(str)]


class Changes(BaseModel):
    """Whatever is left out stays as it is."""

    name: StrictStr | None = Field(None, examples=["Club night"])
    format: FormatKey | None = None
    rounds: StrictInt | None = Field(None, description="Ignored for a knockout.", examples=[3])
    options: Options | None = Field(None, description="Those of each table. There is always a clock.")
    scored_by: StrictStr | None = Field(None, description="How a duplicate compares.", examples=[None])
    public: StrictBool | None = Field(None, description="False makes one that only its link leads to.")
    starts_at: Moment | None = Field(None, description="Null waits for the organiser.", examples=[None])
    timing: TimingKey | None = Field(None, description="Under a gentle clock nobody forfeits by being slow.")
    round_minutes: StrictInt | None = Field(
        None, description="A gentle clock's. Null is the usual pace.", examples=[None]
    )
    organisers_watch: StrictBool | None = Field(
        None, description="Those not playing may watch sealed tables."
    )
    round_robin: StrictBool | None = Field(
        None, description="Teams all meet, in as many rounds as that takes."
    )

    @model_validator(mode="before")
    @classmethod
    def _a_knockout_has_no_rounds(cls, sent: Any) -> Any:
        knockout = isinstance(sent, dict) and sent.get("format") == Format.KNOCKOUT
        return sent | {"rounds": None} if knockout else sent

    def applied_to(self, plan: Plan) -> Plan:
        given = self.model_dump(include=set(Changes.model_fields), exclude_none=True)
        given |= {
            name: getattr(self, name) for name in self.model_fields_set & {"starts_at", "round_minutes"}
        }
        given["options"] = {**plan.options, **(self.options or {})}
        return replace(plan, **given)


class NewTournament(Changes):
    """Left out, it is listed, has three rounds of the game's first format, and waits for its organiser."""

    game: GameKey
    name: StrictStr = Field(examples=["Club night"])


class Invitation(BaseModel):
    code: StrictStr = Field(description="A partner's or a substitute's.")
    leave_partner: StrictBool = Field(
        False, description="Go ahead even though it breaks up the caller's pair."
    )


class OneMember(BaseModel):
    member: StrictInt = Field(description="The `id` of one of an entrant's `members`.")


class NewAdjustment(BaseModel):
    entrant: StrictInt
    amount: StrictFloat = Field(description="Added to the score.", examples=[-1])
    reason: StrictStr = Field(description="Shown to everyone.", examples=["Arrived late"])


class Seating(BaseModel):
    member: StrictInt
    side: StrictInt | None = Field(None, description="In a team: 0 is North–South and 1 is East–West.")


class Place(Seating):
    number: StrictInt | None = Field(
        description="Those with the same one play together, in that order in the draw."
    )


class Arrangement(BaseModel):
    places: list[Place] = Field(description="Anyone left out stays as they are.")


class LineUp(BaseModel):
    name: StrictStr | None = Field(None, examples=["Kathmandu Kings"])
    sides: list[Seating] = []


class OneTable(BaseModel):
    table: StrictInt = Field(description="Its `number` in the latest round.", examples=[1])


class AnswerTo(OneTable):
    round: StrictInt | None = Field(None, description="For a call from an earlier round.", examples=[None])


class AnyTable(BaseModel):
    table: StrictInt | None = Field(None, description="Its `number`. Left out, every table.", examples=[None])


class NewAnnouncement(AnyTable):
    text: StrictStr = Field(examples=["Tea after this round"])


class MoreTime(AnyTable):
    minutes: StrictInt = Field(examples=[5])


class NewCall(BaseModel):
    reason: TroubleKey = Trouble.OTHER.value
    on: StrictBool = Field(True, description="False takes the call back.")


class NewRuling(BaseModel):
    """One of `averages`, `result` and `points`, or else `as_played`."""

    board: StrictInt = Field(examples=[1])
    table: StrictInt = Field(description="Its `number` in that board's round.", examples=[1])
    averages: list[AverageKey] = Field(
        [], description="By side.", examples=[["average-plus", "average-minus"]]
    )
    result: dict[str, Any] = Field(
        {}, description='In Bridge: {"contract": "4SX", "declarer": 0, "tricks": 9}.'
    )
    points: list[StrictFloat] = Field([], description="By side, as a traveller's `results`.")
    as_played: StrictBool = Field(False, description="Undoes an earlier adjustment of this board.")
    reason: StrictStr = Field(
        description="Shown to everyone once the round is over.", examples=["Misinformation"]
    )
