"""Who organises a series. Each of them also organises its tournaments."""

from contextlib import suppress

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import ids
from lobby.accounts.models import Player
from lobby.core.refusals import Conflict, NotFound, TooMany
from lobby.series import locking
from lobby.series.models import Organiser, Series, Stop
from lobby.tournaments import organisers
from lobby.tournaments.listings import involving

MOST_ORGANISERS = 8
SERIES_A_PLAYER = 20


def take_up(series: Series, player: Player) -> None:
    """Needs the series locked. Past seasons stay with those who ran them."""
    if series.organisers.count() >= MOST_ORGANISERS:
        raise Conflict(_("A series has at most %(most)s organisers.") % {"most": MOST_ORGANISERS})
    for tournament_id in _current(series):
        organisers.appoint(tournament_id, [player.pk])
    # The lock makes the limit hold across tabs and processes.
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if settings.RATE_LIMITS and player.series_posts.count() >= SERIES_A_PLAYER:
        reason = _("You organise %(limit)s series, which is the limit. Leave or delete one.")
        raise TooMany(reason % {"limit": SERIES_A_PLAYER})
    series.organisers.create(player=player)


def invite(series_id: str, player_id: str | None) -> str:
    """The code of an invitation, which one person can accept."""
    with locking.changing(series_id) as series:
        locking.require_owner(series, player_id)
        series.code = series.code or ids.new_id()
    return series.code


def withdraw_invitation(series_id: str, player_id: str | None) -> Series:
    with locking.changing(series_id) as series:
        locking.require_owner(series, player_id)
        series.code = ""
    return series


def require_invitation(series: Series, code: str) -> None:
    if not series.code or code != series.code:
        raise NotFound(_("This invitation is no longer open."))


def accept(series_id: str, player: Player, code: str) -> Series:
    """For someone who is an organiser already, this changes nothing."""
    with locking.changing(series_id) as series:
        if not locking.organises(series, player.pk):
            require_invitation(series, code)
            take_up(series, player)
            series.code = ""
    return series


def dismiss(series_id: str, player_id: str | None, organiser_id: int) -> Series:
    """The owner removes anyone, and the others remove themselves."""
    with locking.organising(series_id, player_id) as series:
        posts = list(series.organisers.all())
        post = next((each for each in posts if each.pk == organiser_id), None)
        if post is None:
            raise NotFound(_("That person does not organise this series."))
        if post.player_id != player_id:
            locking.require_owner(series, player_id)
        if len(posts) == 1:
            raise Conflict(_("You are the only organiser. Invite another first, or delete the series."))
        _give_up(series, post)
    return series


def organised_by(player_id: str) -> QuerySet[Series]:
    posts = Organiser.objects.filter(player=player_id).values("series")
    return Series.objects.filter(pk__in=posts).order_by("pk")


def leave_all(player_id: str) -> None:
    """For a player who is banned or deleted. A series that is left with nobody stays as a record."""
    for post in Organiser.objects.filter(player=player_id).order_by("series"):
        with suppress(NotFound), locking.changing(post.series_id) as series:
            _give_up(series, post)


def merge(guest_id: str, into_id: str) -> None:
    """Where both organise a series, the longer-serving post is kept. Needs the guest's series locked."""
    for post in Organiser.objects.filter(player=guest_id, series__organisers__player=into_id):
        both = Organiser.objects.filter(series=post.series_id, player__in=(guest_id, into_id))
        both.latest("pk").delete()


def _give_up(series: Series, post: Organiser) -> None:
    if post == series.organisers.first():
        series.code = ""
    post.delete()
    if not series.organisers.exists():
        series.stop(Stop.NO_ORGANISER)
        return
    theirs = involving(post.player_id).filter(fixture__series=series).order_by("pk")
    for tournament_id in theirs.values_list("pk", flat=True):
        organisers.dismiss(tournament_id, post.player_id)


def _current(series: Series) -> list[str]:
    return list(series.season.fixtures.order_by("pk").values_list("pk", flat=True))
