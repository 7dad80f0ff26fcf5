from django.urls import path

from lobby.series import actions, buttons, views

ONE = "series/<slug:series_id>/"

app_name = "series"
urlpatterns = [
    path("tournaments/<slug:tournament_id>/again/", actions.again, name="again"),
    path("tournaments/<slug:tournament_id>/series/", actions.create, name="new"),
    path("series/", views.index, name="index"),
    path(ONE, views.series, name="series"),
    path(f"{ONE}seasons/<int:number>/", views.series, name="season"),
    path(f"{ONE}programme/", views.programme, name="programme"),
    path(f"{ONE}share/", views.share, name="share"),
    path(f"{ONE}edit/", actions.edit, name="edit"),
    path(f"{ONE}extra/", actions.extra, name="extra"),
    path(f"{ONE}invitations/<slug:code>/", actions.invitation, name="invitation"),
    path(f"{ONE}<slug:verb>/", buttons.command, name="command"),
]
