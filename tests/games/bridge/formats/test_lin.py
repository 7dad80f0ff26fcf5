from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest

from games.exchange import files
from tests.games.boards import EAST, HANDS, LIN, MD, NORTH, SOUTH, TOKENS, WEST, clean, only, tokens

VIEWER = "https://www.bridgebase.com/tools/handviewer.html"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"{NORTH},|", f"{NORTH},{EAST}|"),
        (f"{NORTH},|", f"{NORTH}|"),
        ("|mb", "|\nmb"),
        ("pc|DA", "p\nc|\nDA"),
        ("mb|1S|mb|p|", "mb|1Sp|zz|chat, with | a bar|pg||"),
        ("mb|1S|", "mb|2S|ub|1|mb|1S|"),
        ("4S!", "4S"),
        (f"pn|,,Zoë,|st||{MD}", f"{MD}pn|,,Zoë,|"),
        (f"{MD}ah|Board 1|sv|o|", f"ah|Board 1|sv|o|{MD}"),
        ("mc|12|", "mc|12"),
    ],
)
def test_other_spellings_give_the_same_deals(old, new):
    assert old in LIN
    deals = [reading.deal for reading in files.read(LIN.replace(old, new) * 2)]
    assert deals == [clean(LIN)] * 2 and deals[0].setup.hands == HANDS and tokens(deals[0]) == TOKENS


def test_a_pass_may_be_alerted():
    assert clean(f"{MD}mb|p!|").alerts == {0: ""}


def test_a_vugraph_file_gives_each_room_its_names_and_result():
    head = "vg|Final,1,I,5,6,A,0,B,0|\nrs|,,4SNx-1,PASS|\npn|a,b,c,d,e,f,g,h|pg||\n"
    first, second = (reading.deal for reading in files.read(f"{head}qx|o6|{MD}\nqx|c6|{MD}"))
    assert (first.board, first.names, first.outcome.scores) == (6, tuple("cdab"), (0, 100, 0, 100))
    assert second.names == tuple("ghef") and second.about == {
        **{"event": "Final", "stage": "1", "scoring": "IMP"},
        **{"home_team": "A", "visiting_team": "B", "room": "Closed"},
    }
    assert second.outcome.view.passed_out


def test_a_board_with_no_cards_stops_no_other():
    readings = list(
        files.read(LIN + LIN.replace(MD, "").replace("Board 1", "Board 2") + LIN.replace(WEST, "") + LIN)
    )
    assert [(reading.line, str(reading.error)) for reading in readings[1:3]] == [
        (2, "The cards are missing"),
        (3, "The cards are incomplete: East has 0 of 13"),
    ]
    assert readings[0].deal == readings[3].deal == clean(LIN)


def test_prose_in_the_auction_is_no_call():
    reading = only(f"{MD}mb|1S|mb|Partner thinks|")
    assert tokens(reading.deal) == "1S" and "Partner thinks" in str(reading.warnings[0])


@pytest.mark.parametrize("encode", [str, quote, quote_plus])
def test_a_link_may_hold_lin(encode):
    text = LIN.strip().replace("weak", "5+ & weak")
    assert clean(f"{VIEWER}?bbo=y&lin={encode(text)}") == clean(text)


def test_a_link_may_hold_the_hands():
    query = f"s={SOUTH}&w={WEST}&n={NORTH}&nn=Zo%C3%AB&d=n&v=-&b=1&a=1sp4s(weak)ppp&p=DAS2{{ruff}}D5D2S3&c=12"
    assert clean(f"{VIEWER}?{query}") == replace(clean(LIN), commentary=((8, "ruff"),))


@pytest.mark.parametrize("link", [f"{VIEWER}?linurl=https://example.org/a.lin", f"{VIEWER}?myhand=M-1-2"])
def test_a_link_to_a_remote_file_is_an_error(link):
    assert "links are never opened" in str(only(link).error)
