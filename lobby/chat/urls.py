from django.urls import path

from lobby.chat import views

app_name = "chat"
urlpatterns = [path("chat/<str:table_id>/", views.say, name="say")]
