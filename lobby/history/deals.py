"""A table's stored deals as records."""

from collections import defaultdict
from collections.abc import Sequence

from games.recorded import Recorded
from games.shuffles import Proof, commitment
from lobby.tables.models import Action, Deal, Table


def recorded(table: Table, deals: Sequence[Deal], computer: str = "Computer") -> list[Recorded]:
    """`deals` must come from `matches.visible_deals`: the result holds every hand, and the secret."""
    actions = defaultdict(list)
    for deal_id, seat, token in Action.objects.filter(deal__in=deals).values_list("deal", "seat", "token"):
        actions[deal_id].append((seat, token))
    names = tuple(
        computer if seat.computer else seat.player.name if seat.player else "" for seat in table.seats.all()
    )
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
