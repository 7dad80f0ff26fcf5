"""A player's own imports."""

import zlib

from django.db.models import QuerySet
from django.urls import reverse

from lobby import ids
from lobby.accounts.models import Player
from lobby.files.models import Import, Stage, Upload


def kept() -> QuerySet[Import]:
    return Import.objects.exclude(stage=Stage.DELETED)


def imports_of(player: Player | None) -> QuerySet[Import]:
    """The latest first."""
    return (kept().filter(owner=player) if player else kept().none()).order_by("-created_at", "pk")


def pasted_text(player: Player | None, import_id: str) -> str:
    """Of an unreadable paste of their own, and otherwise empty."""
    pastes = Upload.objects.filter(source__in=imports_of(player).filter(name="", good=0))
    upload = pastes.filter(pk=import_id).first() if ids.is_id(import_id) else None
    return zlib.decompress(upload.compressed).decode(errors="replace") if upload else ""


def summary(source: Import) -> dict[str, str]:
    """As JSON values. A link is a path on this site, and pasted text has an empty name."""
    about = {"name": source.title, "date": source.created_at.isoformat(), "link": source.get_absolute_url()}
    text = {"text": pasted_text(source.owner, source.pk)} if source.is_unreadable_paste else {}
    original = reverse("files:original", args=[source.pk]) if source.has_original else ""
    return about | {"stage": source.stage, "original": original} | text
