"""The site's sockets. A page's own consumer comes last among the bases, after what other apps add to it."""

from django.urls import path

from lobby.api.consumers import ApiTableConsumer
from lobby.chat.consumers import RoomWithPeople, TableWithChat
from lobby.rooms.consumers import HomeConsumer, RoomConsumer
from lobby.tables.consumers import TableConsumer
from lobby.tournaments.consumers import (
    HomeWithTournaments,
    RoomWithTournaments,
    Summoned,
    TableWithOutlook,
    TournamentConsumer,
)
from lobby.tournaments.directing.consumers import FloorConsumer, TableWithDirector


class HomeSocket(Summoned, HomeWithTournaments, HomeConsumer):
    pass


class RoomSocket(Summoned, RoomWithTournaments, RoomWithPeople, RoomConsumer):
    pass


class TableSocket(Summoned, TableWithOutlook, TableWithDirector, TableWithChat, TableConsumer):
    pass


websocket_urlpatterns = [
    path("socket/", HomeSocket.as_asgi()),
    path("rooms/<slug:slug>/socket/", RoomSocket.as_asgi()),
    path("t/<slug:table_id>/socket/", TableSocket.as_asgi()),
    path("tournaments/<slug:tournament_id>/socket/", TournamentConsumer.as_asgi()),
    path("tournaments/<slug:tournament_id>/live/socket/", FloorConsumer.as_asgi()),
    path("api/v1/tables/<slug:table_id>/socket", ApiTableConsumer.as_asgi()),
]
