from games.badamsatti.game import BadamSatti
from games.badamsatti.rows import CARDS, in_rows
from games.badamsatti.rules import Deal

GAME = BadamSatti()


def position(down, *hands, count="pips"):
    """With seat 0 to play. Two more seats share whatever is not named."""
    named = [hand.split() for hand in hands]
    rest = [card for card in CARDS if card not in down.split() and not any(card in hand for hand in named)]
    return Deal(count, 0, tuple(map(in_rows, (*named, rest[::2], rest[1::2]))), 0, frozenset(down.split()))


def run(suit, ranks):
    return " ".join(suit + rank for rank in ranks)
