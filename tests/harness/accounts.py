"""Accounts, and browsers that sign in to them."""

from django.test import Client

from lobby.accounts import credentials
from lobby.accounts.models import Player

PASSWORD = "four of clubs"


def member(player=None, username="Asha", email=""):
    player = player or Player.objects.create(name="Member")
    credentials.register(player, username, PASSWORD, email)
    return player


def sign_in(client=None, username="Asha", password=PASSWORD, address="192.0.2.1", **more):
    typed = {"username": username, "password": password, **more}
    return (client or Client()).post("/me/sign-in/", typed, REMOTE_ADDR=address)


def twice(password):
    return {"password": password, "again": password}


def who(client):
    return client.get("/me/").wsgi_request.player
