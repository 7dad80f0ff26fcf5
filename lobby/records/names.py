"""Finding players by the start of a name, in any letter case."""

from typing import Any

from django.db.models import Exists, OuterRef

from lobby.accounts.models import Player
from lobby.records.models import Encounter, Name, Result

MOST = 10


def key_of(name: str) -> str:
    """In hexadecimal, so that the names with one beginning are a range of the index in any collation."""
    return name.casefold().encode(errors="replace").hex()


def remember(instance: Player, update_fields: frozenset[str] | None = None, **_signal: Any) -> None:
    if update_fields is None or "name" in update_fields:
        row = Name(player=instance, key=key_of(instance.name))
        Name.objects.bulk_create(
            [row], update_conflicts=True, update_fields=["key"], unique_fields=["player"]
        )


def find(text: str, met_by: str | None = None) -> list[Player]:
    """Among those who have played at a listed table, or else with `met_by`. A whole name beats a part."""
    key = key_of(text)
    known = (
        Encounter.objects.filter(player=met_by, other=OuterRef("pk"))
        if met_by
        else Result.objects.filter(player=OuterRef("pk"), listed=True)
    )
    names = Name.objects.filter(Exists(known), key__gte=key, key__lt=f"{key}g").select_related("player")
    found = list(names.order_by("key", "pk")[:MOST])
    return [name.player for name in [name for name in found if name.key == key] or found]
