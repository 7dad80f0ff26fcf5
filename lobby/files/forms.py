from django import forms

from games.exchange import files
from lobby.review.pages import AgainForm


class RangeForm(AgainForm):
    """The boards to play at a table, by their places in the file."""

    first = forms.IntegerField(min_value=1, max_value=files.MAX_BOARDS)
    last = forms.IntegerField(min_value=1, max_value=files.MAX_BOARDS + 1)


class LessonForm(RangeForm):
    do = None  # type: ignore[assignment]
    title = forms.Field(required=False)
