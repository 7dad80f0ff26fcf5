"""The size and shape of what a client may send."""

import json
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from lobby.core.refusals import Invalid, TooLarge

MAX_FRAME = 4096
MAX_BODY = 64 * 1024
MAX_URL_ENCODED = 2**20
"""Decoding such a form takes many times its size. The site's own large form is multipart."""
MAX_DEPTH = 8


def check_body(path: str, length: int, content_type: str) -> None:
    """Raise TooLarge if a request to `path` may not be this long."""
    limit = settings.UPLOAD_LIMITS.get(path, MAX_BODY)
    if "urlencoded" in content_type.lower():
        limit = min(limit, MAX_URL_ENCODED)
    if length > limit:
        raise TooLarge(_("A request may be %(limit)s KB at most.") % {"limit": limit // 1024})


def parse(text: str | None) -> dict[str, Any]:
    """A JSON object, or a Refusal that says what is wrong."""
    if text and len(text) > MAX_FRAME:
        raise TooLarge(_("A message may be %(limit)s characters at most.") % {"limit": MAX_FRAME})
    too_deep = Invalid(_("JSON may be nested %(limit)s levels deep at most.") % {"limit": MAX_DEPTH})
    try:
        message = json.loads(text or "")
    except RecursionError:
        raise too_deep from None
    except ValueError:
        message = None
    if not isinstance(message, dict):
        raise Invalid(_("A message must be a JSON object, sent as text."))
    if _deeper_than(MAX_DEPTH, message):
        raise too_deep
    return message


def _deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, each) for each in inside)
