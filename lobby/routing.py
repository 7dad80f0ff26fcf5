"""The site's sockets."""

from django.urls import path

from lobby.rooms.consumers import HomeConsumer, RoomConsumer
from lobby.tables.consumers import TableConsumer

websocket_urlpatterns = [
    path("socket/", HomeConsumer.as_asgi()),
    path("rooms/<slug:slug>/socket/", RoomConsumer.as_asgi()),
    path("t/<slug:table_id>/socket/", TableConsumer.as_asgi()),
]
