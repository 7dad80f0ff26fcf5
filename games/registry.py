"""The games that the site offers."""

from games.bridge.game import Bridge
from games.callbreak.game import CallBreak
from games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {}


class UnknownGame(LookupError):
    """No game has this key. The text lists those that exist."""


def register(game: AnyGame) -> None:
    """Offer `game` under its key, in place of any game that had that key."""
    GAMES[game.key] = game


def get(key: str) -> AnyGame:
    if key not in GAMES:
        raise UnknownGame(f"there is no game {key[:40]!r}; the games are {', '.join(GAMES)}")
    return GAMES[key]


register(Bridge())
register(CallBreak())
