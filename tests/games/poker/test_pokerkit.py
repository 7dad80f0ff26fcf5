from random import Random

from pokerkit import StandardHighHand

from games.kit.cards import PACK
from games.poker.hands import worth
from tests.games.poker.against_pokerkit import compare, spelled


def test_betting_and_pots_agree_with_pokerkit_but_for_the_known_differences():
    met = compare(range(100))
    assert met["hands with side pots"] > 30 and met["hands with a shared pot"] and met["short all-in raises"]


def test_hands_rank_as_in_pokerkit():
    rng = Random(1)
    # Few ranks or few suits make the rare hands common.
    packs = [PACK, PACK[:26], [card for card in PACK if card[1] in "A23456"]]
    sevens = sorted((rng.sample(pack, 7) for pack in packs for _ in range(100)), key=worth)
    theirs = [StandardHighHand.from_game(spelled(cards)) for cards in sevens]
    for at in range(1, len(sevens)):
        assert theirs[at - 1] <= theirs[at]
        assert (theirs[at - 1] == theirs[at]) == (worth(sevens[at - 1]) == worth(sevens[at]))
