"""Whoever has not seen is told the same, in the same order, whatever the tiplu is."""

from dataclasses import replace
from random import Random

import pytest

from games.kit.cards import PACK
from games.marriage.game import Marriage
from games.marriage.groups import by_suit
from games.protocol import IllegalMove, MatchScore, default_options, next_deal
from tests.games.marriage.positions import GAME, choice


def with_tiplu(state, tiplu):
    """The same deal, had this card been set aside."""
    events = tuple(replace(each, cards=(tiplu,)) if each.kind == "see" else each for each in state.events)
    return replace(state, tiplu=tiplu, events=events)


def told(game, state, action, viewer):
    """Every field and property of the view, the buttons, the words, the hint, and each refusal."""
    view = game.view(state, viewer)
    members = [getattr(view, name) for name in dir(view) if not name.startswith("_")]
    said = [member for member in members if not callable(member)]
    said += [
        game.choices(view),
        game.describe(state, action, viewer),
        game.facts(state),
        game.breather(state),
    ]
    if view.legal:
        said.append(game.hint(view, 0, MatchScore.endless(3), lambda: False))
        for token in ("take", f"finish {view.hand[0]}", f"show {' '.join(view.hand[:9])}"):
            try:
                game.apply(state, viewer, game.parse(token))
            except IllegalMove as refusal:
                said.append(str(refusal))
    return said


def moments(seed):
    """Each move of a deal but the last, with the state after it."""
    state = GAME.start(next_deal(GAME, (), default_options(GAME) | {"seats": 3}, Random(seed)))
    while True:
        action = state.mover, choice(state, "normal")
        state = GAME.apply(state, *action)
        if state.phase == "finished":
            return
        yield action, state


def compare(game, seed):
    """Gives the number of comparisons made after somebody had seen."""
    rng, compared = Random(seed), 0
    for action, state in moments(seed):
        other = with_tiplu(state, rng.choice([card for card in PACK if card[1] != state.tiplu[1]]))
        for viewer in (None, *(seat for seat, laid in enumerate(state.laid) if not laid.seen_by)):
            assert told(game, other, action, viewer) == told(game, state, action, viewer)
            compared += viewer is not None and any(laid.seen_by for laid in state.laid)
    return compared


def test_nothing_that_a_spectator_or_an_unseen_player_is_told_depends_on_the_tiplu():
    assert sum(compare(GAME, seed) for seed in range(2)) > 15


def test_that_check_catches_a_hand_that_is_only_sorted_with_its_wild_cards_last():
    class Leaky(Marriage):
        def view(self, state, seat):
            view = super().view(state, seat)
            return replace(view, hand=tuple(sorted(by_suit(view.hand), key=state.wild.__contains__)))

    with pytest.raises(AssertionError):
        compare(Leaky(), 0)


def test_a_player_is_told_the_tiplu_on_showing_and_the_others_only_that_they_have_seen():
    action, state = next(moment for moment in moments(0) if moment[1].events[-1].kind == "see")
    seat, other = action[0], (action[0] + 1) % 3
    assert [GAME.view(state, viewer).tiplu for viewer in (seat, other, None)] == [state.tiplu, None, None]
    assert str(GAME.view(state, seat).news[-1].text).startswith("You see the tiplu: it is the")
    assert str(GAME.view(state, other).news[-1].text) == f"Seat {seat + 1} has seen the tiplu"
