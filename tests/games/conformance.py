"""Checks that every game must pass. Give `CHECKS` a game and a deal from `random_deal`."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from random import Random

import pytest

from games import records
from games.kit.cards import RANK, card_label
from games.protocol import (
    LEVELS,
    RESERVED_NAMES,
    Game,
    IllegalMove,
    MalformedMove,
    MatchScore,
    ScoredDeal,
    Setup,
    default_options,
    next_deal,
)
from games.shuffles import Proof, Shuffler, Unproven, check, commitment

LONGEST_TOKEN = 64


@dataclass
class Played:
    setup: Setup
    actions: list
    states: list
    """One more than the actions: the first is the state before any."""
    rng: Random

    @property
    def seats(self):
        return range(len(self.setup.hands))

    @property
    def cards(self):
        return [card for cards in (*self.setup.hands, self.setup.extras.get("stock", ())) for card in cards]

    def some_moments(self, count):
        """Numbers of actions taken, in the unfinished deal."""
        return self.rng.sample(range(len(self.actions)), min(count, len(self.actions)))


def random_deal(game, seed, seats=None):
    """A deal played out at random. The first token is favoured, or every auction would reach the top."""
    rng, options = Random(seed), None
    while options is None or game.options_fault(options):
        options = {option.key: rng.choice(option.choices)[0] for option in game.options}
        if seats and "seats" in options:
            options["seats"] = seats
    setup = next_deal(game, (), options, rng, seed + 1)
    actions, states = [], [game.start(setup)]
    while legal := game.legal(states[-1]):
        assert len(actions) < 2000, "the deal does not end"
        seat = rng.choice(sorted(legal))
        token = legal[seat][0] if rng.random() < 0.6 else rng.choice(legal[seat])
        token = _composed(game, states[-1], seat, token, rng)
        actions.append((seat, token))
        states.append(game.apply(states[-1], seat, token))
    return Played(setup, actions, states, rng)


def _composed(game, state, seat, listed, rng):
    """Where `legal` does not list all of a verb's tokens, another that its Choice describes, if it stands."""
    for choice in game.choices(game.view(state, seat)):
        if not choice.complete and choice.admits(listed):
            parts = [str(rng.choice(some)) for some in (choice.words, choice.amounts) if some]
            if cards := choice.cards:
                parts += rng.sample(cards.among, rng.randint(cards.least, cards.most))
            token = game.parse(" ".join((choice.verb, *parts)))
            with suppress(IllegalMove):
                game.apply(state, seat, token)
                return token
    return listed


def cards_are_conserved(game, deal):
    """No card is in two hands or comes from nowhere. Where a token is a card, that card leaves its hand."""
    dealt = Counter(deal.cards)
    all_held = sum(map(len, game.hands(deal.states[0], len(deal.seats)))) == len(deal.cards)
    played_singly = all_held and all(" " not in token for _, token in deal.actions)
    for moment in range(len(deal.states)) if played_singly else deal.some_moments(30):
        held = Counter(card for hand in game.hands(deal.states[moment], len(deal.seats)) for card in hand)
        assert held <= dealt
        if played_singly:
            assert held + Counter(token for _, token in deal.actions[:moment] if token in dealt) == dealt


def someone_can_move_until_the_deal_is_scored(game, deal):
    for state in deal.states[:-1]:
        legal = game.legal(state)
        assert legal and all(legal.values()) and game.scores(state) is None
        assert all(len(set(tokens)) == len(tokens) for tokens in legal.values())
        if window := game.window(state):
            assert all(window.silence in tokens for tokens in legal.values())
    for moment in deal.some_moments(30):
        state, legal = deal.states[moment], game.legal(deal.states[moment])
        assert all(game.view(state, seat).legal == legal.get(seat, ()) for seat in deal.seats)
    assert [type(score) for score in game.scores(deal.states[-1])] == [int] * len(deal.seats)


def a_record_replays_to_the_same_state(game, deal):
    for moment in (*deal.some_moments(2), len(deal.actions)):
        line = json.dumps(records.to_record(game, deal.setup, deal.actions[:moment]))
        _, setup, actions = records.from_record(json.loads(line))
        assert (setup, list(actions)) == (deal.setup, deal.actions[:moment])
        assert records.replay(game, setup, actions) == deal.states[moment]


def only_legal_tokens_are_accepted(game, deal):
    tokens = {token for _, token in deal.actions}
    assert all(game.parse(token) == token for token in tokens)
    with pytest.raises(MalformedMove):
        game.parse("no such move")
    for moment in (*deal.some_moments(3), len(deal.actions)):
        state = deal.states[moment]
        for seat in (-1, *deal.seats, len(deal.seats)):
            view = game.view(state, seat) if seat in deal.seats else None
            for token in (token for token in tokens if not (view and game.allows(view, token))):
                with pytest.raises(IllegalMove) as refusal:
                    game.apply(state, seat, token)
                assert str(refusal.value)


def choices_describe_the_legal_tokens_and_each_can_be_played(game, deal):
    for moment in deal.some_moments(8):
        state = deal.states[moment]
        for seat in deal.seats:
            view = game.view(state, seat)
            choices = game.choices(view)
            hash(choices)
            assert all(any(choice.admits(token) for token in view.legal) for choice in choices)
            for token in view.legal:
                assert any(choice.admits(token) for choice in choices)
                assert game.parse(token) == token and len(token) <= LONGEST_TOKEN
                game.apply(state, seat, token)
            if view.legal and game.computer and (late := game.computer.timeout_move(view)):
                game.apply(state, seat, late)


