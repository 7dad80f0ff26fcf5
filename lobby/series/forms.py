"""The form that makes a series, or edits one."""

from datetime import time
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from lobby.core.fields import refusing_the_field
from lobby.series import organising
from lobby.series.calendars import Weekly
from lobby.series.organising import Settings
from lobby.tournaments.models import Tournament


class SeriesForm(forms.Form):
    """Whatever is left out stays as it is `shown`. Once valid, it has the `chosen` settings."""

    chosen: Settings

    def __init__(self, data: Any, shown: Settings, offered: Weekly, like: Tournament) -> None:
        """`offered` is the time to suggest, and `like` the tournament that the next will copy."""
        self.shown, self.like = shown, like
        initial = {
            "name": shown.name,
            "best": str(shown.best),
            "measure": shown.measure,
            "listed": str(int(shown.public)),
            "repeat": "weekly" if shown.weekly else "never",
            "weekday": str(offered.weekday),
            "time": offered.time.strftime("%H:%M"),
            "zone": offered.zone,
        }
        super().__init__(None if data is None else initial | dict(data.items()), initial=initial)
        self.fields = {name: forms.Field(required=False) for name in initial}

    @property
    def repeats(self) -> bool:
        return bool(self.data["repeat"] == "weekly")

    def clean_name(self) -> str:
        with refusing_the_field():
            return organising.clean_name(self.data["name"])

    def clean_best(self) -> int:
        typed = self.data["best"].strip()
        with refusing_the_field():
            return organising.clean_best(int(typed) if typed.isdecimal() and len(typed) < 9 else 0)

    def clean_measure(self) -> str:
        if self.data["measure"] == self.shown.measure:
            return self.shown.measure
        with refusing_the_field():
            return organising.clean_measure(self.data["measure"], self.like)

    def clean_weekday(self) -> int | None:
        if self.repeats and self.data["weekday"] not in map(str, range(7)):
            raise forms.ValidationError(_("Choose a day of the week."))
        return int(self.data["weekday"]) if self.repeats else None

    def clean_time(self) -> time | None:
        field = forms.TimeField(error_messages=dict.fromkeys(("required", "invalid"), _("Give a time.")))
        return field.clean(self.data["time"]).replace(second=0, microsecond=0) if self.repeats else None

    def clean_zone(self) -> str:
        with refusing_the_field():
            return organising.clean_zone(self.data["zone"].strip().replace(" ", "_")) if self.repeats else ""

    def clean(self) -> None:
        if not self.errors:
            got = self.cleaned_data
            weekly = Weekly(got["weekday"], got["time"], got["zone"]) if self.repeats else None
            self.chosen = Settings(got["name"], got["best"], got["measure"], got["listed"] != "0", weekly)
