"""Django test clients that the site knows as a given player."""

import html
import re

from django.test import Client

from lobby.accounts.identity import SESSION_KEY


def visitor(player):
    client = Client()
    session = client.session
    session[SESSION_KEY] = player.pk
    session.save()
    return client


def words(response):
    """A page's text, without its markup and with single spaces."""
    assert response.status_code < 500
    inline_free = re.sub(r"</?bdi[^>]*>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline_free)).split())
