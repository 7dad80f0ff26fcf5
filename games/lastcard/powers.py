"""Which cards may be played, and what they do."""

from collections.abc import Mapping

ACE, REVERSE, SKIP = "A", "7", "T"
DEBTS: Mapping[bool, Mapping[str, int]] = {True: {"2": 2, "5": 5}, False: {"2": 2}}
"""What the next player owes for a card of each rank, by the option `fives`."""


def matches(card: str, top: str, suit: str, debt: int) -> bool:
    """Only another card of its rank answers a debt."""
    return card[1] == top[1] or (not debt and (card[0] == suit or card[1] == ACE))
