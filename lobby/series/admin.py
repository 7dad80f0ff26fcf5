"""A series can be found, and deleted. Its tournaments stay."""

from django.contrib import admin
from django.http import HttpRequest

from lobby.series.models import Series


@admin.register(Series)
class SeriesAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = fields = ("name", "room", "public", "repeats_at", "stopped", "created_at")
    search_fields = ["^id", "name"]
    ordering = ["-created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Series | None = None) -> bool:
        """A form would write to the row without the series' lock."""
        return False
