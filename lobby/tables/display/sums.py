"""The sums of every finished deal, fetched when the score sheet opens, since a snapshot holds only two."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from lobby.accounts.identity import current_player_id
from lobby.core.refusals import Forbidden, NotFound
from lobby.tables.display.screen import screen_for
from lobby.tables.models import Deal
from lobby.tables.play import locking
from lobby.tables.play.replays import played, state_of


@require_safe
@never_cache
def sums(request: HttpRequest, table_id: str) -> HttpResponse:
    try:
        table = locking.read(table_id)
        screen = screen_for(table, current_player_id(request))
    except (NotFound, Forbidden):
        raise Http404 from None
    game = screen.game
    finished = Deal.objects.filter(table_id=table_id, finished_at__isnull=False, scores__isnull=False)
    # A latecomer watched the earlier deals, at most, as a spectator.
    seated_from = 1 if screen.seat is None else table.seats[screen.seat].first_deal
    deals = [
        (
            game.course.counted(table.scores[: deal.number - 1]) + 1,
            game.view(state_of(game, played(deal)), screen.seat if deal.number >= seated_from else None),
        )
        for deal in finished
    ]
    return render(request, "tables/sums.html", {"screen": screen, "deals": deals})
