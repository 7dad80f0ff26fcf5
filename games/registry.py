"""The games that the site offers. A game's code is loaded when it is first asked for."""

from collections import UserDict
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from games.protocol import About, AnyGame, default_options, seat_counts


class UnknownGame(LookupError):
    """No game has this key. The text lists those that exist."""


@dataclass(frozen=True)
class _Unloaded:
    about: About
    class_name: str


class _Games(UserDict[str, AnyGame]):
    """Listing or testing keys loads nothing."""

    data: dict[str, Any]

    def __getitem__(self, key: str) -> AnyGame:
        game = self.data[key]
        if type(game) is _Unloaded:
            game = self.data[key] = getattr(import_module(f"games.{key}.game"), game.class_name)()
        return game  # type: ignore[no-any-return]


GAMES = _Games()


def register(game: AnyGame) -> None:
    """Offer `game` under its key, in place of any game that had that key."""
    GAMES[game.key] = game


def get(key: str) -> AnyGame:
    if key not in GAMES.data:
        raise UnknownGame(f"there is no game {key[:40]!r}; the games are {', '.join(GAMES)}")
    return GAMES[key]


def catalogue() -> dict[str, About]:
    """Every game by its key, without loading any."""
    return {key: _about(game) for key, game in list(GAMES.data.items())}


def _about(game: Any) -> About:
    about = getattr(game, "about", None)
    # A subclass may have taken another key or name.
    if isinstance(about, About) and (
        type(game) is _Unloaded or (about.key, about.name) == (game.key, game.name)
    ):
        return about
    counts, minutes = seat_counts(game), game.minutes_per_deal * default_options(game)["deals"]
    return About(game.key, game.name, game.summary, range(min(counts), max(counts) + 1), round(minutes))


def _offer(key: str, class_name: str) -> None:
    """The package `games.<key>` holds only its ABOUT, and its module `game` has the class."""
    GAMES.data[key] = _Unloaded(import_module(f"games.{key}").ABOUT, class_name)


_offer("bridge", "Bridge")
_offer("callbreak", "CallBreak")
_offer("marriage", "Marriage")
_offer("twentynine", "TwentyNine")
_offer("teenpatti", "TeenPatti")
_offer("dhumbal", "Dhumbal")
_offer("kitti", "Kitti")
_offer("poker", "Poker")
_offer("jutpatti", "Jutpatti")
_offer("dehlapakad", "DehlaPakad")
_offer("threetwofive", "ThreeTwoFive")
_offer("bluff", "Bluff")
_offer("lastcard", "LastCard")
_offer("badamsatti", "BadamSatti")
_offer("inbetween", "InBetween")
_offer("andarbahar", "AndarBahar")
_offer("gulamchor", "GulamChor")
_offer("memory", "Memory")
