from typing import TYPE_CHECKING

from django.contrib import admin
from django.http import HttpRequest

from lobby.challenges.models import Challenge

if TYPE_CHECKING:
    Base = admin.ModelAdmin[Challenge]
else:
    Base = admin.ModelAdmin


@admin.register(Challenge)
class ChallengeAdmin(Base):
    """A lesson's title can be changed. Nothing here shows a card, or commentary that might name one."""

    list_display = ("id", "use", "game", "day", "title", "maker", "created_at")
    list_filter = ("use", "game")
    list_select_related = ("maker",)
    fields = ("title",)
    search_fields = ("=id", "title")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Challenge | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.partition("__")[0] in self.list_filter
