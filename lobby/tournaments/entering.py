"""What a player does: entering, alone or by invitation, and withdrawing."""

from django.utils.translation import gettext as _

from lobby import ids
from lobby.accounts.models import Player
from lobby.core.refusals import Conflict, Forbidden, NotFound
from lobby.tables.models import OPEN, Seat, Status
from lobby.tables.seats import events
from lobby.tournaments.locking import changing, outdate
from lobby.tournaments.models import ON_SET_BOARDS, PUT_OUT, Entrant, Exit, Format, Member, Tournament

MOST_ENTRANTS = 1000


def takes_entries(tournament: Tournament) -> bool:
    late = tournament.draws_each_round and tournament.round < tournament.rounds
    return tournament.status == Status.WAITING or (tournament.status == Status.PLAYING and late)


def takes_back(tournament: Tournament) -> bool:
    """Whether someone who withdrew or missed a round may return."""
    to_come = tournament.status == Status.PLAYING and tournament.round < tournament.rounds
    return to_come and tournament.format != Format.KNOCKOUT


def join(tournament_id: str, player: Player, *, scripted: bool = False) -> Tournament:
    """Enter alone, or come back. For someone already in, this changes nothing."""
    with changing(tournament_id) as tournament:
        mine = _membership(tournament, player)
        if mine is None:
            require_entries(tournament)
            if (
                tournament.entrants.filter(computer=None)
                .exclude(slot=None, members__exit__in=PUT_OUT)
                .count()
                >= MOST_ENTRANTS
            ):
                raise Conflict(_("This tournament is full, with %(most)s entries.") % {"most": MOST_ENTRANTS})
            tournament.members.create(entrant=tournament.entrants.create(), player=player, scripted=scripted)
        elif mine.exit == Exit.REPLACED:
            # A fresh entry would shed the old one's penalties.
            raise Forbidden(_("A substitute has taken your place in this tournament."))
        elif mine.exit:
            if not takes_back(tournament):
                raise Conflict(_("It is too late to come back to this tournament."))
            mine.exit = Exit.NONE
            mine.save()
    return tournament


def invitation(tournament: Tournament, code: str) -> Entrant | Member:
    """The entrant that wants a partner, or the member to be replaced. Raises NotFound."""
    if ids.is_id(code) and tournament.status in OPEN:
        found = tournament.members.filter(code=code).first() or (
            tournament.entrants.filter(code=code, slot=None, members__exit=Exit.NONE).first()
        )
        if found:
            return found
    raise NotFound(_("This invitation is no longer open."))


def accept(
    tournament_id: str, player: Player, code: str, *, scripted: bool = False, leave_partner: bool = False
) -> Tournament:
    """Become someone's partner, or a substitute. Someone entered but not yet drawn gives up that entry."""
    with changing(tournament_id) as tournament:
        mine, place = _membership(tournament, player), invitation(tournament, code)
        if mine and place in (mine, mine.entrant):
            return tournament
        if mine and mine.entrant.slot is not None:
            raise Conflict(_("You already have a place in this tournament."))
        if mine and mine.exit == Exit.REPLACED:
            _require_way_back(tournament, place)
        if (partner := partner_of(tournament, player.id)) and not leave_partner:
            reason = _("You already have a partner, %(name)s. Accepting would break up your pair.")
            if tournament.by_teams:
                reason = _("You are already in a team with %(name)s. Accepting would take you out of it.")
            raise Conflict(reason % {"name": partner.name})
        if mine:
            _strike_out(mine)
        if isinstance(place, Member):
            _substitute(tournament, place, player, scripted)
        else:
            require_entries(tournament)
            require_room(tournament, place)
            tournament.members.create(entrant=place, player=player, scripted=scripted)
    return tournament


def partner_of(tournament: Tournament, player_id: str | None) -> Player | None:
    """In a pair that the draw has not yet settled."""
    pair = tournament.members.filter(entrant__slot=None, entrant__members__player__in=[player_id])
    partner = pair.exclude(player=player_id).select_related("player").first()
    return partner.player if partner else None


def _require_way_back(tournament: Tournament, place: Entrant | Member) -> None:
    """Someone replaced returns only as a substitute, and not to a round whose cards they may have seen."""
    if not isinstance(place, Member):
        raise Forbidden(_("A substitute has taken your place in this tournament."))
    if not tournament.round_ended_at:
        raise Conflict(_("You were replaced earlier, so you can take a place only between rounds."))


