"""Ranking a seat's moves in a trick game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from games.kit.sampling.ending import solve
from games.kit.sampling.layouts import Situation, positions
from games.kit.sampling.model import Model, Position, Tally, Trumps
from games.kit.sampling.pack import Pack
from games.kit.sampling.playout import play_out
from games.kit.sampling.race import BATCH, Prospect, never, race
from games.protocol import OutOfTime

Change = Callable[[Position[Tally]], Position[Tally]]

EFFORT = 30_000
"""Cards played in play-outs."""
EXACT_COSTS = {1: 8, 2: 30, 3: 150}
"""By the cards in the seat's hand: the effort of solving an ending."""
MOST_LAYOUTS = 400
"""At the usual effort."""
MEASURABLE = 1.5
"""Standard errors by which a move must beat a more natural one."""


def prospects(
    model: Model[Tally],
    situation: Situation[Tally],
    moves: Iterable[str],
    seed: int,
    *,
    changes: Mapping[str, Change[Tally]] | None = None,
    effort: int = EFFORT,
    out_of_time: OutOfTime = never,
    favourite: str | None = None,
    negligible: float = 0.0,
    also: str | None = None,
) -> list[Prospect]:
    """Best first. A move is a card, `reveal`, `trump H`, or one of `changes`. `also` is never dropped.

    The `favourite` is not left for a gain that is `negligible`, or that could be the luck of the samples.
    """
    equals = _distinct(model, situation, list(moves), favourite)
    made = {token: (changes or {}).get(token) or _change(model, token) for token in equals}
    spared = [token for token, same in equals.items() if also in (token, *same)]
    exact = situation.live and not situation.to_come and len(situation.hand) in EXACT_COSTS
    cards_left = sum(situation.sizes) + situation.to_come * len(situation.sizes)
    cost = EXACT_COSTS[len(situation.hand)] if exact else cards_left
    count = max(BATCH, min(effort // (cost * min(len(made), 3)), MOST_LAYOUTS * effort // EFFORT))
    rng = Random(f"{seed} {sorted(situation.hand)} {cards_left}")

    def result(position: Position[Tally], token: str) -> float:
        after, seat = made[token](position), situation.seat
        return solve(model, after, seat) if exact else model.worth(play_out(model, after), seat)

    drawn = positions(model, situation, count if len(made) > 1 else BATCH, rng)
    found = race(
        list(made),
        drawn,
        result,
        effort / cost,
        out_of_time,
        favourite=favourite,
        spared=spared,
        measurable=MEASURABLE,
        negligible=negligible,
    )
    if found[0].token != favourite:
        found = _thrifty(model.pack, found)
    return [replace(each, equals=equals[each.token]) for each in found]


def _thrifty(pack: Pack, found: list[Prospect]) -> list[Prospect]:
    """A card is not spent where a cheaper one of its suit does not do measurably worse."""
    best = pack.bit.get(found[0].token)
    alike = [
        each
        for each in found
        if best
        and pack.bit.get(each.token, 0) & pack.suit_of[best]
        and each.behind <= MEASURABLE * each.error
    ]
    chosen = min(alike, key=lambda each: pack.cost[pack.bit[each.token]], default=found[0])
    return [replace(each, behind=each.behind - chosen.behind) for each in sorted(found, key=chosen.__ne__)]


def _distinct(
    model: Model[Tally], situation: Situation[Tally], moves: Sequence[str], favourite: str | None
) -> dict[str, tuple[str, ...]]:
    """The moves worth trying, each with its equals. The cheapest cards come first, and so win ties."""
    pack = model.pack
    trump = pack.suit[situation.trumps] if len(situation.trumps) == 1 else 0
    runs = pack.runs(pack.mask(moves), pack.all & ~pack.mask(situation.gone), model.distinct)
    equals: dict[str, tuple[str, ...]] = {}
    for run in sorted(runs, key=lambda run: (bool(run & trump), pack.cost[run & -run])):
        card, *same = sorted(pack.cards(run), key=lambda card: card != favourite)
        equals[card] = tuple(same)
    return equals | {move: () for move in moves if move not in pack.bit}


def _change(model: Model[Tally], token: str) -> Change[Tally]:
    pack = model.pack
    if token == "reveal":
        return Position.revealing
    if token.startswith("trump "):
        return lambda position: position.naming(pack.suit[token[-1]], live=model.trumps is not Trumps.HIDDEN)
    card = pack.bit[token]
    return lambda position: position.playing(card, pack, model.trumps)
