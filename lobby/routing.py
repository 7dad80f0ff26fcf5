"""The site's sockets."""

from django.urls import path

from lobby.chat.consumers import RoomWithPeople, TableWithChat
from lobby.rooms.consumers import HomeConsumer

websocket_urlpatterns = [
    path("socket/", HomeConsumer.as_asgi()),
    path("rooms/<slug:slug>/socket/", RoomWithPeople.as_asgi()),
    path("t/<slug:table_id>/socket/", TableWithChat.as_asgi()),
]
