from typing import TYPE_CHECKING

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from lobby.chat import messages
from lobby.chat.models import Message

if TYPE_CHECKING:
    Base = admin.ModelAdmin[Message]
else:
    Base = admin.ModelAdmin


@admin.register(Message)
class MessageAdmin(Base):
    """Messages can be found and deleted, but nobody can put words in a player's mouth."""

    list_display = ("__str__", "author", "table", "spectator", "created_at")
    list_select_related = ("author", "table")
    search_fields = ("text", "author__name", "=table__id")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Message | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Message) -> None:
        messages.remove(Message.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Message]) -> None:
        messages.remove(queryset)
