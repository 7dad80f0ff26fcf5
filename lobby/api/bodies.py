"""What callers send. Types are strict, so true is not 1 and "1" is not 1. Unknown keys are ignored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.parser import Parser
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from games import registry
from games.protocol import Option
from lobby.core.refusals import Invalid
from lobby.guards import frames
from lobby.rooms.listings import open_rooms
from lobby.rooms.models import Room
from lobby.tables.seats.options import offered


class GuardedParser(Parser):
    """Reads a body as JSON whatever its Content-Type says, within the limits that sockets have."""

    def parse_body(self, request: HttpRequest) -> Any:
        try:
            text = request.body.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Invalid(_("A request's body must be JSON in UTF-8.")) from None
        return None if text.strip() in ("", "null") else frames.parse(text)


@dataclass(frozen=True)
class LazySchema:
    """A field's JSON schema, made only when the OpenAPI description is asked for: it may load every game."""

    make: Callable[[], dict[str, Any]]

    def __get_pydantic_json_schema__(self, *_schema_and_handler: object) -> dict[str, Any]:
        return self.make()


def options_schema(options: Iterable[Option]) -> dict[str, Any]:
    choices: dict[str, dict[str, object]] = {}
    for option in options:
        # By spelling, since True == 1 and two games may use one key.
        choices.setdefault(option.key, {}).update((repr(value), value) for value, _label in option.choices)
    properties = {key: {"enum": list(values.values())} for key, values in choices.items()}
    return {"type": "object", "properties": properties}


def _table_options() -> dict[str, Any]:
    return options_schema(option for game in registry.GAMES.values() for option in offered(game))


GameKey = Annotated[StrictStr, LazySchema(lambda: {"type": "string", "enum": list(registry.GAMES)})]
TableOptions = Annotated[dict[str, Any], LazySchema(_table_options)]


def room_for(game: str) -> Room:
    """The game's first room. Raises Invalid."""
    key = game.strip().lower()
    room = open_rooms().filter(game=key).first() if key in registry.GAMES else None
    if room is None:
        games = ", ".join(dict.fromkeys(room.game for room in open_rooms()))
        raise Invalid(_("The game must be one of: %(games)s.") % {"games": games})
    return room


class Name(BaseModel):
    name: StrictStr = Field(examples=["Asha"])


class NewTable(BaseModel):
    game: GameKey
    public: StrictBool = Field(True, description="False makes a table that only its link leads to.")
    options: TableOptions | None = Field(
        None, description="`GET /games` lists each game's; all have defaults."
    )


class AnySeat(BaseModel):
    seat: StrictInt | None = Field(None, description="Left out, the first free seat.", examples=[2])


class Start(BaseModel):
    computers: StrictBool = Field(True, description="False shrinks the table to those who are seated.")


class OneSeat(BaseModel):
    seat: StrictInt = Field(examples=[2])


class Move(BaseModel):
    version: StrictInt = Field(description="The table's version when the move was chosen.", examples=[1])
    action: StrictStr = Field(description="One of `legal`, or made from one of `choices`.", examples=["SA"])
    alert: StrictStr | None = Field(None, description="Explains this call to the opponents.", examples=[None])


class Explanation(BaseModel):
    deal: StrictInt = Field(description="The table's `view.deal`.")
    position: StrictInt = Field(description="Of the call among the deal's actions, from 0.")
    text: StrictStr = ""


class Randomness(BaseModel):
    hash: StrictStr = Field(description="The table's `view.next_hash`.")
    randomness: StrictStr = Field(description="32 hexadecimal digits in lower case.")


class Switch(BaseModel):
    on: StrictBool = True


class AtVersion(BaseModel):
    version: StrictInt = Field(description="The table's version when this was decided on.", examples=[1])


class Agreement(BaseModel):
    agree: StrictBool
