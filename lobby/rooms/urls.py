from django.urls import path

from lobby.rooms import views

app_name = "rooms"
urlpatterns = [
    path("", views.home, name="home"),
    path("rooms/<slug:slug>/", views.room, name="room"),
    path("rooms/<slug:slug>/new/<str:way>/", views.new_table, name="new"),
]
