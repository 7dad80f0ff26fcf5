from django.urls import path

from lobby.profile import account_views, views

app_name = "accounts"
urlpatterns = [
    path("me/", views.me, name="me"),
    path("me/face/", views.face, name="face"),
    path("me/sign-up/", account_views.sign_up, name="sign_up"),
    path("me/sign-in/", account_views.sign_in, name="sign_in"),
    path("me/sign-out/", account_views.sign_out, name="sign_out"),
    path("me/password/", account_views.change_password, name="password"),
    path("me/email/", account_views.change_email, name="email"),
    path("me/forgotten/", account_views.forgotten, name="forgotten"),
    path("me/reset/<slug:player_id>/<slug:token>/", account_views.reset, name="reset"),
    path("me/data/", account_views.download, name="download"),
    path("me/delete/", account_views.delete, name="delete"),
    path("me/continue/", views.offer, name="offer"),
    path("continue/<slug:secret>/", views.arrive, name="arrive"),
]
