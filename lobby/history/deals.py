"""A table's stored deals as records."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.recorded import Recorded, TakeBack
from games.shuffles import Proof, commitment
from lobby.accounts.names import shown_names
from lobby.tables.models import Action, Author, Deal, Table


def names_at(table: Table, *, in_a_browser: bool = True) -> tuple[str, ...]:
    """Per seat. Records number the computers."""
    called = (
        seat.computer_number if seat.computer else seat.player.name if seat.player else _("Former player")
        for seat in table.seats.all()
    )
    return shown_names(called, (table.challenge or table.id) if in_a_browser and not table.event else None)


def stood_in(table: Table, deals: Sequence[Deal]) -> dict[tuple[int, int], int]:
    """By place among these deals and position: the seat of a person who chose a computer partner's move."""
    sides = [position.side for position in table.rules.positions(table.options)]
    people = {sides[seat.number]: seat.number for seat in table.seats.all() if not seat.computer}
    places = {deal.pk: place for place, deal in enumerate(deals, 1)}
    made = Action.objects.filter(deal__in=places, author=Author.PERSON)
    by_computers = made.filter(seat__in=table.seats.exclude(computer="").values("number"))
    return {
        (places[deal], at): people[sides[seat]]
        for deal, at, seat in by_computers.values_list("deal", "position", "seat")
        if sides[seat] in people
    }


def recorded(tables: Sequence[Table], deals: Sequence[Deal]) -> dict[Deal, Recorded]:
    """Table by table, in one query.

    The result holds every hand, and the secret. `matches` says who may have them.
    """
    actions, names = defaultdict(list), {table.pk: names_at(table, in_a_browser=False) for table in tables}
    for deal_id, seat, token in Action.objects.filter(deal__in=deals).values_list("deal", "seat", "token"):
        actions[deal_id].append((seat, token))
    return {
        deal: Recorded(
            table.rules,
            deal.setup,
            tuple(actions[deal.pk]),
            board=deal.board,
            names=names[table.pk],
            alerts={int(position): text for position, text in deal.alerts.items()},
            about={"date": (deal.finished_at or table.finished_at or table.created_at).date().isoformat()},
            proof=proof_of(deal),
            take_backs=tuple(TakeBack(at, seat) for at, seat, _version in deal.take_backs),
        )
        for table in tables
        for deal in deals
        if deal.table_id == table.pk
    }


def proof_of(deal: Deal) -> Proof | None:
    """A set board has none."""
    if not deal.secret:
        return None
    return Proof(commitment(deal.secret), deal.secret, tuple(deal.randomness), deal.number)
