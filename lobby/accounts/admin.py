from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from lobby.accounts.models import Player
from lobby.guards import bans


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Players can be found and banned. Deleting one would leave a hole in other people's matches."""

    list_display = ["name", "id", "banned", "created_at"]
    list_filter = ["banned"]
    search_fields = ["name", "^id"]
    ordering = ["-created_at"]
    fields = ["name", "id", "banned", "created_at"]
    actions = ["ban", "unban"]

    @admin.action(description="Ban the selected players", permissions=["ban"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        players = list(queryset)
        for player in players:
            bans.ban(player)
            self.log_change(request, player, "Banned.")
        self.message_user(request, f"Players banned: {len(players)}.")

    @admin.action(description="Lift the ban on the selected players", permissions=["ban"])
    def unban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        players = list(queryset)
        for player in players:
            bans.unban(player)
            self.log_change(request, player, "Ban lifted.")
        self.message_user(request, f"Bans lifted: {len(players)}.")

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False
