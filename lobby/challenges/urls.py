from django.urls import path

from lobby.challenges import views

ONE = "challenges/<slug:challenge_id>/"

app_name = "challenges"
urlpatterns = [
    path("challenges/", views.mine, name="mine"),
    path("daily/<slug:game>/", views.daily, name="daily"),
    path("daily/<slug:game>/<slug:day>/", views.daily, name="daily"),
    path(ONE, views.challenge, name="challenge"),
    path(f"{ONE}play/", views.play, name="play"),
    path(f"{ONE}<slug:attempt_id>/", views.attempt, name="attempt"),
    path(f"{ONE}<slug:attempt_id>/<int:number>/", views.deal, name="deal"),
    path("matches/<slug:table_id>/challenge/", views.from_match, name="from-match"),
]
