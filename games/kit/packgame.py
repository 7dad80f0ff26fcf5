"""A game whose pack is shuffled whole and dealt round from the seat after the dealer, leaving a stock."""

import json
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from random import Random

from games.kit import tokens
from games.kit.cards import PACK, Hand, in_order
from games.protocol import Absence, BadSetup, Course, Game, Options, Position, Setup, State, View, dealt_by
from games.shuffles import SECRET, Shuffler
from games.text import phrase

NOT_OF_THE_DEAL = ("deals", "direction")


class PackGame(Game[State, View]):
    """A `course` of its own must keep `sets_opening`."""

    grammar: tokens.Grammar
    pack: Hand = PACK
    reshuffles = False
    """Whether it shuffles in mid-deal, and so needs a `seed`."""
    course = Course(sets_opening=True)
    default_clock = 30
    absence = Absence.COVER
    dealing = "from-dealer"

    @abstractmethod
    def cards_dealt(self, options: Options) -> int:
        """To all the seats together. The first seats after the dealer get any that are over."""

    def pack_for(self, options: Options) -> Hand:
        """For a game whose options choose its cards."""
        return self.pack

    def positions(self, options: Options) -> tuple[Position, ...]:
        seats = range(options.get("seats", self.about.players[0]))
        return tuple(Position(phrase("Seat %(number)s", number=seat + 1), seat) for seat in seats)

    def parse(self, token: str) -> str:
        return tokens.parse(token, self.grammar)

    def deal(self, number: int, options: Options, previous: Setup | None, rng: Random) -> Setup:
        """docs/fair-deals.md specifies the order of the draws."""
        own = self._own(options)
        pack, seats, count = list(self.pack_for(own)), len(self.positions(own)), self.cards_dealt(own)
        rng.shuffle(pack)
        drawn = rng.choice(range(seats))
        extras: dict[str, object] = {"stock": pack[count:]} if pack[count:] else {}
        if self.reshuffles:
            extras["seed"] = f"{rng.getrandbits(256):064x}"
        from_seat_0 = Setup(
            seats - 1, tuple(tuple(pack[seat:count:seats]) for seat in range(seats)), own, extras
        )
        return dealt_by(from_seat_0, (previous.dealer + 1) % seats if previous else drawn)

    def checked(self, setup: Setup) -> tuple[Options, tuple[Hand, ...], Hand]:
        """For `start`: every option of the deal, the hands and the stock. Raises BadSetup."""
        options = self._own({"seats": len(setup.hands), **setup.options})
        seats, players = len(self.positions(options)), self.about.players
        if seats not in players:
            raise BadSetup(f"there must be {players[0]} to {players[-1]} hands, not {seats}")
        if len(setup.hands) != seats:
            raise BadSetup(f"there must be {seats} hands, not {len(setup.hands)}")
        self._require_allowed(options)
        if setup.dealer not in range(seats):
            raise BadSetup(f"the dealer must be a seat from 0 to {seats - 1}")
        pack, count, stock = self.pack_for(options), self.cards_dealt(options), setup.extras.get("stock", [])
        for seat, hand in enumerate(setup.hands):
            if len(hand) != (due := len(range((seat - setup.dealer - 1) % seats, count, seats))):
                raise BadSetup(f"hand {seat} must hold {due} cards, not {len(hand)}")
        if not isinstance(stock, list | tuple) or len(stock) != len(pack) - count:
            raise BadSetup(f'"stock" must be a list of the other {len(pack) - count} cards, top first')
        self._require_whole_pack([card for cards in (*setup.hands, stock) for card in cards], pack)
        seed = setup.extras.get("seed")
        if self.reshuffles and not (isinstance(seed, str) and SECRET.fullmatch(seed)):
            raise BadSetup('"seed" must be 64 hexadecimal digits')
        return options, tuple(map(tuple, setup.hands)), tuple(stock)

    def _own(self, options: Options) -> dict[str, object]:
        kept = (option for option in self.options if option.key not in NOT_OF_THE_DEAL)
        return {option.key: options.get(option.key, option.default) for option in kept}

    def _require_allowed(self, options: Options) -> None:
        for option in (option for option in self.options if option.key in options):
            allowed, given = [value for value, _label in option.choices], options[option.key]
            if not any(given == value and type(given) is type(value) for value in allowed):
                spelled = (value if isinstance(value, str) else json.dumps(value) for value in allowed)
                raise BadSetup(f'"{option.key}" must be one of {", ".join(spelled)}')

    def _require_whole_pack(self, cards: list[str], whole: Hand) -> None:
        for card in cards:
            if card not in whole:
                raise BadSetup(f"{str(card)[:20]!r} is not a card of this game")
        dealt, pack = Counter(cards), Counter(whole)
        if dealt != pack:
            raise BadSetup(
                f"cards dealt too often: {', '.join(dealt - pack)}; missing: {', '.join(pack - dealt)}"
            )


def reshuffled(cards: Iterable[str], seed: str, count: int) -> Hand:
    """The `count`th shuffle within a deal, from 1. The first card is the top of the new stock."""
    shuffled = list(in_order(cards))
    Shuffler(seed, [str(count)]).shuffle(shuffled)
    return tuple(shuffled)
