from dataclasses import replace

import pytest

from games.exchange import files
from tests.games.boards import DEAL, HANDS, PBN, TOKENS, WRITTEN, clean, only, tokens

AUCTION = '[Auction "N"]\n1S Pass 4S =1= Pass\nPass Pass\n[Note "1:weak"]\n'


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1S Pass", '1S {a\n\n[Board "9"]\n} Pass ; 7NT {\n'),
        ("[Event", "{see https://example.org/?n=1}\n% a { line\n[Event"),
        ("4S =1=", "4S!? $12 ! =1="),
        ("4S =1= Pass\nPass Pass", "4S=1= AP"),
        ('"N"]\n1S', '"W"]\n- 1S'),
        ("Pass\nPass Pass", "Pass"),
        ('[Dealer "N"]', '[Dealer "?"][Site ""]'),
        ('[Vulnerable "None"]', '[ Vulnerable\n"Love " ]'),
        ('"12"', '"EW 1"'),
        ('"12"', '"+2"'),
        ("[Auction", "\n[Auction"),
        ("[Dealer", "\n[Dealer"),
        ("- S3 - -\n*", "- S3"),
        (DEAL, f'[Deal "W:{" ".join((WRITTEN[3], *WRITTEN[:3])).replace("T", "10")}"]\n'),
        ("[Auction", '[ScoreTable "Names"]\n"a;b {" 1\n[Auction'),
    ],
)
def test_other_spellings_give_the_same_deal(old, new):
    assert old in PBN
    deal = replace(clean(PBN.replace(old, new)), commentary=())
    assert deal == clean(PBN) and deal.setup.hands == HANDS and tokens(deal) == TOKENS


def test_values_are_inherited():
    heads = ['[Event "A"][Site "##B"]', '[Event "#"]', "", '[Site "C"]', ""]
    text = "\n".join(f'{head}[Board "1"]\n{DEAL}' for head in heads)
    assert [reading.deal.about for reading in files.read(text)] == [
        *[{"event": "A", "site": "B"}] * 2,
        *[{"site": "B"}, {"site": "C"}, {}],
    ]


@pytest.mark.parametrize(
    ("written", "date"), [("2026.1.05", "2026-01-05"), ("20260105", "2026-01-05"), ("2026.01.??", "2026-01")]
)
def test_dates_are_standardised(written, date):
    assert clean(f'[Date "{written}"]\n{DEAL}').about == {"date": date}


def test_the_board_number_supplies_a_missing_dealer_and_vulnerability():
    deal = clean(f'[Board "7"]\n{DEAL}')
    assert (deal.setup.dealer, deal.setup.extras, deal.actions) == (2, {"vulnerable": "both"}, ())


def test_games_need_no_blank_line_between_them():
    assert [reading.deal for reading in files.read(PBN * 2)] == [clean(PBN)] * 2


def test_play_with_no_auction_gets_the_shortest_one():
    deal = clean(PBN.replace(AUCTION, "").replace('"4S"', '"4SXX"').replace('Dealer "N"', 'Dealer "W"'))
    assert tokens(deal) == "P 4S X XX P P P DA S2 D5 D2 S3"
    assert deal.stated == {"auction": "inferred", "tricks": 12}


def test_a_result_with_no_play_has_no_actions():
    deal = clean(PBN.partition("[Auction")[0])
    assert (deal.actions, deal.outcome.scores) == ((), (480, 0, 480, 0))


def test_a_game_to_be_continued_is_not_finished_by_its_result():
    assert clean(PBN.replace("- S3 - -\n*", "- S3 + -")).outcome.scores is None


def test_a_claim_of_the_rest_becomes_actions_where_the_rules_allow():
    deal = clean(PBN.replace('"12"', '"13"').replace("- S3 - -\n", ""))
    assert tokens(deal).endswith("D2 claim accept accept") and not deal.stated


@pytest.mark.parametrize(
    ("old", "new", "kept", "line", "cause"),
    [
        ("4S =1=", "and so on", "1S P", 11, "“and”: it is not a call"),
        ("4S =1=", "1H", "1S P", 11, "must bid higher"),
        ("D5 D2", "C6 D2", "1S P 4S P P P DA S2", 15, "must follow diamonds"),
        ("D5 D2", "D5 D5", "1S P 4S P P P DA S2 D5", 15, "North is to play"),
        ("D5 D2", "- D2", "1S P 4S P P P DA S2", 15, "earlier card is not given"),
        ('"12"', '"0"', TOKENS, 9, "0 tricks does not fit"),
        ('"12"', '"many"', TOKENS, 9, "“many” cannot be read"),
        ('"4S"', '"5S"', TOKENS, 9, "states 5♠ by North"),
        ("[Play", "{ oh\n[Play", "1S P 4S P P P", 14, "comment is not closed"),
    ],
)
def test_a_fault_keeps_what_came_before_it(old, new, kept, line, cause):
    reading, following = files.read(f"{PBN.replace(old, new)}\n{PBN}{{fine}}")
    assert (tokens(reading.deal), reading.line) == (kept, line) and cause in str(reading.warnings[0])
    assert following.deal == replace(clean(PBN), commentary=((11, "fine"),))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (WRITTEN[1], "-", "incomplete: East has 0 of 13"),
        ("AKQJT.AKQ.", "AKQJ9.AKQ.", "♠9 is dealt more than once"),
        ("AKQJT.AKQ.", "AKQJT9.AKQ.", "♠9 is dealt more than once"),
        ("AKQJT.AKQ.", "AKQJx.AKQ.", "cannot be read at “AKQJX"),
        ('T9876"]', "T9", "cannot be read"),
        (DEAL, '[Deal "?"]\n', "missing"),
    ],
)
def test_bad_cards_are_an_error(old, new, cause):
    reading = only(PBN.replace(old, new))
    assert (reading.deal, reading.board) == (None, 1) and cause in str(reading.error)
