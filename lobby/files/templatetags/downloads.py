from django import template
from django.urls import reverse

from games.protocol import AnyGame
from lobby.files.attachments import shared_formats

register = template.Library()


@register.inclusion_tag("files/downloads.html")
def downloads(games: AnyGame | list[AnyGame], route: str, *args: object) -> dict[str, object]:
    """A link for each format. `route` takes `args`, and then the extension."""
    formats = shared_formats(games if isinstance(games, list) else [games])
    return {"links": [(each.name, reverse(route, args=[*args, each.extension])) for each in formats]}
