"""Names and addresses, for the pages around the table."""

from django import template
from django.http import HttpRequest
from django.utils import translation
from django.utils.html import format_html

from games import registry
from games.protocol import About
from lobby.accounts.renaming import FACES
from lobby.core.links import link_to

register = template.Library()
register.simple_tag(lambda: FACES.items(), name="faces")


@register.simple_tag
def second_name(about: About) -> str:
    """A game's name in Nepali on an English page, and in English on any other. Nothing, if it is the same."""
    language = "ne" if translation.get_language() == "en" else "en"
    with translation.override(language):
        name = about.name.render(translation.gettext)
    if name == about.name.render(translation.gettext):
        return ""
    return format_html('<span class="second-name" lang="{}">{}</span>', language, name)


@register.filter
def game_name(key: str) -> str:
    return registry.catalogue()[key].name.render(translation.gettext)


@register.filter
def absolute(path: str, request: HttpRequest) -> str:
    """The address at which another device finds this path."""
    return link_to(request, path).url
