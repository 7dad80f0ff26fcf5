from django.urls import path

from lobby.pages import views

app_name = "pages"
urlpatterns = [path("rules/<slug:key>/", views.rules, name="rules")]
