"""Text that one person writes and others read: any script, on one line, with nothing that steers a page."""

from django.utils.translation import gettext as _

from games.plaintext import first_control as first_control
from games.plaintext import tidy as tidy
from lobby.core.refusals import Invalid


def clean_text(text: str, limit: int) -> str:
    """The text as it will be stored, which may be empty. Raises Invalid."""
    if len(text) > 20 * limit or len(text := tidy(text)) > limit:
        raise Invalid(_("That is too long: the limit is %(limit)s characters.") % {"limit": limit})
    if code := first_control(text):
        raise Invalid(_("Text cannot hold the control character %(code)s.") % {"code": code})
    return text
