from typing import Any

from django import template
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _

from lobby.accounts.identity import current_player_id
from lobby.series.calendars import Weekly
from lobby.series.models import Series
from lobby.tournaments.models import Tournament

register = template.Library()


@register.inclusion_tag("series/panel.html", takes_context=True)
def series_panel(context: template.RequestContext, tournament: Tournament) -> dict[str, Any]:
    viewer = current_player_id(context.request)
    return {
        "tournament": tournament,
        "series": Series.objects.filter(fixtures=tournament.pk).first(),
        "organiser": tournament.is_organised_by(viewer),
    }


@register.filter
def every_week(weekly: Weekly) -> str:
    return _("Every %(day)s at %(time)s (%(zone)s)") % {
        "day": WEEKDAYS[weekly.weekday],
        "time": weekly.time.strftime("%H:%M"),
        "zone": weekly.zone.replace("_", " "),
    }
