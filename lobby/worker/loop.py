"""The channel worker. It sleeps until the next due time, and is woken early over the channel layer.

A row is claimed with a conditional UPDATE that pushes its due time back, so any number of workers may run,
and a row whose worker fails or dies simply comes due again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from time import monotonic
from typing import Any

from django.utils import timezone

from lobby.challenges import ranking
from lobby.challenges.models import Challenge
from lobby.core import hub, metrics, search_pool
from lobby.core.database import aside, in_db
from lobby.files.importer import Importer
from lobby.files.models import Import
from lobby.ops import heartbeats
from lobby.review.models import Analysis, ComputerPlay
from lobby.series import weekly
from lobby.series.models import Series
from lobby.tables.models import Table
from lobby.tables.play import answers, timers
from lobby.tables.play.locking import WORKER_TOPIC
from lobby.tournaments import director
from lobby.tournaments.models import Tournament
from lobby.worker.analyser import Analyser

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
LOOK_SECONDS = 1.0
# The database's queue is first come, first served, so a person's move waits behind this many tables at most.
TABLES_AT_THE_DATABASE = 4


@dataclass(frozen=True)
class Duty:
    """A model with an indexed `due_at`, and what to do for a due row. `attend` sets the next due time."""

    model: Any
    attend: Callable[[Any], Awaitable[None]]
    at_once: int = 32


def claim(model: Any, most: int) -> tuple[list[Any], float]:
    """The keys of due rows that are now this worker's, and the seconds until it should look again."""
    now = timezone.now()
    mine: list[Any] = []
    upcoming = model.objects.filter(due_at__isnull=False).order_by("due_at").values_list("pk", "due_at")
    for key, due_at in list(upcoming[:most]):
        if due_at > now:
            return mine, min(LOOK_SECONDS, (due_at - now).total_seconds())
        if model.objects.filter(pk=key, due_at=due_at).update(due_at=now + LEASE):
            mine.append(key)
            metrics.WORKER_LAG.observe((now - due_at).total_seconds())
    return mine, LOOK_SECONDS


class Worker:
    def __init__(self) -> None:
        self.searches, self.analyser, self.importer = search_pool.shared(), Analyser(), Importer()
        self.duties = [
            Duty(Tournament, lambda key: in_db(director.attend, key)),
            Duty(Series, lambda key: in_db(weekly.attend, key)),
            Duty(Table, self.attend_table),
            Duty(Analysis, self.analyser.attend, at_once=1),
            Duty(ComputerPlay, self.analyser.play, at_once=1),
            Duty(Challenge, lambda key: aside(ranking.attend, key), at_once=1),
            Duty(Import, self.importer.attend, at_once=4),
        ]
        self._busy: dict[asyncio.Task[None], Duty | None] = {}
        self._searching: set[tuple[str, int, int]] = set()
        self._positions: dict[str, asyncio.Task[str]] = {}
        self._database = asyncio.Semaphore(TABLES_AT_THE_DATABASE)
        self._woken = asyncio.Event()
        self._look_at: dict[object, float] = {}
        self._cut_off = False

    def wake(self, model_name: str = "") -> None:
        """Look again at once, for rows of this model or of any."""
        for duty in self.duties:
            if model_name in ("", duty.model.__name__):
                self._look_at.pop(duty.model, None)
        self._woken.set()

    async def attend_table(self, table_id: str) -> None:
        """A search goes on apart, and takes up none of the duty's room, so no timer waits behind it."""
        async with self._database:
            question = await in_db(timers.attend, table_id)
        if question:
            self._begin(self._move(question), Table, table_id)

    async def _move(self, question: timers.Question) -> None:
        # Any change to a table, such as a player's return, makes it due again in the middle of a search.
        decision = question.table_id, question.seat, question.version
        if decision in self._searching:
            return
        self._searching.add(decision)
        try:
            token = await self._choose(question)
        finally:
            self._searching.remove(decision)
        async with self._database:
            await in_db(timers.answer, question, token)

    async def _choose(self, question: timers.Question) -> str:
        """Entrants of a challenge who reach a new position together share one search."""
        game, view, level, position = question.game, question.view, question.level, question.position
        if not position:
            return await self.searches.choose(game, view, level, question.standing)

        async def think_and_keep() -> str:
            try:
                seed = answers.seed_for(position)
                token = await self.searches.choose_unhurried(game, view, level, seed, question.standing)
                return await in_db(answers.settle, position, token)
            finally:
                del self._positions[position]

        if position not in self._positions:
            self._positions[position] = asyncio.create_task(think_and_keep())
        return await self._positions[position]

    async def run(self) -> None:
        """Until cancelled; claimed work is then finished."""
        hub.subscribe(WORKER_TOPIC, self.wake)
        try:
            while True:
                self._woken.clear()
                heartbeats.turned()
                for duty in self.duties:
                    if self._look_at.get(duty.model, 0) <= monotonic():
                        # Set first, so that a wake during the read is not lost.
                        self._look_at[duty.model] = 0
                        rest = await self._take_on(duty)
                        if duty.model in self._look_at:
                            self._look_at[duty.model] = monotonic() + rest
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(self._look_at.values(), default=0) - monotonic()):
                        await self._woken.wait()
        finally:
            hub.unsubscribe(WORKER_TOPIC, self.wake)
            with suppress(TimeoutError):
                async with asyncio.timeout(3):
                    while self._busy:
                        await asyncio.wait(self._busy)
            for task in self._busy:
                task.cancel()
            self.analyser.stop()
            self.importer.stop()

    async def _take_on(self, duty: Duty) -> float:
        room = duty.at_once - sum(each is duty for each in self._busy.values())
        try:
            keys, rest = await in_db(claim, duty.model, room)
        except Exception as error:
            if not self._cut_off:
                log.warning("The worker cannot read the database: %r", error)
            self._cut_off = True
            return LOOK_SECONDS
        self._cut_off = False
        for key in keys:
            self._begin(duty.attend(key), duty.model, key, duty)
        return rest

    def _begin(self, work: Awaitable[None], model: Any, key: object, duty: Duty | None = None) -> None:
        task = asyncio.create_task(_logged(work, model, key))
        self._busy[task] = duty
        task.add_done_callback(self._busy.pop)
        task.add_done_callback(lambda _task: self.wake(model.__name__))


async def _logged(work: Awaitable[None], model: Any, key: object) -> None:
    try:
        await work
    except Exception:
        log.exception("%s %s failed and is postponed", model.__name__, key)
