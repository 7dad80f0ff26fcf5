import json

import pytest

from cardsite import arena
from cardsite.cli import main
from games import registry


def run(capsys, *arguments):
    assert main(["arena", *arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert all(bot.pop("ms_per_move_p95") > 0 for bot in report["bots"])
    return report


def test_results_repeat_on_any_number_of_cores_and_change_with_the_seed(capsys):
    contest = ["CallBreak", "--bots", "Normal, easy,yardstick,easy", "--deals", "6"]
    report = run(capsys, *contest, "--jobs", "1")
    assert (report["deals"], [bot["level"] for bot in report["bots"]]) == (
        6,
        ["normal", "easy", "yardstick", "easy"],
    )
    assert (
        report == run(capsys, *contest, "--jobs", "2") != run(capsys, *contest, "--jobs", "1", "--seed", "1")
    )


def test_each_bot_is_credited_with_its_own_seats_scores(monkeypatch):
    game = registry.get("callbreak")
    choose = game.choose
    monkeypatch.setattr(
        game,
        "choose",
        lambda view, level, *rest: "13" if view.calling and level == "easy" else choose(view, level, *rest),
    )
    contest = arena.Contest("callbreak", ("normal", "easy", "normal", "normal"), 0, match=2)
    bots = arena.summary(contest, [arena.play(contest, number) for number in range(2)])
    assert (bots[1]["mean"], bots[1]["stderr"], bots[1]["won"]) == (-13, 0, 0)
    assert bots[1]["margin"] == pytest.approx(-13 - sum(bots[n]["mean"] for n in (0, 2, 3)) / 3, abs=0.001)
    assert sum(bot["won"] for bot in bots) == pytest.approx(1, abs=0.001)


def test_the_standard_error_is_that_of_the_mean():
    assert arena.mean_and_error([1, 3, 5, 7]) == (4, 1.291)
    assert arena.mean_and_error([2]) == (2, None)


def test_the_table_shows_each_level_with_its_error(capsys):
    assert main(["arena", "callbreak", "--bots", "easy,easy,easy,normal", "--deals", "2", "--jobs", "1"]) == 0
    assert [line.count("±") for line in capsys.readouterr().out.splitlines() if "normal" in line] == [2]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("callbreak --bots easy,easy --deals 1", "needs 4 levels"),
        ("bridge --bots easy,easy,easy,yardstick --deals 1", "bridge has no level 'yardstick'"),
        ("callbreak --bots easy,easy,easy,easy --deals 7 --match 5", "multiple of --match"),
        ("callbreak --bots easy,easy,easy,easy --deals 0", "from 1 to 1,000,000"),
    ],
)
def test_wrong_usage_names_its_cause(capsys, arguments, reason):
    with pytest.raises(SystemExit, match="2"):
        raise SystemExit(main(["arena", *arguments.split()]))
    assert reason in capsys.readouterr().err


def test_bridge_is_scored_in_imps_between_the_two_directions(monkeypatch):
    game = registry.get("bridge")

    def choose(view, level, *_rest):
        wild = level == "easy" and "7N" in view.legal
        return "7N" if wild else game.quick_move(view)

    monkeypatch.setattr(game, "choose", choose)
    easy, normal, partner, _ = arena.play(arena.Contest("bridge", ("easy", "normal") * 2, 0), 0).results
    assert easy == partner == -normal <= -10
    assert game.over_rotations([420, -170, -50, 50]) == 3
