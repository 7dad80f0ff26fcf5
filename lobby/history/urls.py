from django.urls import path

from lobby.history import views
from lobby.records.views import match_list

app_name = "history"
urlpatterns = [
    path("matches/", match_list, name="list"),
    path("matches/<slug:table_id>/", views.match, name="match"),
    path("matches/<slug:table_id>/<int:number>/", views.deal, name="deal"),
]
