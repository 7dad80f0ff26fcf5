"""Sentences for players, kept apart from their values so that the site can translate them."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    """A `%(name)s` template and its values. `str()` gives the English."""

    template: str
    values: tuple[tuple[str, "Text | str | int"], ...] = ()

    def render(self, translate: Callable[[str], str]) -> str:
        sentence = translate(self.template)
        if not self.values:
            return sentence
        return sentence % {
            name: value.render(translate) if isinstance(value, Text) else value for name, value in self.values
        }

    def __str__(self) -> str:
        return self.render(str)


def phrase(template: str, /, **values: Text | str | int) -> Text:
    """Make a Text. The template must be a literal, since translators' catalogues are read from the source."""
    return Text(template, tuple(values.items()))
