"""Events that the table shows one at a time, such as cards turned up, before it shows what came of them."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from games.kit.events import News
from games.kit.tableview import TableView


@dataclass(frozen=True, slots=True)
class Beat:
    news: News
    seconds: float
    """For which the table lingers on it."""


@dataclass(frozen=True)
class TurningView(TableView):
    """For `templates/kit/turning.html`."""

    @property
    @abstractmethod
    def pauses(self) -> Sequence[float]:
        """Seconds for each of the last so many events, alike for every viewer. There may be none."""

    @property
    def yet_to_move(self) -> bool:
        return self.seat is not None and not any(map(self.chose, self.events))

    @property
    def beats(self) -> tuple[Beat, ...]:
        pauses = self.pauses
        first = len(self.events) - len(pauses)
        return tuple(
            Beat(News(number, self.tell(event), self.flights(event), self.chose(event)), seconds)
            for number, (event, seconds) in enumerate(zip(self.events[first:], pauses, strict=True), first)
        )

    @property
    def scene(self) -> "TurningView | None":
        """Itself if it has beats, so that a region which takes it is sent only when there are some."""
        return self if self.pauses else None