def _substitute(tournament: Tournament, place: Member, player: Player, scripted: bool) -> None:
    require_place(tournament, place)
    if has_seen_boards(tournament, player.id):
        raise Conflict(_("You have seen boards of this round, so you can take a place only when it is over."))
    outgoing, exit = place.player_id, Exit.REMOVED if place.exit == Exit.REMOVED else Exit.REPLACED
    # The seat will no longer say that they were there.
    if outgoing and has_seen_boards(tournament, outgoing):
        tournament.sightings.create(round=tournament.round, player_id=outgoing)
    for table_id in _tables_in_play(place):
        events.substitute(table_id, outgoing, player, scripted=scripted)
    place.player, place.scripted, place.exit, place.code = player, scripted, Exit.NONE, ""
    place.save()
    if outgoing:
        tournament.members.create(entrant=tournament.entrants.create(), player_id=outgoing, exit=exit)


def has_seen_boards(tournament: Tournament, player_id: str) -> bool:
    """Of a sealed round that is still in play, from a seat or as an onlooker."""
    if tournament.format not in ON_SET_BOARDS or tournament.round == tournament.rounds_ended:
        return False
    sat = tournament.meetings.filter(round=tournament.round, table__seats__player=player_id)
    return sat.exists() or tournament.sightings.filter(round=tournament.round, player=player_id).exists()


def require_place(tournament: Tournament, member: Member) -> None:
    """One that a substitute could play from."""
    if member.entrant.slot is None and not takes_entries(tournament):
        raise Conflict(_("That player has no place in the draw."))
    if tournament.format == Format.KNOCKOUT and tournament.round:
        latest = tournament.meetings.filter(round=tournament.round).values_list("lineup", "absent")
        able = {
            one for lineup, absent in latest for side, one in enumerate(lineup) if side not in (absent or ())
        }
        if member.entrant_id not in able:
            raise Conflict(_("That place is already out of the knockout."))


def withdraw(tournament_id: str, player_id: str | None) -> Tournament:
    with changing(tournament_id) as tournament:
        mine = tournament.members.filter(player=player_id).first() if player_id else None
        if mine is None:
            raise Forbidden(_("You are not in this tournament."))
        require_open(tournament)
        if not mine.exit:
            take_out(mine, Exit.WITHDREW)
    return tournament


def expel(player: Player) -> None:
    """Take a banned player out of every open tournament."""
    entered = player.memberships.filter(tournament__status__in=OPEN)
    for tournament_id in entered.values_list("tournament", flat=True):
        with changing(tournament_id) as tournament:
            for member in tournament.members.filter(player=player):
                take_out(member, Exit.REMOVED)


def renamed(player: Player, **_signal: object) -> None:
    outdate(player.memberships.values_list("tournament", flat=True))


def take_out(member: Member, exit: Exit) -> None:
    """A match in play is left at the usual cost. From the next round a computer has the seat."""
    if member.entrant.slot is not None:
        for table_id in _tables_in_play(member):
            events.take_out(table_id, member.player_id, exit)
    elif exit != Exit.REMOVED:
        _strike_out(member)
        return
    elif member.entrant.members.count() > 1:
        # The row stays, to keep the player out, but must not fill their partner's side.
        member.entrant, member.side = member.tournament.entrants.create(), None
    member.exit = exit
    member.save()


def require_open(tournament: Tournament) -> None:
    if tournament.status not in OPEN:
        raise Conflict(_("This tournament is over."))


def require_room(tournament: Tournament, entrant: Entrant) -> None:
    if entrant.members.count() >= tournament.entrant_size:
        if tournament.by_teams:
            raise Conflict(_("This team is already full."))
        raise Conflict(_("Someone else has already accepted this invitation."))


def _membership(tournament: Tournament, player: Player) -> Member | None:
    mine = tournament.members.filter(player=player).first()
    if mine and mine.exit == Exit.REMOVED:
        raise Forbidden(_("The organiser has removed you from this tournament."))
    if mine and mine.exit == Exit.REPLACED and not tournament.round:
        _strike_out(mine)
        return None
    return mine


def require_entries(tournament: Tournament) -> None:
    require_open(tournament)
    if not takes_entries(tournament):
        raise Conflict(_("This tournament has started, and takes no more entries."))


def _strike_out(member: Member) -> None:
    member.delete()
    Entrant.objects.filter(pk=member.entrant_id, members=None).delete()


def _tables_in_play(member: Member) -> list[str]:
    seats = Seat.objects.filter(table__event=member.tournament_id, table__status=Status.PLAYING)
    return list(seats.filter(player__in=[member.player_id]).values_list("table", flat=True))
