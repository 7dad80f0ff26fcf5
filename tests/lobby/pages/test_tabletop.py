import pytest

from lobby.pages.templatetags.cards import card_buttons, pips
from lobby.pages.templatetags.tabletop import edge_of, points


@pytest.mark.parametrize("edges", ["bt", "blr", "bltr", "blttr", "bltttr", "bllttrr", "blltttrr"])
def test_two_to_eight_seats_go_clockwise_round_the_table(edges):
    assert "".join(edge_of(place, len(edges))[0] for place in range(len(edges))) == edges


def test_scores_keep_their_tenths_and_have_a_true_minus():
    assert [points(score) for score in (430, 4.2, -4.0)] == ["430", "4.2", "−4.0"]


def test_a_card_to_choose_is_a_button_with_a_spoken_name():
    assert card_buttons(["HT"]) == '<button class="card" data-card="HT" aria-label="ten of hearts"></button>'


def test_text_around_a_suit_sign_stays_text():
    assert pips("<b>4♠").startswith('&lt;b&gt;4<span class="pip" data-suit="S"')
