"""Who is playing."""

from collections import defaultdict
from dataclasses import dataclass, replace

from django.db.models import F
from django.utils.translation import gettext as _

from lobby.accounts.names import computer_name
from lobby.tournaments.models import PUT_OUT, Meeting, Tournament


@dataclass(frozen=True)
class Person:
    member: int
    player: str | None
    name: str
    exit: str
    side: int | None = None
    """In a team, where they sit at the table."""


@dataclass(frozen=True)
class Team:
    """An entrant. With no id, computers that play for nobody."""

    id: int | None = None
    people: tuple[Person, ...] = ()
    numbers: tuple[int, ...] = ()
    """Of the computers that sit for it."""
    slot: int | None = None
    vacancies: int = 0
    """Seats with no member: open to a partner until the draw, and a computer's after it."""
    title: str = ""
    """A team's own name."""
    pair_size: int = 0
    """In a team, how many sit at one table."""
    number: int | None = None
    """The place in the draw that the organiser has chosen for it."""

    @property
    def computer(self) -> bool:
        return not self.people

    @property
    def withdrawn(self) -> bool:
        return bool(self.people) and all(person.exit for person in self.people)

    @property
    def name(self) -> str:
        if self.computer and self.pair_size and len(self.numbers) > self.pair_size:
            return _("Computers %(first)s–%(last)s") % {"first": self.numbers[0], "last": self.numbers[-1]}
        return self.title or self.players

    @property
    def players(self) -> str:
        if self.computer:
            return " & ".join(map(computer_name, self.numbers)) or _("Computer")
        gaps = 0 if self.slot is None else self.vacancies
        computers = [*map(computer_name, self.numbers), *[_("Computer")] * gaps][:gaps]
        return " & ".join([*(person.name or _("A former player") for person in self.people), *computers])

    def pair(self, side: int) -> "Team":
        """Those of a drawn team who sit on this side of a table. Any other entrant is all there."""
        if not self.pair_size:
            return self
        people = tuple(person for person in self.people if person.side == side)
        gaps = self.pair_size - len(people)
        earlier = side * self.pair_size - sum(person.side in range(side) for person in self.people)
        numbers = self.numbers[earlier : earlier + gaps]
        return replace(self, people=people, numbers=numbers, vacancies=gaps, title="", pair_size=0)


def teams(tournament: Tournament) -> dict[int | None, Team]:
    """By id, in the order of entry or of the draw. Those put out who have no place in it are left out."""
    people = defaultdict(list)
    members = tournament.members.values_list("entrant", "pk", "player", "player__name", "exit", "side")
    for entrant, member, player, name, exit, side in members.order_by(F("side").asc(nulls_last=True), "pk"):
        people[entrant].append(Person(member, player, name or "", exit, side))
    size, pair_size = tournament.entrant_size, len(tournament.sides[0]) * tournament.by_teams
    entrants = tournament.entrants.order_by(
        F("slot").asc(nulls_last=True), F("number").asc(nulls_last=True), "pk"
    )
    rows = entrants.values_list("pk", "computer_numbers", "slot", "title", "number")
    return {
        key: Team(
            key,
            tuple(people[key]),
            tuple(numbers or ()),
            slot,
            size - len(people[key]),
            title,
            pair_size,
            number,
        )
        for key, numbers, slot, title, number in rows
        if slot is not None or any(person.exit not in PUT_OUT for person in people[key])
    }


def teams_at(meeting: Meeting, field: dict[int | None, Team]) -> tuple[Team, ...]:
    spare = meeting.computer_numbers or [()] * len(meeting.lineup)
    return tuple(
        field.get(one) or Team(numbers=tuple(spare[side])) for side, one in enumerate(meeting.lineup)
    )
