from collections.abc import Sequence
from typing import Any

from django import template
from django.utils import timezone

from lobby.accounts.identity import current_player_id
from lobby.challenges import making, standings
from lobby.challenges.models import Attempt, Challenge
from lobby.challenges.ranking import Ranking
from lobby.rooms.listings import open_rooms
from lobby.rooms.models import Room

register = template.Library()
register.filter("score", standings.score_text)


@register.inclusion_tag("challenges/dailies.html", takes_context=True)
def dailies(context: template.RequestContext, rooms: Sequence[Room] | None = None) -> dict[str, Any]:
    """Today's, each with its leader and the visitor's place. It loads no game and deals nothing."""
    viewer = current_player_id(context.request)
    today = {each.game: each for each in Challenge.objects.filter(day=timezone.localdate())}
    own = Attempt.objects.filter(player=viewer, challenge__in=today.values()) if viewer else ()
    mine = {attempt.challenge_id: attempt for attempt in own}
    rankings = {game: Ranking.of(challenge) for game, challenge in today.items()}
    first = {game: ranking.leaders[0][0] for game, ranking in rankings.items() if ranking.finished}
    leaders = Attempt.objects.select_related("player").in_bulk(first.values())
    cards = []
    for room in making.daily_rooms(list(open_rooms() if rooms is None else rooms)):
        ranking = rankings.get(room.game, Ranking())
        attempt = mine.get(today[room.game].pk) if room.game in today else None
        card = {
            "room": room,
            "ranking": ranking,
            "attempt": attempt,
            "leader": leaders.get(first.get(room.game)),
        }
        cards.append(card | {"place": attempt and ranking.place_of(attempt)})
    return {"cards": cards, "streak": standings.streak(viewer)}
