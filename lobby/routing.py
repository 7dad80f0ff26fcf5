"""The site's sockets."""

from django.urls import path

from lobby.api.consumers import ApiTableConsumer
from lobby.chat.consumers import RoomWithPeople, TableWithChat
from lobby.rooms.consumers import HomeConsumer

websocket_urlpatterns = [
    path("socket/", HomeConsumer.as_asgi()),
    path("rooms/<slug:slug>/socket/", RoomWithPeople.as_asgi()),
    path("t/<slug:table_id>/socket/", TableWithChat.as_asgi()),
    path("api/v1/tables/<slug:table_id>/socket", ApiTableConsumer.as_asgi()),
]
