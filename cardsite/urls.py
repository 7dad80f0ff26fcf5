from django.contrib import admin
from django.urls import include, path

from lobby.pages import language
from lobby.results import urls as results
from lobby.tournaments import urls as tournaments

urlpatterns = [
    path("", include("lobby.profile.urls")),
    path("", include("lobby.rooms.urls")),
    path("", include("lobby.tables.urls")),
    # These two come first, since a tournament's buttons take any last word.
    path("", include("lobby.series.urls")),
    path("", include("lobby.results.urls")),
    path("", include(([*results.among_tournaments, *tournaments.urlpatterns], tournaments.app_name))),
    path("", include("lobby.chat.urls")),
    path("", include("lobby.history.urls")),
    path("", include("lobby.challenges.urls")),
    path("", include("lobby.records.urls")),
    path("", include("lobby.files.urls")),
    path("", include("lobby.pages.urls")),
    path("", include("lobby.api.urls")),
    path("language/", language.choose, name="language"),
    path("admin/", admin.site.urls),
]
