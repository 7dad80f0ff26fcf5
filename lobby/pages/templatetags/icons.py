from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    """A decorative icon from static/site/icons.svg, in the colour and size of the text around it."""
    return _icon(name)


@register.simple_tag
def face(name: str) -> str:
    """A player's picture. Their name is always beside it."""
    return format_html(
        '<img src="{}" alt="" width="32" height="32" loading="lazy">', static(f"faces/{name}.svg")
    )


@cache
def _icon(name: str) -> str:
    sprite = static("site/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)
