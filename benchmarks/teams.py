"""Two bidders meet as teams on solved boards. Every contract is played double dummy.

    python -m benchmarks.teams normal normal@9f41852      today's normal against that of a commit
    python -m benchmarks.teams hard normal --set fresh    on the boards that are kept for final figures
    python -m benchmarks.teams normal --set camrose       one bidder in all four seats, against par

`--show KIND` prints the boards that the first bidder lost in that way, and `--show all` every auction.
"""

import argparse
import importlib
import io
import os
import re
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from benchmarks import solved
from benchmarks.solved import Board
from cardsite.arena import mean_and_error
from games.bridge import scoring, solver
from games.bridge.auction import Call, Contract, contract_of, is_over
from games.bridge.bidding.position import is_game
from games.bridge.bidding.promises import high_card_points
from games.bridge.imps import imps
from games.bridge.par import par
from games.exchange import files
from games.kit.cards import SUITS, of_suit
from games.protocol import MatchScore, Setup


@dataclass(frozen=True)
class Room:
    calls: tuple[Call, ...]
    contract: Contract | None
    made: bool
    score: int
    """North–South's."""
    seconds: tuple[float, ...]
    """For each of the first bidder's calls."""


def unpack(commit: str, folder: str) -> None:
    """That commit's `games`, under another name so that both can be loaded."""
    archive = subprocess.run(["git", "archive", commit, "games"], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as members:
        for member in (each for each in members if each.isfile()):
            path, source = Path(folder, f"at_{commit}_{member.name}"), members.extractfile(member)
            assert source
            path.parent.mkdir(parents=True, exist_ok=True)
            renamed = partial(re.sub, rb"\b(from |import )games\b", rb"\1at_%s_games" % commit.encode())
            path.write_bytes(renamed(source.read()) if path.suffix == ".py" else source.read())


@cache
def game_of(bidder: str) -> Any:
    commit = bidder.partition("@")[2]
    return importlib.import_module(f"{f'at_{commit}_' if commit else ''}games.bridge.game").Bridge()


def bid(board: Board, bidders: Sequence[str], timed: str) -> Room:
    """North–South are the first bidder."""
    setup = Setup(board.dealer, board.hands, {"scoring": "duplicate"}, {"vulnerable": board.vulnerable})
    games = list(map(game_of, bidders))
    states, calls, seconds = [game.start(setup) for game in games], tuple[Call, ...](), []
    while not is_over(calls):
        seat = (board.dealer + len(calls)) % 4
        game, level, began = games[seat % 2], bidders[seat % 2].partition("@")[0], time.process_time()
        token = game.choose(game.view(states[seat % 2], seat), level, 0, MatchScore.endless(4))
        seconds += [time.process_time() - began] * (bidders[seat % 2] == timed)
        states = [each.apply(state, seat, token) for each, state in zip(games, states, strict=True)]
        calls += (Call(seat, token),)
    if (contract := contract_of(calls)) is None:
        return Room(calls, None, False, 0, tuple(seconds))
    taken = board.makeable[contract.strain][contract.declarer]
    scores = scoring.scores(contract, taken, "duplicate", board.vulnerable)
    return Room(calls, contract, taken >= contract.target, scores[0] - scores[1], tuple(seconds))


def both_rooms(bidders: Sequence[str], board: Board) -> tuple[Room, Room]:
    first = bid(board, bidders, bidders[0])
    return first, first if bidders[0] == bidders[1] else bid(board, bidders[::-1], bidders[0])


def at_par(board: Board) -> int:
    return par(board.makeable, board.dealer, "duplicate", board.vulnerable).score


def fault(board: Board, room: Room, side: int) -> str:
    """Why this side got less than par."""
    contract = room.contract
    can = {strain: max(tricks[side::2]) for strain, tricks in board.makeable.items()}
    if contract is None or contract.declarer % 2 != side:
        if contract and contract.doubles and room.made:
            return "bad double"
        return "no double" if contract and not room.made and not contract.doubles else "sold out"
    if not room.made:
        return "wrong strain" if max(can.values()) >= contract.target + 1 else "overbid"
    if contract.level < 6 and max(can.values()) >= 12:
        return "missed slam"
    games = any(tricks > 6 and is_game(f"{tricks - 6}{strain}") for strain, tricks in can.items())
    return "missed game" if games and not is_game(contract.token) else "wrong strain"


def loss(board: Board, rooms: tuple[Room, Room]) -> str:
    """The first bidder's fault in the room where it fell further below par."""
    best = at_par(board)
    side = int(rooms[0].score - best > best - rooms[1].score)
    return fault(board, rooms[side], side)


def show(board: Board, rooms: Sequence[Room]) -> None:
    held = (
        ".".join("".join(card[1] for card in of_suit(hand, suit)) for suit in SUITS) for hand in board.hands
    )
    points = map(high_card_points, board.hands)
    print(*(f"{seat} {cards}({count})" for seat, cards, count in zip("NESW", held, points, strict=True)))
    for side, room in enumerate(dict.fromkeys(rooms)):
        calls = (call.token if call.seat % 2 == side else f"({call.token})" for call in room.calls)
        print(f"   {'NESW'[board.dealer]} deals, {board.vulnerable}:", *calls, f"N–S {room.score:+}")


def camrose(pool: ProcessPoolExecutor) -> list[Board]:
    path = Path(os.environ.get("CARDSITE_TEST_DATA", "../shared"), "bridge-files/camrose_ben_v_wbridge5.pbn")
    setups = {each.deal.setup.hands: each.deal.setup for each in files.read(path.read_bytes()) if each.deal}
    tables = zip(setups.values(), pool.map(solver.makeable, setups), strict=True)
    return [Board(setup.dealer, setup.extras["vulnerable"], setup.hands, table) for setup, table in tables]


def report(
    boards: Sequence[Board], played: Sequence[tuple[Room, Room]], shown: str | None, *, match: bool
) -> None:
    kinds, swings = Counter[str](), [imps(first.score - second.score) for first, second in played]
    for board, rooms, swing in zip(boards, played, swings, strict=True):
        kind = loss(board, rooms) if swing < 0 else ""
        kinds[kind] -= swing
        if shown in (kind, "all"):
            show(board, rooms)
    if match:
        print("IMPs a board: {:+.2f} ± {:.2f}".format(*mean_and_error(swings)), f"on {len(boards)} boards")
        print(
            "Lost a board:",
            ", ".join(f"{kind} {lost / len(boards):.2f}" for kind, lost in kinds.most_common() if kind),
        )
    else:
        off = [abs(imps(rooms[0].score - at_par(board))) for board, rooms in zip(boards, played, strict=True)]
        print(
            "IMPs from par a board: {:.2f} ± {:.2f}".format(*mean_and_error(off)), f"on {len(boards)} boards"
        )
    contracts = [
        (room, side, room.contract) for rooms in played for side, room in enumerate(rooms) if room.contract
    ]
    slams = [room.made for room, side, final in contracts if final.declarer % 2 == side and final.level > 5]
    doubled = [
        not room.made for room, side, final in contracts if final.declarer % 2 != side and final.doubles
    ]
    for name, outcomes, good in (("Slams", slams, "make"), ("Doubles", doubled, "beat it")):
        share = sum(outcomes) / (len(outcomes) or 1)
        print(f"{name}: {len(outcomes) / len(boards):.1%} of boards, and {share:.0%} {good}")
    seconds = sorted(each for rooms in played for room in rooms for each in room.seconds)
    print(f"CPU for a call at the 95th percentile: {1000 * seconds[len(seconds) * 95 // 100]:.0f} ms")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bidders", nargs="+", metavar="LEVEL[@COMMIT]")
    parser.add_argument("--set", default="working")
    parser.add_argument("--boards", type=int)
    parser.add_argument("--show", metavar="KIND")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args(arguments)
    bidders = args.bidders[0], args.bidders[-1]
    with tempfile.TemporaryDirectory() as folder:
        sys.path.append(folder)
        for commit in {bidder.partition("@")[2] for bidder in bidders} - {""}:
            unpack(commit, folder)
        with ProcessPoolExecutor(args.jobs) as pool:
            boards = (camrose(pool) if args.set == "camrose" else solved.boards(args.set))[: args.boards]
            played = list(pool.map(partial(both_rooms, bidders), boards, chunksize=20))
    report(boards, played, args.show, match=bidders[0] != bidders[1])


if __name__ == "__main__":
    main()
