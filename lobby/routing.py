"""The site's sockets."""

from django.urls import path

from lobby.tables.consumers import TableConsumer

websocket_urlpatterns = [
    path("t/<slug:table_id>/socket/", TableConsumer.as_asgi()),
]
