from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext

from games.protocol import AnyGame, Option, Options, seat_counts
from lobby.accounts.names import clean_name
from lobby.core.fields import refusing_the_field
from lobby.tables.seats.options import offered


def _spelling(value: object) -> str:
    return "none" if value is None else str(value)


def seats_asked(game: AnyGame, query: Mapping[str, Any]) -> int | None:
    """The size of table that an address asks for, if the game has a choice of sizes and that is one."""
    counts = seat_counts(game)
    return next((n for n in counts if str(n) == query.get("seats")), None) if len(counts) > 1 else None


def _usual(game: AnyGame, option: Option, last: Options) -> object:
    """Each way of playing has a clock of its own, which is no sign of the host's taste."""
    value = last.get(option.key, option.default)
    unchosen = option.key == "clock" and value in (None, game.default_clock)
    return option.default if unchosen or value not in dict(option.choices) else value


class TableForm(forms.Form):
    """The options of a new table, and a newcomer's name. What is left out is as at the `last` table."""

    name = forms.Field(required=False)

    def __init__(
        self, game: AnyGame, data: Any = None, *, alone: bool, seats: int | None = None, last: Options
    ) -> None:
        self.offered = sorted(offered(game, alone=alone), key=lambda option: option.key != "seats")
        defaults = {option.key: _spelling(_usual(game, option, last)) for option in self.offered}
        if seats:
            defaults["seats"] = str(seats)
        given = None if data is None else defaults | dict(data.items())
        super().__init__(given, initial=defaults)
        for option in self.offered:
            self.fields[option.key] = forms.ChoiceField(
                label=option.label.render(gettext),
                choices=[(_spelling(value), label.render(gettext)) for value, label in option.choices],
                widget=forms.RadioSelect,
            )

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"] or ""
        with refusing_the_field():
            return clean_name(typed) if typed.strip() else ""

    def option_fields(self) -> list[forms.BoundField]:
        return [self[option.key] for option in self.offered]

    def has_house_rules(self) -> bool:
        return any(option.house_rule for option in self.offered)

    def options(self) -> Options:
        """The choices of a valid form, as the game's own values."""
        return {
            option.key: value
            for option in self.offered
            for value, _label in option.choices
            if _spelling(value) == self.cleaned_data[option.key]
        }
