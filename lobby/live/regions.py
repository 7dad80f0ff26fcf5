"""Sending only the parts of a page that changed.

    {% region "hand" cards=view.hand %}<div id="hand">…</div>{% endregion %}

A region's body sees only the values passed to it, so equal values mean equal HTML. It is one element with
that id. Regions do not nest, and the same ones are present for as long as the page's layout is the same.
"""

import re
from collections.abc import Hashable
from typing import Any

from django.template.loader import render_to_string

PAINTER = "_painter"
OPENING_TAG = re.compile(r"<[a-z][a-z0-9]*")
INDENTATION = re.compile(r"\n\s+")


def fragment(html: str) -> str:
    """Mark an element so that htmx morphs it into the one with the same id."""
    return OPENING_TAG.sub(r'\g<0> hx-swap-oob="morph"', INDENTATION.sub("\n", html.strip()), count=1)


class Painter:
    """Remembers what one browser has been sent."""

    def __init__(self, template_name: str) -> None:
        self.template_name = template_name
        self.layout: Hashable = None
        self.shown: dict[str, dict[str, Any]] = {}
        self.changes: list[str] | None = None
        """Collects changed regions; None while the whole template is being drawn."""

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self.shown = {}

    def frame(self, context: dict[str, Any], layout: Hashable = None) -> str:
        """The HTML that brings the browser up to date: empty when it already is."""
        if layout != self.layout:
            self.layout = layout
            self.forget()
        self.changes = [] if self.shown else None
        html = render_to_string(self.template_name, {**context, PAINTER: self})
        return fragment(html) if self.changes is None else "".join(map(fragment, self.changes))
