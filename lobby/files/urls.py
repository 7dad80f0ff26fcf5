from django.urls import path

from lobby.files import downloads, views

ONE = "imports/<slug:import_id>/"

app_name = "files"
urlpatterns = [
    path("imports/", views.new, name="new"),
    path(ONE, views.imported, name="import"),
    path(f"{ONE}play/", views.play, name="play"),
    path(f"{ONE}lesson/", views.lesson, name="lesson"),
    path(f"{ONE}tournament/", views.tournament, name="tournament"),
    path(f"{ONE}delete/", views.delete, name="delete"),
    path(f"{ONE}<int:ordinal>/", views.board, name="board"),
    path(f"{ONE}matches/<int:number>/", views.team_match, name="match"),
    path(f"{ONE}original", downloads.original, name="original"),
    path(f"{ONE}deals.<slug:extension>", downloads.imported, name="import-file"),
    path(f"{ONE}<int:ordinal>/deal.<slug:extension>", downloads.board, name="board-file"),
    path("matches/<slug:table_id>/deals.<slug:extension>", downloads.match, name="match-file"),
    path("matches/<slug:table_id>/<int:number>/deal.<slug:extension>", downloads.match, name="deal-file"),
    path("tournaments/<slug:tournament_id>/deals.<slug:extension>", downloads.tournament, name="event-file"),
]
