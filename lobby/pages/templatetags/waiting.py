"""What tables/waiting.html needs beyond its screen."""

from django import template
from django.conf import settings
from django.utils.html import format_html

from lobby.tables.screen import SeatTile

register = template.Library()


@register.simple_tag
def site_addresses() -> str:
    """Attributes from which static/site/invite.js makes a link that other devices can open."""
    return format_html('data-site-url="{}" data-lan-address="{}"', settings.SITE_URL, settings.LAN_ADDRESS)


@register.filter
def partners(seat: SeatTile, seats: tuple[SeatTile, ...]) -> list[SeatTile]:
    return [other for other in seats if other.side == seat.side and other.number != seat.number]
