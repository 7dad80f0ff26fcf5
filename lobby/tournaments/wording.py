"""The words for a tournament's formats, columns and rounds."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.text import Text
from lobby.tournaments.formats.table_results import Average
from lobby.tournaments.models import Exit, Format, Timing, Tournament, Trouble

FORMATS: dict[str, object] = {
    Format.SWISS: gettext_lazy("Swiss"),
    Format.KNOCKOUT: gettext_lazy("Knockout"),
    Format.DUPLICATE: gettext_lazy("Duplicate"),
    Format.TEAMS: gettext_lazy("Teams of four"),
}
EXPLANATIONS: dict[str, object] = {
    Format.SWISS: gettext_lazy("Everyone plays every round, against others with a similar score."),
    Format.KNOCKOUT: gettext_lazy("The better half of each table goes on, until one winner is left."),
    Format.DUPLICATE: gettext_lazy("Every table plays the same deals, so luck cancels out."),
    Format.TEAMS: gettext_lazy(
        "A team sits North–South at one table and East–West at another, with the same deals."
    ),
}
TIMINGS: dict[str, object] = {Timing.STRICT: gettext_lazy("Strict"), Timing.GENTLE: gettext_lazy("Gentle")}
AVERAGES: dict[str, object] = {
    Average.MINUS: gettext_lazy("Average-minus"),
    Average.PLAIN: gettext_lazy("Average"),
    Average.PLUS: gettext_lazy("Average-plus"),
}
TROUBLES: dict[str, object] = {
    Trouble.WAITING: gettext_lazy("Someone is missing or slow"),
    Trouble.MISTAKE: gettext_lazy("A wrong tap or a wrong explanation"),
    Trouble.SCORE: gettext_lazy("A question about a score"),
    Trouble.OTHER: gettext_lazy("Something else"),
}
EXITS: dict[str, object] = {
    Exit.WITHDREW: gettext_lazy("Withdrew"),
    Exit.NO_SHOW: gettext_lazy("Did not turn up"),
    Exit.LEFT: gettext_lazy("Left the match"),
    Exit.REMOVED: gettext_lazy("Removed"),
}


def score_heading(tournament: Tournament) -> str:
    if tournament.by_teams:
        return _("VPs")
    if comparison := tournament.comparison:
        return "%" if comparison.top else comparison.label.render(_)
    return _("Rounds won") if tournament.format == Format.KNOCKOUT else _("Score")


def tie_break_headings(tournament: Tournament) -> list[str]:
    if tournament.by_teams:
        return [_("Net IMPs")]
    return [_("Opponents’ scores"), _("Table points")] if tournament.format == Format.SWISS else []


def side_name(tournament: Tournament, side: int | None) -> str:
    positions = tournament.rules.positions(tournament.options)
    names: list[Text] = [position.name for position in positions if position.side == side]
    return "–".join(name.render(_) for name in names)


def round_name(tournament: Tournament, number: int) -> str:
    closing = [_("Final"), _("Semi-finals"), _("Quarter-finals")]
    if tournament.format == Format.KNOCKOUT and tournament.rounds - number < len(closing):
        return closing[tournament.rounds - number]
    return _("Round %(number)s") % {"number": number}
