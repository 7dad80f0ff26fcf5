"""What may be said: the one-tap phrases, and free text."""

import unicodedata

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lobby.core.plaintext import first_control, tidy
from lobby.core.refusals import Invalid

TEXT_LIMIT = 300
"""In code points. Even as escaped JSON, this many fit in a socket's frame."""

PHRASES = {
    "hello": gettext_lazy("Hello!"),
    "luck": gettext_lazy("Good luck!"),
    "well-played": gettext_lazy("Well played!"),
    "thanks": gettext_lazy("Thanks!"),
    "oops": gettext_lazy("Oops!"),
    "sorry": gettext_lazy("Sorry!"),
    "moment": gettext_lazy("One moment"),
    "good-game": gettext_lazy("Good game!"),
    "again": gettext_lazy("One more game?"),
}
REACTIONS = {
    "like": ("👍", gettext_lazy("Thumbs up")),
    "clap": ("👏", gettext_lazy("Applause")),
    "laugh": ("😄", gettext_lazy("Laughing")),
    "gasp": ("😮", gettext_lazy("Surprised")),
    "sigh": ("😢", gettext_lazy("Sad")),
    "think": ("🤔", gettext_lazy("Thinking")),
}
"""Each is a phrase too: its emoji, and what a screen reader calls its button."""
SAID = PHRASES | {key: emoji for key, (emoji, _name) in REACTIONS.items()}

# Embeddings, overrides and isolates. Pasted text carries them unseen, so they are dropped, not refused.
_DIRECTIONS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def clean_phrase(key: object) -> str:
    if not isinstance(key, str) or key not in SAID:
        raise Invalid(_("There is no such phrase."))
    return key


def clean_text(text: object) -> str:
    """The text as it will be stored: one composed line, in any script. Raises Invalid."""
    if not isinstance(text, str):
        raise Invalid(_("A message must be text."))
    too_long = Invalid(_("A chat message can have at most %(limit)s characters.") % {"limit": TEXT_LIMIT})
    if len(text) > 20 * TEXT_LIMIT:
        raise too_long
    line = tidy(text.translate(_DIRECTIONS))
    if code := first_control(line):
        raise Invalid(_("A message cannot hold the control character %(code)s.") % {"code": code})
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in line):
        raise Invalid(_("Write something first."))
    if len(line) > TEXT_LIMIT:
        raise too_long
    return line
