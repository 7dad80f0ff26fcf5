"""How often a password may be tried. Every try is counted before it is checked, so racing gains nothing.

A username has one allowance for each network and a larger one for all together, so it takes many networks to
shut its owner out. Even then, a browser that has signed in before has an allowance of its own.
"""

import hashlib

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.text import phrase
from lobby import ids
from lobby.guards.limits import HOUR, MINUTE, Rate, network_of, spend

PERIOD = 5 * MINUTE
_TOO_MANY = phrase("Too many tries at this password.")
NETWORK = Rate("sign-ins", 200, PERIOD, phrase("Too many sign-ins from your network."))
FROM_ONE_PLACE = Rate("tries", 10, PERIOD, _TOO_MANY)
FROM_ANYWHERE = Rate("all-tries", 50, PERIOD, _TOO_MANY)
SIGN_UPS = Rate("sign-ups", 200, HOUR, phrase("Too many new accounts from your network in one hour."))

PLAYERS, OPERATORS = "cardsite_known", "cardsite_known_operator"
"""The two sets of usernames, each named for the cookie that marks a browser as known."""


def network(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


def digest(text: str) -> str:
    """What was typed stays out of the counts, since it is sometimes a password."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def count(request: HttpRequest, realm: str, key: str) -> None:
    """One try at a password, whether or not the username exists. Raises TooMany."""
    who = digest(f"{realm}:{key}")
    if browser := request.get_signed_cookie(realm, None, salt=who, max_age=settings.SESSION_COOKIE_AGE):
        spend(FROM_ONE_PLACE, f"{who}:{browser}")
        return
    spend(NETWORK, network(request))
    spend(FROM_ONE_PLACE, f"{who}:{network(request)}")
    spend(FROM_ANYWHERE, who)


def remember(response: HttpResponse, realm: str, key: str) -> HttpResponse:
    response.set_signed_cookie(
        realm,
        ids.new_id(),
        salt=digest(f"{realm}:{key}"),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
