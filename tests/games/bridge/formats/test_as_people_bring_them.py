"""Each kind of oddity, in a sample and then wherever else in a file or a link it can occur."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from games.exchange import files
from games.kit.cards import RANKS
from tests.games.boards import (
    DEAL,
    EAST,
    HANDS,
    LIN,
    MD,
    NORTH,
    PBN,
    SOUTH,
    TOKENS,
    WEST,
    WRITTEN,
    clean,
    only,
    tokens,
)

SAMPLES = Path(__file__).parent / "samples"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html"
QUERY = f"{VIEWER}?s={SOUTH}&w={WEST}&n={NORTH}&nn=Zo%C3%AB&d=n&b=1&a=1sp4s(weak)ppp&p=DAS2D5D2S3&c=12"
LINKS = {
    "hands": QUERY,
    "lin": f"{VIEWER}?lin={LIN.strip()}",
    "encoded": f"{VIEWER}?lin={quote(LIN.strip())}",
}
AUCTION = "1C P 1S P 2S P 4S P P P"
LETTERED = [".".join(map(str.__add__, "SHDC", hand.split("."))) for hand in WRITTEN]


def deals(text):
    readings = list(files.read(text))
    assert [(each.error, each.warnings) for each in readings] == [(None, ())] * len(readings)
    return [replace(each.deal, commentary=()) for each in readings]


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)


@pytest.mark.parametrize(
    ("name", "boards"),
    [
        ("percent-comment.lin", [f"{AUCTION} H3"]),
        ("undo-without-count.lin", [AUCTION]),
        ("md0-mid-board.lin", [f"{AUCTION} H3 H2 H9 HA"]),
        ("suit-only-card.lin", [f"{AUCTION} H3 H2 H9 HA"]),
        ("chapter-heading.lin", [AUCTION]),
        ("suit-letters.pbn", [""]),
        ("second-room-no-deal.pbn", [AUCTION, AUCTION]),
        ("unclosed-note.pbn", [AUCTION]),
        ("iframe.txt", [AUCTION]),
        ("saved-myhands.html", [f"{AUCTION} H3"]),
    ],
)
def test_each_sample_is_read_with_no_warning_whole_or_from_a_pipe(name, boards):
    data = (SAMPLES / name).read_bytes()
    found = deals(data)
    assert [tokens(deal) for deal in found] == boards
    assert [deal.outcome.scores for deal in found] == [(450, 0, 450, 0) if each else None for each in boards]
    assert found[0].setup.hands[0][:5] == ("SA", "SK", "SJ", "S4", "HQ")
    assert found[0].alerts == ({2: "four or more"} if "note" in name else {})
    piped = files.read_stream(data.splitlines(keepends=True))
    assert [replace(each.deal, commentary=()) for each in piped] == found


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pn|", '% md|1| [Deal "x"] {"a": 1}\n%% again\npn|'),
        ("mb|4S", "\n% mb|7N|\nmb|4S"),
        ("mb|1S|", "mb|2S|ub||mb|1S|"),
        ("mb|1S|", "mb|2Sp|ub|2|mb|1S|ub|0|"),
        ("pc|S2|", "pc|S6|up||pc|S2|"),
        ("pc|S2|", "pc|S|"),
        ("pc|DA|pc|S2|pc|D5|pc|D2|", "pc|dasdd|"),
        ("pc|S2|", f"md|0{SOUTH},{WEST},{NORTH},{EAST}|pc|S2|"),
        ("mb|4S", "md|0,,sa,|mb|4S"),
        (MD, f"md|3{SOUTH},,,|md|0,{WEST},{NORTH},|"),
        (MD, f"md|3{WRITTEN[2]},{LETTERED[3]},{NORTH},|"),
        ("pc|DA|", "qx|play,The play|nt|Now|pc|DA|"),
        ("mc|12|", "mc|12|qx|end|nt|Thanks|"),
        ("mc|12|", "mc|12|qx|9,Next week|"),
        ("pn|", "qx|o7|nt|Welcome|pg||qx|first|pn|"),
        ("4S!|an|weak", "4S* {bold} (weak)"),
        ("an|weak", "nt|well|an|weak"),
    ],
)
def test_lin_oddities_change_no_deal_in_a_file_or_in_a_link(old, new):
    text = changed(LIN, old, new)
    assert deals(text * 2) == deals(f"{VIEWER}?lin={quote(text * 2)}") == [clean(LIN)] * 2


def test_a_redraw_that_moves_cards_is_a_warning_and_the_play_goes_on():
    reading = only(changed(LIN, "pc|S2|", "md|0c2,,ca,|pc|S2|"))
    assert reading.deal == clean(LIN) and "redraws the hands" in str(*reading.warnings)


def test_a_list_may_give_every_board_dealer_0():
    other = f"md|0{WEST},{NORTH},{SOUTH},|"
    assert len(deals(MD.replace("|3", "|0") + other)) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("4S =1=", each) for each in ("4S=1", "4S =1", "4S = 1 =", "4S 1=", "4S(1)", "4S [1]", "4S!=1=$3")),
        *(("4S =1=", each) for each in ("4S(weak)", '4S "weak"', "4S*=1=", "4S{a {b} c}=1=", "4S;x\n=1=")),
        ("4S =1= Pass", "4S=1(Pass)"),
        ("4S =1= Pass", "4S=1=Pass"),
        ('[Note "1:weak"]\n[Play "E"]\nDA S2 D5 D2', '[Play "E"]\nDA{top}S2 D5 D2\n[Note "1:weak"]'),
        ("DA S2 D5 D2", "DA S D D"),
        ("- S3 - -", "-- S -- --"),
        *(
            (DEAL, f'[Deal "{each}"]\n')
            for each in (
                f"N:{' '.join(LETTERED)}",
                f"N:{NORTH} {EAST} {SOUTH} {WEST}",
                f"N:{' '.join(LETTERED).replace('.', ' ')}",
                f"N:{' '.join(LETTERED).translate(str.maketrans('SHDC.', '♠♥♦♣ '))}",
                f"North: {', '.join(WRITTEN)}",
                f"N {' '.join(WRITTEN)}",
                f"N:{'.'.join(WRITTEN)}",
                " ".join(f"{'NESW'[seat]}:{WRITTEN[seat]}" for seat in (2, 0, 3, 1)),
            )
        ),
    ],
)
def test_pbn_oddities_change_no_deal(old, new):
    assert deals(changed(PBN, old, new) * 2) == [clean(PBN)] * 2


def test_a_deal_that_names_no_seat_has_four_readings_and_is_refused():
    assert "cannot be read" in str(only(DEAL.replace("N:", "")).error)


def test_a_note_may_be_on_a_card():
    assert clean(changed(PBN, "S2 D5", "S2=2 D5") + '[Note "2:ruff"]').alerts == {2: "weak", 7: "ruff"}
    assert clean(changed(LIN, "pc|S2|", "pc|S2|an|ruff|")).alerts == {2: "weak", 7: "ruff"}


SECOND = '[Board "1"]\n[Auction "E"]\n1D AP\n'


@pytest.mark.parametrize(
    "text",
    [
        f'[Board "1"]\n[Dealer "E"]\n[Vulnerable "All"]\n{DEAL}\n{SECOND}\n{SECOND}',
        f'[Board "1"]\n[Vulnerable "All"]\n{DEAL}{SECOND}[Deal ""]\n{SECOND}',
        f"qx|o1|{MD.replace('|3', '|4')}sv|b|qx|c1|mb|1Dppp|qx|c1|md||mb|1Dppp|",
        f"{VIEWER}?s={SOUTH}&w={WEST}&n={NORTH}&b=1&d=e&v=b" + f"\n{VIEWER}?b=1&a=1dppp" * 2,
    ],
    ids=["pbn", "no blank lines", "lin", "links"],
)
def test_a_board_that_repeats_a_number_and_omits_its_cards_is_the_same_deal(text):
    _, second, third = deals(text)
    assert (second.setup.hands, second.setup.dealer, second.setup.extras) == (
        HANDS,
        1,
        {"vulnerable": "both"},
    )
    assert tokens(second) == "1D P P P" and third == second


def test_another_events_board_of_the_same_number_is_not_the_same_deal():
    _, second = files.read(f'{PBN}\n[Event "Other"]\n{SECOND}')
    assert str(second.error) == "The cards are missing"


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
@pytest.mark.parametrize(
    "around",
    [
        "Look at this: @ and tell me, if you will.",
        "Did you see @?",
        "(see @).",
        "<@>",
        "[the deal](@), [home](https://example.org/?s=bridge)",
        "[@](@)",
        "[url=@]here[/url]",
        '<p>Long. <a href="@" target="_blank">@</a></p>',
        "<script>var a = {\"b\": 1}</script>\n<iframe src='@' height=350></iframe>",
        f"{'Words. ' * 60}“@”",
    ],
)
def test_a_link_may_stand_in_prose_or_markup(link, around):
    text = around.replace("@", link.replace("&", "&amp;") if "</" in around else link)
    assert deals(text) == [clean(LIN)]


def test_a_line_may_hold_several_links_and_a_link_several_lines():
    encoded = LINKS["encoded"]
    assert len(deals(f"Compare {QUERY}, {encoded} and {QUERY.replace('c=12', 'c=11')}.")) == 3
    assert deals(f"{encoded[:150]}\n{encoded[150:]}\nThanks") == [clean(LIN)]
    assert tokens(clean(f"See {QUERY.partition('&a=')[0]}&a=1s p 4s(a b) ppp please")) == "1S P 4S P P P"


def test_every_row_of_a_saved_results_page_is_a_board():
    page = (SAMPLES / "saved-myhands.html").read_text().replace("Sam", "O'Neil")
    found = deals(page + page.replace("Board%201", "Board%202").replace("\n", ""))
    assert [(deal.board, deal.names[2]) for deal in found] == [(1, "O'Neil"), (2, "O'Neil")]


def test_a_link_without_cards_among_others_is_still_reported():
    _, second = files.read(f"{QUERY}\nAnd {VIEWER}?myhand=M-1-2 too")
    assert "links are never opened" in str(second.error)


# North has all the spades, and draws trumps to the end.
SUIT_EACH = f"md|3D{RANKS},C{RANKS},S{RANKS},|mb|7Sppp|"
FULL = SUIT_EACH + "pc|hdcs|" + "pc|shdc|" * 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(PBN, "Pass\nPass Pass", "* Pass\nPass Pass"), "from “Pass” on"),
        (changed(PBN, "D2\n", "D2\n*\n"), "from “S3” on"),
        (changed(PBN, "D2\n", 'D2\n[Annotator "A"]\n'), "from “S3” on"),
        (PBN + '[Auction "N"]\n1S Pass 2S', "from “1S” on"),
        (changed(PBN, "- S3 - -", "C4 - - -"), "“C4”: an earlier card is not given"),
        (changed(LIN, "pc|DA|", "pc|C|up||pc|DA|pc|D|"), "“D”: South is to play and does not hold it"),
        (f"{FULL}pc|SA|", "all the cards have been played"),
        (f"{MD}sv|x|pc|DA|", "The play was left out"),
        (f"{MD}{'mc|x|' * 9}mb|1S|mb|1H|", "The auction stops at “1H”"),
    ],
    ids=range(9),
)
def test_a_board_never_loses_moves_without_a_warning(text, cause):
    assert any(cause in str(each) for each in only(text).warnings)


@pytest.mark.parametrize(
    ("result", "cause"),
    [("4SN+2", None), ("4SN=", "gives 10 tricks, but the board’s own claim is 12"), ("5SN+1", "states 5♠")],
)
def test_a_vugraphs_result_is_checked_against_its_play(result, cause):
    reading = only(f"vg|F,,I,1,1,A,0,B,0|rs|{result},|qx|o1|{LIN}")
    assert [cause in str(each) for each in reading.warnings] == [True] * bool(cause)
    assert (tokens(reading.deal), reading.deal.outcome.scores[0]) == (TOKENS, 480)


def test_a_vugraphs_result_is_checked_against_a_deal_played_out():
    assert clean(f"rs|7SN=,|qx|o1|{FULL}").outcome.scores[0] == 1510
    assert "does not fit the play" in str(*only(f"rs|7SN-1,|qx|o1|{FULL}").warnings)
