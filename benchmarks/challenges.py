"""Whether a daily slows down as its field grows: `python -m benchmarks.challenges`.

Exits with 1 if its page, or the move that ends an attempt, takes over twice as long as with ten entrants.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import Random
from statistics import median
from typing import Any

import django
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

BAR = 2.0
SMALL = 10


def field(entrants: int, days_ago: int) -> Any:
    """A daily of Bridge whose entrants have made-up results, about as varied as people's."""
    from django.utils import timezone

    from lobby.accounts.models import Player
    from lobby.challenges import making, ranking
    from lobby.challenges.models import Attempt, Progress
    from lobby.tables.models import Status, Table

    daily, rng = making.daily("bridge", timezone.localdate() - timedelta(days_ago)), Random(entrants)
    alike = {"room": daily.room, "game": daily.game, "options": daily.options, "status": Status.FINISHED}
    players = Player.objects.bulk_create(Player(name=f"Guest {number}") for number in range(entrants))
    tables = Table.objects.bulk_create(Table(public=False, challenge=daily.id, **alike) for _ in players)
    Attempt.objects.bulk_create(
        Attempt(challenge=daily, player=player, table=table, progress=Progress.FINISHED, results=results)
        for player, table in zip(players, tables, strict=True)
        for results in [[50 * round(rng.gauss(2, 7)) for _ in range(daily.deals)]]
    )
    began = time.perf_counter()
    ranking.attend(daily.id)
    print(f"The worker ranks {entrants} entrants in {1000 * (time.perf_counter() - began):.0f} ms")
    return daily


def steps(daily: Any) -> dict[str, Callable[[], object]]:
    """For one more entrant, who has only the last card to play."""
    from lobby.tables.play import timers
    from tests.harness.challenges import Alone
    from tests.harness.visitors import visitor

    entrant = Alone.at(daily)
    while True:
        with transaction.atomic():
            if question := None if entrant.row.waiting_on else timers.attend(entrant.id):
                move = partial(timers.answer, question, question.game.quick_move(question.view))
            else:
                move = partial(entrant.move, 0, entrant.screen(0).legal[0])
            move()
            if entrant.row.status == "finished":
                transaction.set_rollback(True)
                break
    get = partial(visitor(entrant.player).get, HTTP_HOST="localhost")
    page = daily.get_absolute_url()
    return {
        "The last move": move,
        "The daily's page": partial(get, page),
        "The attempt's page": partial(get, f"{page}me/"),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=31)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CARDSITE_DATA=folder, DATABASE_URL="", REDIS_URL="", CARDSITE_RATE_LIMITS="off")
        os.environ.update(DJANGO_SETTINGS_MODULE="cardsite.settings", CARDSITE_BOT_DELAY="0")
        django.setup()
        from django.core.management import call_command

        from lobby.challenges import ranking

        call_command("migrate", verbosity=0)
        dailies = {size: field(size, ago) for ago, size in enumerate((SMALL, arguments.entrants))}
        fields, worst = {size: steps(daily) for size, daily in dailies.items()}, 0.0
        for name in fields[SMALL]:
            seconds, queries = defaultdict(list), {}
            for size in [*fields] * arguments.repeats:
                with transaction.atomic(), CaptureQueriesContext(connection) as made:
                    began = time.perf_counter()
                    fields[size][name]()
                    seconds[size].append(time.perf_counter() - began)
                    queries[size] = len(made)
                    transaction.set_rollback(True)
            small, large = map(median, seconds.values())
            worst = max(worst, large / small)
            print(
                f"{name}: {1000 * small:.1f} and {1000 * large:.1f} ms, {large / small:.2f} times;",
                "queries",
                queries,
            )
            if name == "The last move":
                for size, daily in dailies.items():
                    fields[size][name]()
                    ranking.attend(daily.id)
    return int(worst > BAR)


if __name__ == "__main__":
    sys.exit(main())
