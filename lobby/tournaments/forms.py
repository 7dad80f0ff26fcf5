"""The form that creates a tournament or edits one, and the one that adjusts a score."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django import forms
from django.utils.translation import gettext as _

from games.protocol import AnyGame
from lobby.accounts.names import clean_name
from lobby.core.fields import refusing_the_field
from lobby.core.refusals import Invalid, Refusal
from lobby.tables.play.boards import Board
from lobby.tournaments import organising, plans
from lobby.tournaments.models import Format, Timing, Tournament
from lobby.tournaments.plans import BadPlan, Plan

TYPED_TIME = "%Y-%m-%dT%H:%M"


class PlanForm(forms.Form):
    """Whatever is left out takes its default. Once valid, it has a `plan` that `plans.checked` accepts."""

    plan: Plan

    def __init__(
        self,
        game: AnyGame,
        data: Any = None,
        *,
        editing: Tournament | None = None,
        cards: Sequence[Board] = (),
    ) -> None:
        """`cards` are a new duplicate's set boards. Raises Invalid if the game has no such tournament."""
        self.game, self.usual = game, plans.usual_format(game)
        if cards:
            plans.require_format(game, Format.DUPLICATE)
        self.offered = {each: plans.offered(game, each) for each in plans.formats(game)}
        shown = _settings(editing) if editing else _fitting(game, cards) if cards else {}
        format = str((data or shown).get("format"))
        initial = {
            "format": self.usual,
            "rounds": str(plans.USUAL_ROUNDS),
            "scored_by": game.comparisons[0].key,
            "round_robin": "0",
            "timing": Timing.STRICT.value,
            "round_minutes": "",
            "organisers_watch": "0",
            "listed": "1",
            "start": "organiser",
            "zone": "UTC",
            **{each.key: str(each.default) for each in self.offered.get(format, self.offered[self.usual])},
            **shown,
        }
        given = None if data is None else initial | dict(data.items())
        super().__init__(given, initial=initial | {"playing": "1"})
        for name in (*initial, "name", "player", "starts_at", "playing"):
            self.fields[name] = forms.Field(required=False)

    def option_fields(self) -> list[dict[str, Any]]:
        """Every format's choices, each with the formats that offer it and those that default to it."""
        rows = []
        for options in zip(*self.offered.values(), strict=True):
            by_format = dict(zip(self.offered, options, strict=True))
            widest = max(options, key=lambda option: len(option.choices))
            choices = [
                {
                    "value": str(value),
                    "label": label,
                    "formats": [key for key, each in by_format.items() if value in dict(each.choices)],
                    "default_in": [key for key, each in by_format.items() if value == each.default],
                }
                for value, label in widest.choices
            ]
            rows.append({"field": self[widest.key], "label": widest.label, "choices": choices})
        return rows

    def clean_player(self) -> str:
        typed = self.cleaned_data["player"] or ""
        with refusing_the_field():
            return clean_name(typed) if typed.strip() else ""

    def clean(self) -> None:
        typed = self.data
        parts = {
            "name": typed.get("name", ""),
            "format": typed["format"],
            "rounds": _whole_number(typed["rounds"]),
            "options": self._options(),
            "scored_by": typed["scored_by"],
            "public": typed["listed"] != "0",
            "starts_at": self._start(),
            "timing": typed["timing"],
            "round_minutes": _whole_number(typed["round_minutes"])
            if typed["round_minutes"].strip()
            else None,
            "organisers_watch": typed["organisers_watch"] == "1",
            "round_robin": typed["round_robin"] == "1",
        }
        self.plan = Plan(**parts)
        # The check stops at one fault. Each is set aside in turn, so that all are shown at once.
        harmless = vars(Plan("-", self.usual))
        while True:
            try:
                plans.checked(self.game, Plan(**parts))
            except BadPlan as fault:
                self.refuse(fault)
                parts[fault.field_name] = harmless[fault.field_name]
            else:
                return

    def refuse(self, refusal: Refusal) -> None:
        name = refusal.field_name if isinstance(refusal, BadPlan) else None
        self.add_error(name if name in self.fields else None, str(refusal))

    def _options(self) -> dict[str, Any]:
        chosen = {}
        for option in self.offered.get(self.data["format"], ()):
            values = {str(value): value for value, _label in option.choices}
            if self.data[option.key] in values:
                chosen[option.key] = values[self.data[option.key]]
            else:
                self.add_error(option.key, _("This format does not offer that. Choose another."))
        return chosen

    def _start(self) -> datetime | None:
        if self.data["start"] != "time":
            return None
        try:
            return _instant(self.data.get("starts_at", ""), self.data["zone"])
        except Invalid as refusal:
            self.add_error("starts_at", str(refusal))
            return None


def _whole_number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        return 0


def _instant(typed: str, zone_name: str) -> datetime:
    """Of an hour that the clocks repeat, this is the first."""
    try:
        zone = ZoneInfo(zone_name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Invalid(_("This site does not know your device’s time zone.")) from None
    try:
        wall = datetime.fromisoformat(typed).replace(tzinfo=None)
        instant = wall.replace(tzinfo=zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Invalid(_("Give a date and a time.")) from None
    if instant.astimezone(zone).replace(tzinfo=None) != wall:
        raise Invalid(_("The clocks go forward then, so there is no such time."))
    return instant


def _fitting(game: AnyGame, cards: Sequence[Board]) -> dict[str, str]:
    """The usual duplicate, shortened to the set boards that there are, and with the options of the first."""
    available, (_number, first) = len(cards), cards[0]
    fixed = {*game.duplicate_options, *(option.key for option in game.options if option.needs_shuffles)}
    own = {key: str(value) for key, value in first.options.items() if key not in fixed}
    [option] = (each for each in plans.offered(game, Format.DUPLICATE) if each.key == "deals")
    lengths = [int(count or 0) for count, _label in option.choices]
    longest = min(available, int(option.default or 0))
    deals = max((count for count in lengths if count <= longest), default=min(lengths))
    rounds = max(1, min(plans.USUAL_ROUNDS, available // deals))
    return own | {"format": Format.DUPLICATE.value, "deals": str(deals), "rounds": str(rounds)}


def _settings(tournament: Tournament) -> dict[str, str]:
    """The time is in UTC, and the page's script moves it to the reader's zone."""
    settings = {
        "name": tournament.name,
        "format": tournament.format,
        "rounds": tournament.rounds or plans.USUAL_ROUNDS,
        "scored_by": tournament.scored_by or tournament.rules.comparisons[0].key,
        "listed": int(tournament.public),
        "timing": tournament.timing,
        "round_minutes": tournament.round_minutes or "",
        "organisers_watch": int(tournament.organisers_watch),
        "round_robin": int(tournament.round_robin),
        **tournament.options,
    }
    if tournament.starts_at:
        settings |= {"start": "time", "starts_at": tournament.starts_at.astimezone(UTC).strftime(TYPED_TIME)}
    return {name: str(value) for name, value in settings.items()}


class AdjustmentForm(forms.Form):
    amount = forms.Field(required=False)
    reason = forms.Field(required=False)

    def clean_amount(self) -> float:
        try:
            amount = float((self.cleaned_data["amount"] or "").replace("−", "-"))
        except ValueError:
            amount = 0
        with refusing_the_field():
            return organising.clean_amount(amount)

    def clean_reason(self) -> str:
        with refusing_the_field():
            return organising.clean_reason(self.cleaned_data["reason"] or "")
