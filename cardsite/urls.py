from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("lobby.accounts.urls")),
    path("", include("lobby.rooms.urls")),
    path("", include("lobby.tables.urls")),
    path("", include("lobby.history.urls")),
    path("", include("lobby.pages.urls")),
    path("admin/", admin.site.urls),
]
