"""The site's sockets."""

from django.urls import path

from lobby.api.consumers import ApiTableConsumer
from lobby.tournaments import consumers

websocket_urlpatterns = [
    path("socket/", consumers.HomeWithTournaments.as_asgi()),
    path("rooms/<slug:slug>/socket/", consumers.RoomWithTournaments.as_asgi()),
    path("t/<slug:table_id>/socket/", consumers.TableWithTournaments.as_asgi()),
    path("tournaments/<slug:tournament_id>/socket/", consumers.TournamentConsumer.as_asgi()),
    path("api/v1/tables/<slug:table_id>/socket", ApiTableConsumer.as_asgi()),
]