def no_field_of_a_view_has_a_name_that_the_api_uses(game, deal):
    assert not RESERVED_NAMES & {field.name for field in fields(game.view(deal.states[0], None))}


def a_deal_is_proved_by_its_shuffle_and_by_no_other(game, deal):
    options, secret = default_options(game) | dict(deal.setup.options), f"{deal.rng.getrandbits(256):064x}"
    first = next_deal(game, (), options, Shuffler(secret, []))
    second = next_deal(
        game,
        [ScoredDeal(first, game.scores(deal.states[-1]), game.facts(deal.states[-1]))],
        options,
        Shuffler(secret, []),
    )
    for number, setup in enumerate((first, second), 1):
        proof = Proof(commitment(secret), secret, (), number)
        check(game, setup, proof)
        forgeries = [replace(setup, hands=setup.hands[::-1])] if any(setup.hands) else []
        if stock := setup.extras.get("stock", [])[1:]:
            forgeries.append(
                replace(setup, extras={**setup.extras, "stock": [*stock, setup.extras["stock"][0]]})
            )
        for forged in forgeries:
            with pytest.raises(Unproven):
                check(game, forged, proof)


def views_are_hashable_and_make_json(game, deal):
    for moment in (*deal.some_moments(3), len(deal.actions)):
        state = deal.states[moment]
        for seat in (None, *deal.seats):
            view = game.view(state, seat)
            assert view.seat == seat and type(view) is not type(state)
            assert hash(view) == hash(game.view(state, seat))
            json.dumps([asdict(view), game.facts(state)])
            for name in (name for name in dir(type(view)) if not name.startswith("__")):
                getattr(view, name)
        assert game.view(state, None).hand == game.view(state, None).legal == ()


def computers_move_legally_and_repeatably(game, deal):
    standing = MatchScore((0,) * len(deal.seats), 0)
    for moment in deal.some_moments(12):
        for seat in game.legal(deal.states[moment]):
            # The levels that search are slow, so they get fewer turns.
            [level] = deal.rng.choices(LEVELS, (10, 2, 1))
            view = game.computer_view(deal.states[moment], seat)
            move = game.choose(view, level, 7, standing)
            assert game.allows(view, move) and move == game.choose(view, level, 7, standing)
            for token in (move, game.quick_move(view)):
                game.apply(deal.states[moment], seat, token)


def _told(game, state, actions, viewer):
    """All that a viewer, or a computer in their seat, is given at one moment."""
    view = game.view(state, viewer)
    remembers = viewer is not None and type(game).computer_view is not Game.computer_view
    described = actions and game.describe(state, actions[-1], viewer)
    told = view, game.choices(view), game.facts(state), described
    return (*told, game.computer_view(state, viewer)) if remembers else told


def only_known_cards_are_named(game, deal, known):
    """`known(setup, actions, viewer)` gives the cards that the rules let a viewer have seen."""
    for moment in (*deal.some_moments(6), len(deal.actions)):
        actions = deal.actions[:moment]
        for viewer in (None, *deal.seats):
            told = repr(_told(game, deal.states[moment], actions, viewer))
            words = set(re.findall(r"[♠♥♦♣]?\w+", told))
            for card in set(deal.cards) - known(deal.setup, actions, viewer):
                assert card not in words and (card not in RANK or card_label(card) not in words)


def hidden_cards_leave_no_trace(game, deal, known, decisive=lambda setup, actions: set()):
    """Two unknown cards change places in the hands, the stock and the tokens. Returns how many swaps stood.

    `decisive` gives hidden cards on which something public has turned.
    """
    compared = 0
    for moment in (*deal.some_moments(6), len(deal.actions)):
        actions = deal.actions[:moment]
        for viewer in (None, *deal.seats):
            hidden = sorted(
                set(deal.cards) - known(deal.setup, actions, viewer) - decisive(deal.setup, actions)
            )
            held = [card for card in hidden if card not in deal.setup.extras.get("stock", ())]
            if len(hidden) < 2:
                continue
            first = deal.rng.choice(held or hidden)
            second = deal.rng.choice([card for card in hidden if card != first])
            # A swap that contradicts the play so far is not a possible deal.
            with suppress(records.BadRecord):
                setup, swapped = _swapped(game, deal.setup, actions, {first: second, second: first})
                state = records.replay(game, setup, swapped)
                assert _told(game, state, swapped, viewer) == _told(
                    game, deal.states[moment], actions, viewer
                )
                compared += 1
    return compared


def _swapped(game, setup, actions, swap):
    def changed(cards):
        return tuple(swap.get(card, card) for card in cards)

    extras = {key: list(changed(value)) if key == "stock" else value for key, value in setup.extras.items()}
    actions = [(seat, game.parse(" ".join(changed(token.split())))) for seat, token in actions]
    return replace(setup, hands=tuple(map(changed, setup.hands)), extras=extras), actions


CHECKS = (
    cards_are_conserved,
    someone_can_move_until_the_deal_is_scored,
    a_record_replays_to_the_same_state,
    only_legal_tokens_are_accepted,
    choices_describe_the_legal_tokens_and_each_can_be_played,
    no_field_of_a_view_has_a_name_that_the_api_uses,
    a_deal_is_proved_by_its_shuffle_and_by_no_other,
    views_are_hashable_and_make_json,
    computers_move_legally_and_repeatably,
)
