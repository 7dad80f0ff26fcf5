"""A tournament's published results, beside its travellers: hand records and scorecards."""

from typing import Any

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from lobby.api import tournament_serialising as serialising
from lobby.api import tournament_shapes as shapes
from lobby.api.auth import ANYONE, TOKEN_OPTIONAL
from lobby.api.shapes import Points
from lobby.results import matches, scorecards, travellers
from lobby.results.two_rooms import RoomResult
from lobby.tournaments import locking, reports

router = Router(tags=["Results"])


class HandRecord(BaseModel):
    board: int
    dealer: int
    hands: list[list[str]]
    extras: dict[str, Any] = Field(description="The rest of the deal: in Bridge, `vulnerable`.")
    analysis: dict[str, Any] | None = Field(
        description="In Bridge: `makeable`, as a seat and its tricks in each of `strains`; `par`, which is "
        "North–South's score; and its `contracts`, each with its overtricks and declarers."
    )
    pending: bool = Field(description="The analysis is still being made. Ask again.")


class HandRecords(BaseModel):
    items: list[HandRecord]


class BoardScore(BaseModel):
    board: int
    round: int
    side: int | None = Field(description="The entrant's, in `line`. Both are null if it sat the round out.")
    line: shapes.Line | None
    result: Points | None
    award: float | None
    percentage: float | None


class RoundScore(BaseModel):
    round: int
    side: int
    table: shapes.Pairing


class Scorecard(BaseModel):
    name: str
    place: int | None
    score: Points
    boards: list[BoardScore] = Field(description="Where boards are compared. A team has two for each.")
    pages: int = Field(description="Of `boards`. A club's field has one.")
    rounds: list[RoundScore] = Field(description="In a Swiss or a knockout.")


class RoomScore(BaseModel):
    facts: dict[str, Any]
    score: Points | None = Field(description="North–South's.")
    lead: str | None
    note: str | None


class Swing(BaseModel):
    board: int
    open: RoomScore
    closed: RoomScore
    imps: list[Points] | None = Field(description="By team.")


class TwoRooms(BaseModel):
    teams: list[str] = Field(description="The first sits North–South in the open room.")
    boards: list[Swing]
    imps: list[Points]
    victory_points: list[float]


@router.get("/tournaments/{id}/hands", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=HandRecords)
def get_hand_records(request: HttpRequest, id: str) -> HandRecords:
    """The boards that every table has finished."""
    tournament = locking.read(id)
    return HandRecords(
        items=[
            HandRecord(
                board=each.number,
                dealer=each.setup.dealer,
                hands=list(map(list, each.setup.hands)),
                extras=dict(each.setup.extras),
                analysis=dict(each.solution.summary) if each.solution.summary else None,
                pending=each.solution.pending,
            )
            for each in travellers.hand_records(tournament, reports.open_boards(tournament))
        ]
    )


@router.get(
    "/tournaments/{id}/scorecards/{entrant}", auth=ANYONE, openapi_extra=TOKEN_OPTIONAL, response=Scorecard
)
def get_scorecard(request: HttpRequest, id: str, entrant: int, page: int = 1) -> Scorecard:
    """One entrant's results so far."""
    tournament = locking.read(id)
    standing, boards = (
        scorecards.standing_of(tournament, entrant),
        scorecards.page_of_boards(tournament, page),
    )
    return Scorecard(
        name=standing.team.name,
        place=standing.place,
        score=standing.score,
        boards=[
            BoardScore(
                board=each.board,
                round=each.round,
                side=each.side if each.line else None,
                line=serialising.line(each.line) if each.line else None,
                result=each.result,
                award=each.award,
                percentage=each.percentage,
            )
            for each in scorecards.by_board(tournament, entrant, list(boards))
        ],
        pages=boards.paginator.num_pages,
        rounds=[
            RoundScore(round=each.round, side=each.side, table=serialising.pairing(each.table))
            for each in (() if tournament.comparison else scorecards.by_round(tournament, entrant))
        ],
    )


@router.get(
    "/tournaments/{id}/rounds/{number}/matches/{match}",
    auth=ANYONE,
    openapi_extra=TOKEN_OPTIONAL,
    response=TwoRooms,
)
def get_two_rooms(request: HttpRequest, id: str, number: int, match: int) -> TwoRooms:
    """A match between teams, board by board, once its round is over."""
    card = matches.one(locking.read(id), number, match).card
    return TwoRooms(
        teams=[card.home, card.away],
        boards=[
            Swing(
                board=each.board,
                open=_room(each.open),
                closed=_room(each.closed),
                imps=list(each.imps) if each.imps else None,
            )
            for each in card.swings
        ],
        imps=list(card.totals),
        victory_points=list(card.victory_points),
    )


def _room(room: RoomResult) -> RoomScore:
    return RoomScore(facts=dict(room.facts), score=room.score, lead=room.lead or None, note=room.note or None)
