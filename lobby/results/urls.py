from django.urls import path

from lobby.results import views

ONE = "tournaments/<slug:tournament_id>/"

app_name = "results"
urlpatterns = [
    path(f"{ONE}ranking/", views.ranking, name="ranking"),
    path(f"{ONE}boards/", views.all_travellers, name="travellers"),
    path(f"{ONE}hands/", views.hands, name="hands"),
    path(f"{ONE}scorecards/<int:entrant_id>/", views.scorecard, name="scorecard"),
    path(f"{ONE}matches/<int:round_number>/<int:number>/", views.match, name="match"),
]

# Its public name is `tournaments:traveller`.
among_tournaments = [path(f"{ONE}boards/<int:board>/", views.traveller, name="traveller")]
