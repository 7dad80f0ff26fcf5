"""A deal of hold'em from the blinds to the taking of the pots."""

from dataclasses import dataclass, replace

from games.kit.cards import RANK, Hand
from games.kit.chips import shares
from games.kit.events import Event
from games.poker import hands, pots
from games.poker.betting import Betting, blind_seats, first_round
from games.poker.pots import Pot
from games.protocol import IllegalMove
from games.text import Text, phrase

STREETS = {"flop": slice(0, 3), "turn": slice(3, 4), "river": slice(4, 5)}
RAISES = ("bet", "raise")
MOVES = ("check", "call", *RAISES, "fold")
"""The kinds of event that a player chooses. The token of a `bet` is `raise`."""
ALL_IN = "all-in"


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth about a deal, hidden cards included."""

    hands: tuple[Hand, ...]
    """Empty for a seat that is out."""
    stock: Hand
    blinds: tuple[int, int]
    betting: Betting
    events: tuple[Event, ...]
    community: Hand = ()
    won: tuple[Pot, ...] = ()
    """Empty until the deal is over."""

    @property
    def shown_down(self) -> bool:
        return bool(self.won and self.betting.still_in[1:])

    def noting(self, *events: Event) -> "Deal":
        return replace(self, events=(*self.events, *events))


def start(
    button: int, dealt: tuple[Hand, ...], stock: Hand, chips: tuple[int, ...], blinds: tuple[int, int]
) -> Deal:
    betting = first_round(button, chips, blinds)
    posted = (
        Event(kind, seat, count=betting.bets[seat], word=_all_in(betting, seat))
        for kind, seat in zip(("small_blind", "big_blind"), blind_seats(betting.still_in), strict=True)
    )
    held = tuple(_high_first(hand) if stack else () for hand, stack in zip(dealt, chips, strict=True))
    return _going_on(Deal(held, stock[:5], blinds, betting, (Event("deal", button), *posted)))


def legal(deal: Deal) -> dict[int, tuple[str, ...]]:
    """Of the raises, it lists the least, half the pot, the pot and all-in."""
    betting, seat = deal.betting, deal.betting.turn
    if seat is None:
        return {}
    totals = betting.raises(seat)
    listed = {totals[0], betting.raise_of(seat, 0.5), betting.raise_of(seat, 1), totals[-1]} if totals else ()
    passive = ("call", "fold") if betting.owed(seat) else ("check",)
    return {seat: (*passive, *(f"raise {total}" for total in sorted(listed)))}


def apply(deal: Deal, seat: int, token: str) -> Deal:
    if objection := _objection(deal, seat, token):
        raise IllegalMove(objection)
    before, betting, verb = deal.betting, deal.betting.after(token), token.split()[0]
    count = betting.bet if verb == "raise" else betting.paid[seat] - before.paid[seat]
    kind = "bet" if verb == "raise" and not before.bet else verb
    event = Event(kind, seat, count=count, word=_all_in(betting, seat))
    return _going_on(replace(deal, betting=betting, events=(*deal.events, event)))


def scores(deal: Deal) -> tuple[int, ...] | None:
    if not deal.won:
        return None
    paid = deal.betting.paid
    received = zip(pots.unmatched(paid), *(_shares(deal, pot) for pot in deal.won), strict=True)
    return tuple(sum(parts) - chips for parts, chips in zip(received, paid, strict=True))


def _high_first(hand: Hand) -> Hand:
    return tuple(sorted(hand, key=RANK.__getitem__, reverse=True))


def _all_in(betting: Betting, seat: int) -> str:
    return "" if betting.chips[seat] else ALL_IN


def _shares(deal: Deal, pot: Pot) -> tuple[int, ...]:
    return shares(pot.amount, pot.winners, deal.betting.button, len(deal.hands))


def _going_on(deal: Deal) -> Deal:
    """To the next decision, or to the end."""
    if deal.betting.turn is not None:
        return deal
    following = deal.betting.next_round()
    if following.turn is not None and len(deal.community) < 5:
        return _next_street(replace(deal, betting=following))
    returned = enumerate(pots.unmatched(following.paid))
    deal = replace(deal, betting=replace(following, turn=None))
    deal = deal.noting(*(Event("return", seat, count=chips) for seat, chips in returned if chips))
    if following.still_in[1:]:
        deal = deal.noting(*(Event("show", seat, deal.hands[seat]) for seat in following.still_in))
        while len(deal.community) < 5:
            deal = _next_street(deal)
    return _award(deal)


def _next_street(deal: Deal) -> Deal:
    name, places = next(street for street in STREETS.items() if street[1].start == len(deal.community))
    return replace(deal, community=deal.stock[: places.stop]).noting(Event(name, cards=deal.stock[places]))


def _award(deal: Deal) -> Deal:
    """The last side pot first, as a dealer would, so that the main pot ends the deal."""
    still_in, won = deal.betting.still_in, []
    worth = {seat: hands.worth(deal.hands[seat] + deal.community) for seat in still_in}
    for pot in pots.cut(deal.betting.paid, still_in):
        best = max(worth[seat] for seat in pot.seats)
        won.append(replace(pot, winners=tuple(seat for seat in pot.seats if worth[seat] == best)))
    for pot in reversed(won):
        which = "side" if pot is not won[0] else "main" if won[1:] else "pot" if still_in[1:] else "unseen"
        kind, parts = "share" if pot.winners[1:] else "win", _shares(deal, pot)
        deal = deal.noting(*(Event(kind, seat, count=parts[seat], word=which) for seat in pot.winners))
    deal = replace(deal, won=tuple(won))
    change, paid = scores(deal) or (), deal.betting.paid
    broke = (seat for seat in still_in if deal.betting.chips[seat] + paid[seat] + change[seat] == 0)
    return deal.noting(*(Event("out", seat) for seat in broke))


def _objection(deal: Deal, seat: int, token: str) -> Text | None:
    betting, (verb, _, total) = deal.betting, token.partition(" ")
    if seat != betting.turn:
        return _out_of_turn(deal, seat)
    owed = betting.owed(seat)
    match verb:
        case "check" if owed:
            return phrase("You cannot check: it costs %(chips)s to call", chips=owed)
        case "call" | "fold" if not owed:
            return phrase("You owe nothing, so you can check")
        case "raise" if int(total) not in betting.raises(seat):
            return _bad_raise(betting, seat)
    return None


def _out_of_turn(deal: Deal, seat: int) -> Text:
    if deal.won:
        return phrase("The deal is over")
    if seat in range(len(deal.hands)) and not deal.hands[seat]:
        return phrase("You are out of chips")
    return phrase("It is not your turn")


def _bad_raise(betting: Betting, seat: int) -> Text:
    if totals := betting.raises(seat):
        return phrase("Raise to a total from %(least)s to %(most)s", least=totals[0], most=totals[-1])
    if betting.reach(seat) <= betting.bet:
        return phrase("You have too few chips to raise")
    if not betting.could_be_called(seat):
        return phrase("Nobody has the chips to call a raise")
    return phrase("The bet has risen by less than a full raise, so you can only call or fold")
