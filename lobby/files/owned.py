"""A player's own imports."""

from django.db.models import QuerySet

from lobby.accounts.models import Player
from lobby.files.models import Import, Stage


def kept() -> QuerySet[Import]:
    return Import.objects.exclude(stage=Stage.DELETED)


def imports_of(player: Player | None) -> QuerySet[Import]:
    """The latest first."""
    return (kept().filter(owner=player) if player else kept().none()).order_by("-created_at", "pk")


def summary(player: Player) -> list[dict[str, str]]:
    """As JSON values. A link is a path on this site, and pasted text has an empty name."""
    return [
        {"name": each.name, "date": each.created_at.isoformat(), "link": each.get_absolute_url()}
        for each in imports_of(player)
    ]
