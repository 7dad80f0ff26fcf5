from django.urls import path, re_path

from lobby.rooms import views

app_name = "rooms"
urlpatterns = [
    path("", views.home, name="home"),
    path("tables/", views.my_tables, name="mine"),
    path("rooms/<slug:slug>/", views.room, name="room"),
    re_path(
        r"^rooms/(?P<slug>[-a-zA-Z0-9_]+)/new/(?P<way>computer|friends|listed)/$", views.new_table, name="new"
    ),
]
