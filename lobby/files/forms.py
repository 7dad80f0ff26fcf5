from django import forms

from games import files


class RangeForm(forms.Form):
    """The boards to play at a table, by their places in the file."""

    first = forms.IntegerField(min_value=1, max_value=files.MAX_BOARDS)
    last = forms.IntegerField(min_value=1, max_value=files.MAX_BOARDS + 1)
    seat = forms.IntegerField(required=False)
    do = forms.ChoiceField(choices=[("computer", "computer"), ("friends", "friends")])
