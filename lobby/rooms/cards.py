"""The cards in a room's list of tables. Each is drawn once in a language, and once more for those seated."""

from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from lobby.live.regions import INDENTATION, fragment
from lobby.rooms.listings import Listed, Listing

Cards = dict[str, SafeString]
"""By table, in the list's order."""


@lru_cache(maxsize=2048)
def _card(table: Listed, mine: bool, language: str) -> SafeString:
    html = render_to_string("rooms/table_card.html", {"table": table, "mine": mine})
    return mark_safe(INDENTATION.sub("\n", html.strip()))


def seen_by(player_id: str | None, listing: Listing, language: str) -> Cards:
    """`language` must be the active one."""
    if language not in listing.drawn:
        listing.drawn[language] = {table.id: _card(table, False, language) for table in listing.tables}
    own = {table.id: _card(table, True, language) for table in listing.tables_of.get(player_id, ())}
    shared: Cards = listing.drawn[language]
    return shared | own if own else shared


def edits(before: Cards, now: Cards) -> str | None:
    """What htmx needs to turn one list into the other, or None if it needs the whole list.

    A card that changes its place is left to a morph of the whole, which keeps the focus inside it.
    """
    kept = [table_id for table_id in now if table_id in before]
    if not kept or kept != [table_id for table_id in before if table_id in now]:
        return None
    swaps = [f'<li id="table-{gone}" hx-swap-oob="delete"></li>' for gone in before if gone not in now]
    place = "afterbegin:#table-cards"
    for table_id, card in now.items():
        if table_id not in before:
            # With the morph extension, htmx inserts the marked element itself and not just its children.
            swaps.append(card.replace("<li", f'<li hx-swap-oob="{place}"', 1))
        elif card != before[table_id]:
            swaps.append(_morphing(card))
        place = f"afterend:#table-{table_id}"
    return "".join(swaps)


_morphing = lru_cache(maxsize=256)(fragment)
