"""In a challenge the same play gets the same answers: the first move stored for a position stands."""

import json
from collections.abc import Sequence
from hashlib import sha256

from games.protocol import Action
from lobby.tables.models import Action as Made
from lobby.tables.models import Author, ComputerMove


def position(challenge_id: str, deal: int, actions: Sequence[Action], mover: int) -> str:
    return sha256(json.dumps([challenge_id, deal, actions, mover]).encode()).hexdigest()


def seed_for(key: str) -> int:
    return int(key[:8], 16)


def known(key: str) -> str | None:
    return ComputerMove.objects.filter(pk=key).values_list("token", flat=True).first()


def settle(key: str, token: str) -> str:
    """This move, unless another was stored first."""
    return ComputerMove.objects.get_or_create(pk=key, defaults={"token": token})[0].token


def adopt(challenge_id: str, deal: int, made: Sequence[Made]) -> None:
    """Take over the moves that the computers made in a deal from which a challenge is being made."""
    actions = [(each.seat, each.token) for each in made]
    ComputerMove.objects.bulk_create(
        ComputerMove(position(challenge_id, deal, actions[:at], each.seat), each.token)
        for at, each in enumerate(made)
        if each.author == Author.COMPUTER
    )
