from django.urls import path

from lobby.records import views

app_name = "records"
urlpatterns = [
    path("players/<slug:player_id>/", views.match_list, name="profile"),
]
