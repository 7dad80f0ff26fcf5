"""What a link leads to. Whoever has an import's link may see all of it."""

from django.utils.translation import gettext as _

from games.recorded import Recorded
from lobby.core.refusals import NotFound
from lobby.files import owned
from lobby.files.models import Board, Import


def source(import_id: str) -> Import:
    if found := owned.kept().filter(pk=import_id).first():
        return found
    raise NotFound(_("There is no such import. Its owner may have deleted it."))


def shows_original(found: Import, player_id: str | None) -> bool:
    """What holds no board is its owner's alone, so that the site hands out nothing but deals."""
    return (bool(found.good) or found.owner_id == player_id) and found.has_original


def good_board(import_id: str, ordinal: int) -> tuple[Import, Board, Recorded]:
    found = source(import_id)
    board = found.boards.filter(ordinal=ordinal).first()
    if board is None or board.deal is None:
        raise NotFound(_("This import has no such board."))
    return found, board, board.deal


def neighbours(board: Board) -> tuple[Board | None, Board | None]:
    """The good boards before and after."""
    good = Board.objects.filter(source=board.source_id).exclude(game="")
    return good.filter(ordinal__lt=board.ordinal).last(), good.filter(ordinal__gt=board.ordinal).first()
