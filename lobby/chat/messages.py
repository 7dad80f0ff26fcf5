"""Saying, reading and removing what is said at a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, QuerySet, Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from lobby.accounts.admission import require_welcome
from lobby.accounts.models import Player
from lobby.chat.models import Message
from lobby.chat.wording import SAID, clean_phrase, clean_text
from lobby.core import hub
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Forbidden, TooMany
from lobby.tables.models import Status
from lobby.tables.play import locking
from lobby.tables.play.snapshot import Snapshot
from lobby.tables.seats.access import require_viewer

KEPT_FOR = timedelta(days=7)
CLEAR_SECONDS = 60
KEPT = 100
"""At one table, of the players' messages and again of the spectators', so neither can push the other out."""
BURST = 15
BURST_SECONDS = 30

Mark = tuple[int, int]
"""The number of a table's messages and the sum of their ids. It changes whenever they do."""


@dataclass(frozen=True)
class Said:
    id: int
    author: str
    voice: str
    """Stands for the author in pages, which never hold a player's id."""
    name: str
    spectator: bool
    phrase: str
    text: str

    @property
    def words(self) -> str:
        """In the reader's language, if it is a phrase."""
        return str(SAID.get(self.phrase, self.text))


@dataclass(frozen=True)
class Log:
    said: tuple[Said, ...] = ()
    table: Snapshot | None = None
    """Read after the messages, so that none is judged by seats older than itself."""

    @property
    def mark(self) -> Mark:
        return len(self.said), sum(each.id for each in self.said)

    def heard_by(self, player_id: str | None, table: Snapshot) -> tuple[Said, ...]:
        """Oldest first. Raises Forbidden for someone who may not watch."""
        if self.table and self.table.revision > table.revision:
            table = self.table
        require_viewer(table, player_id)
        if table.status == Status.PLAYING and table.seat_of(player_id) is not None:
            return tuple(each for each in self.said if not each.spectator)
        return self.said


def topic(table_id: str) -> str:
    return f"chat.{table_id}"


def say(table_id: str, player_id: str | None, *, text: object = None, phrase: object = None) -> Message:
    """Store a phrase, by its key, or else the text. Raises a Refusal."""
    key, line = ("", clean_text(text)) if phrase is None else (clean_phrase(phrase), "")
    table = locking.read(table_id)
    require_viewer(table, player_id)
    spectator = table.seat_of(player_id) is None
    with all_or_nothing():
        # The lock makes the limit hold across tabs and processes.
        author = Player.objects.select_for_update(no_key=True).filter(pk=player_id or "").first()
        if author is None:
            raise Forbidden(_("You need a name before you can chat."))
        require_welcome(author)
        now = timezone.now()
        lately = Message.objects.filter(author=author, created_at__gt=now - timedelta(seconds=BURST_SECONDS))
        if lately.filter(carried=False).count() >= BURST:
            reason = _("You can send %(count)s messages in %(seconds)s seconds. Wait a moment.")
            raise TooMany(reason % {"count": BURST, "seconds": BURST_SECONDS}, BURST_SECONDS)
        message = Message.objects.create(
            table_id=table_id, author=author, spectator=spectator, phrase=key, text=line, created_at=now
        )
        alike = Message.objects.filter(table=table_id, spectator=spectator)
        Message.objects.filter(
            pk__in=list(alike.order_by("-pk").values_list("pk", flat=True)[KEPT:])
        ).delete()
        transaction.on_commit(lambda: hub.publish(topic(table_id)))
    return message


def carry_over(old: str, new: str, **_signal: object) -> None:
    """The players' talk follows them to their next match."""
    said = Message.objects.filter(table=old, spectator=False).order_by("pk")
    columns = said.values("author_id", "spectator", "phrase", "text", "created_at")
    Message.objects.bulk_create(Message(table_id=new, carried=True, **message) for message in columns)


def read(table_id: str) -> Log:
    rows = Message.objects.filter(table=table_id).select_related("author").order_by("pk")
    said = tuple(map(_said, rows))
    return Log(said, locking.read(table_id) if said else None)


def _said(row: Message) -> Said:
    voice = salted_hmac("chat.voice", row.author_id, algorithm="sha256").hexdigest()[:16]
    return Said(row.pk, row.author_id, voice, row.author.name, row.spectator, row.phrase, row.text)


def marks(table_ids: Iterable[str]) -> dict[str, Mark]:
    """For those of the tables that have messages."""
    rows = Message.objects.filter(table__in=table_ids).values_list("table").annotate(Count("pk"), Sum("pk"))
    return {table_id: (count, int(total)) for table_id, count, total in rows}


def remove(messages: QuerySet[Message]) -> None:
    """Delete them, and take them off open pages at once."""
    table_ids = set(messages.values_list("table", flat=True))
    messages.delete()

    def announce() -> None:
        for table_id in table_ids:
            hub.publish(topic(table_id))

    transaction.on_commit(announce)


def clear_old() -> None:
    Message.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
