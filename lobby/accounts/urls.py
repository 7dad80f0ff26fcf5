from django.urls import path

from lobby.accounts import views

app_name = "accounts"
urlpatterns = [
    path("me/", views.me, name="me"),
    path("me/continue/", views.offer, name="offer"),
    path("continue/<slug:secret>/", views.arrive, name="arrive"),
]
