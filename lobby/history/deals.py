"""A table's stored deals as records."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from django.utils.translation import gettext as _

from games.recorded import Recorded
from games.shuffles import Proof, commitment
from lobby.tables.models import Action, Deal, Table

Actions = defaultdict[int, list[tuple[int, str]]]


def actions_of(deals: Sequence[Deal]) -> Actions:
    """By deal, in one query however many tables they are from."""
    actions: Actions = defaultdict(list)
    for deal_id, seat, token in Action.objects.filter(deal__in=deals).values_list("deal", "seat", "token"):
        actions[deal_id].append((seat, token))
    return actions


def names_at(table: Table) -> tuple[str, ...]:
    """Per seat. Computers are numbered as they were at the table."""
    numbers = count(1)
    return tuple(
        _("Computer %(number)s") % {"number": next(numbers)}
        if seat.computer
        else (seat.player.name if seat.player else _("Former player"))
        for seat in table.seats.all()
    )


def recorded(table: Table, deals: Sequence[Deal], actions: Actions | None = None) -> list[Recorded]:
    """`deals` must come from `matches.visible_deals`: the result holds every hand, and the secret."""
    actions = actions_of(deals) if actions is None else actions
    names = names_at(table)
    return [
        Recorded(
            table.rules,
            deal.setup,
            tuple(actions[deal.pk]),
            board=deal.board,
            names=names,
            alerts={int(position): text for position, text in deal.alerts.items()},
            about={"date": (deal.finished_at or table.finished_at or table.created_at).date().isoformat()},
            proof=proof_of(deal),
        )
        for deal in deals
    ]


def proof_of(deal: Deal) -> Proof | None:
    """A set board has none."""
    if not deal.secret:
        return None
    return Proof(commitment(deal.secret), deal.secret, tuple(deal.randomness), deal.number)
