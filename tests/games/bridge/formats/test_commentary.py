from dataclasses import replace

import pytest
from endplay.parsers import lin, pbn

from games.bridge.formats.draft import MAX_COMMENTARY
from games.exchange import files
from games.recorded import Comment
from tests.games.boards import LIN, PBN, clean, only

SAID = ((0, "A grand?"), (1, "Five ♠s"), (8, "Ruffed"), (11, "The rest"))
TEAMS = {
    "home_team": "Ås",
    "visiting_team": "पोखरा",
    "scoring": "IMP",
    "room": "Closed",
    "carry_over": "8 9.5",
}


def written(deal, format):
    return "".join(files.write([deal, deal], format))


def test_pbn_commentary_follows_the_move_that_it_is_written_after():
    text = PBN.replace("1S ", r"1S {<b>Five</b> \Ss} ").replace("S2 ", "S2 ; Ruffed\n")
    first, second = files.read(f"{PBN}\n{{A grand?}}\n{text}{{The rest}}")
    assert (first.deal.commentary, second.deal.commentary) == ((), SAID)


def test_lin_commentary_follows_its_move_and_outlasts_an_undo():
    text = LIN.replace("mb|1S|", "mb|1S|mb|2H|nt|^*BFive !Ss|ub||").replace("pc|S2|", "pc|S2|at|Ruffed|")
    first, second = files.read(f"{LIN}qx|two|nt|A grand?|{text}nt|The rest|")
    assert (first.deal.commentary, second.deal.commentary) == ((), SAID)


def test_commentary_on_moves_that_were_left_out_is_kept():
    assert only(LIN.replace("pc|S2|", "pc|HA|nt|Oh|")).deal.commentary == ((7, "Oh"),)


@pytest.mark.parametrize("format", ["jsonl", "pbn", "lin"])
def test_a_download_keeps_commentary_teams_and_scoring(format):
    about = TEAMS | ({} if format == "lin" else {"imps": "NS 4 EW -4", "round": "3"})
    deal = replace(clean(PBN), commentary=tuple(map(Comment._make, SAID)), about=about)
    assert [reading.deal for reading in files.read(written(deal, format))] == [deal, deal]


@pytest.mark.parametrize(("format", "other"), [("pbn", pbn), ("lin", lin)])
def test_commentary_stays_commentary_here_and_in_endplay(format, other):
    text = 'a} {\n\n[Board "9"]\n% b\n|mb|7N|md'
    deal = replace(clean(LIN), commentary=(Comment(0, text), Comment(7, text)))
    kept = text.replace("}", ")").replace("{", "(") if format == "pbn" else " ".join(text.split())
    kept = kept.replace("|", "¦") if format == "lin" else kept
    again = [reading.deal for reading in files.read(written(deal, format))]
    assert again == [replace(deal, commentary=((0, kept), (7, kept)))] * 2
    assert [len(board.auction) for board in other.loads(written(deal, format))] == [6, 6]


def test_commentary_past_the_limit_is_cut_with_a_warning():
    reading = only(PBN + f"{{{'word ' * 6000}}}" * 3)
    assert sum(len(text) for _, text in reading.deal.commentary) == MAX_COMMENTARY
    assert "commentary is too long" in str(*reading.warnings)
