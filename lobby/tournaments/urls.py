from django.urls import path, re_path

from lobby.tournaments import actions, buttons, views
from lobby.tournaments.directing import views as directing

ONE = "tournaments/<slug:tournament_id>/"

app_name = "tournaments"
urlpatterns = [
    path("rooms/<slug:slug>/tournaments/new/", actions.create, name="new"),
    re_path(
        r"^rooms/(?P<slug>[-a-zA-Z0-9_]+)/tournaments/(?P<key>mine|running|upcoming|finished)/$",
        views.shelf,
        name="shelf",
    ),
    path(ONE, views.tournament, name="tournament"),
    path(f"{ONE}results.csv", views.results, name="results"),
    path(f"{ONE}share/<slug:whom>/", views.share, name="share"),
    path(f"{ONE}edit/", actions.edit, name="edit"),
    path(f"{ONE}entrants/<int:entrant_id>/", actions.entrant, name="entrant"),
    path(f"{ONE}invitations/<slug:code>/", actions.invitation, name="invitation"),
    path(f"{ONE}live/", directing.live, name="live"),
    path(f"{ONE}arrange/", directing.arrange, name="arrange"),
    path(f"{ONE}team/", directing.team, name="team"),
    path(f"{ONE}ruling/", directing.ruling, name="ruling"),
    path(f"{ONE}<slug:verb>/", buttons.command, name="command"),
]
