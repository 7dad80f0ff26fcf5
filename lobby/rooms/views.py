from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.protocol import Secrecy
from lobby.accounts.identity import current_player_id, ensure_player
from lobby.accounts.names import NAME_LIMIT
from lobby.core.decorators import form_page, personal
from lobby.core.game_templates import game_template
from lobby.core.refusals import Refusal
from lobby.core.requests import PageRequest
from lobby.rooms import activity, cards, listings
from lobby.rooms.finder import Finder
from lobby.rooms.forms import TableForm, seats_asked
from lobby.tables.seats import seating


@require_safe
@personal
@gzip_page
def home(request: PageRequest) -> HttpResponse:
    player_id, rooms, counts = current_player_id(request), listings.open_rooms(), listings.counts()
    finder, room_ids = Finder(rooms, request.GET), tuple(room.pk for room in rooms)
    tiles = finder.tiles()
    context = {
        "finder": finder,
        "tiles": [(tile, counts.get(tile.room.pk, listings.Counts())) for tile in tiles],
        "any_named": any(tile.named for tile in tiles),
        "any_shown": any(tile.shown for tile in tiles),
        "rooms": rooms,
        "room_ids": room_ids,
        "mine": listings.my_tables(player_id),
        "recent": activity.recent_rooms([player_id])[player_id],
        "waiting": activity.open_to(player_id, activity.waiting_tables(room_ids)),
    }
    return render(request, "rooms/home.html", context)


@require_safe
@personal
def my_tables(request: PageRequest) -> HttpResponse:
    tables = Paginator(listings.my_tables(current_player_id(request)), listings.PAGE_SIZE)
    return render(request, "rooms/mine.html", {"page": tables.get_page(request.GET.get("page"))})


@require_safe
@personal
def room(request: PageRequest, slug: str) -> HttpResponse:
    room = get_object_or_404(listings.open_rooms(), slug=slug)
    listing = listings.listing(room.pk, request.GET.get("page"))
    context = {
        "room": room,
        "counts": listings.counts_in([room.pk])[room.pk],
        "listing": listing,
        "mine": [
            table for table in listings.my_tables(current_player_id(request)) if table.game == room.game
        ],
        "cards": cards.seen_by(current_player_id(request), listing, get_language()).values(),
        "seats": seats_asked(room.rules, request.GET),
        "rules": game_template(room.rules, "rules.html"),
    }
    return render(request, "rooms/room.html", context)


@form_page
@personal
def new_table(request: PageRequest, slug: str, way: str) -> HttpResponse:
    """`way` is "computer", "friends" (an unlisted table) or "listed"."""
    room = get_object_or_404(listings.open_rooms(), slug=slug)
    posted = request.POST if request.method == "POST" else None
    seats, last = seats_asked(room.rules, request.GET), seating.last_options(room, current_player_id(request))
    form = TableForm(room.rules, posted, alone=way == "computer", seats=seats, last=last)
    status = 422 if form.is_bound else 200
    if form.is_valid():
        try:
            player = ensure_player(request, form.cleaned_data["name"])
            if way == "computer":
                shuffle = (request.POST.get(name, "") for name in ("offer", "randomness"))
                table = seating.play_computer(room, player, form.options(), *shuffle)
            else:
                table = seating.create_table(room, player, public=way == "listed", options=form.options())
            if request.htmx:
                return HttpResponseClientRedirect(table.get_absolute_url())
            return redirect(table)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    context = {"room": room, "way": way, "form": form, "limit": NAME_LIMIT}
    context["secret_until_the_end"] = room.rules.course.secrecy is Secrecy.MATCH
    return render(request, "rooms/new_table.html", context, status=status)
