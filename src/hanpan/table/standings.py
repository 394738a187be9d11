"""A group's standings and head-to-head records, worked out from its finished games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from typing_extensions import TypedDict

from hanpan.table import updates
from hanpan.table.groups import Group
from hanpan.table.render import players
from hanpan.table.results import Outcome, Quit, SeatOutcome
from hanpan.table.seats import Seat
from hanpan.table.text import appearance


class PastSeat(updates.Player):
    place: int
    quit: Quit | None


class PastGame(TypedDict):
    """`table` is the id of its table, if that is still stored and the caller is a member."""

    table: str | None
    game: str
    finished_at: float
    seats: list[PastSeat]


class Standing(updates.Player):
    games: int
    wins: int
    is_me: bool


class HeadToHead(TypedDict):
    """Two people, by their rows in the standings: in how many games each was ahead of the other, or neither."""

    rows: list[int]
    ahead: list[int]
    level: int


class Standings(TypedDict):
    """The people, by wins and then by fewer games, and after them the bots that have won."""

    games: int
    rows: list[Standing]
    head_to_head: list[HeadToHead]


class _Entrant(NamedTuple):
    """Whose result a seat's is: a player's, that of a `companion` who shared their device, or a bot's."""

    player: str | None
    companion: str | None = None
    bot: tuple[str | None, int | None] | None = None


def past_game(outcome: Outcome, may_open: bool) -> PastGame:
    shown = zip(players([_seat(seat) for seat in outcome.seats]), outcome.seats, strict=True)
    return {
        "table": outcome.id if may_open else None,
        "game": outcome.game,
        "finished_at": outcome.finished_at,
        "seats": [{**player, "place": seat.place, "quit": seat.quit} for player, seat in shown],
    }


def standings(group: Group, games: Sequence[Outcome], person_id: str | None) -> Standings:
    """`games` come latest first. A member goes by their present name, and anyone else by their last in the group."""
    latest_seats: dict[_Entrant, SeatOutcome] = {}
    played, wins = Counter[_Entrant](), Counter[_Entrant]()
    met, ahead = Counter[tuple[_Entrant, _Entrant]](), Counter[tuple[_Entrant, _Entrant]]()
    for seats in _entrants(group, games):
        for entrant, seat in seats.items():
            latest_seats.setdefault(entrant, seat)
            played[entrant] += 1
            wins[entrant] += seat.place == 1
        for one, other in permutations([entrant for entrant in seats if entrant.player], 2):
            met[one, other] += 1
            ahead[one, other] += seats[one].place < seats[other].place
    listed = [entrant for entrant in played if entrant.player or wins[entrant]]
    listed.sort(key=lambda entrant: (not entrant.player, -wins[entrant], played[entrant]))
    names = {_Entrant(player): name for player, name in group.names.items()}
    shown = players([_seat(latest_seats[entrant], names.get(entrant)) for entrant in listed])
    me, row_of = group.member(person_id), {entrant: row for row, entrant in enumerate(listed)}
    mine = _Entrant(me.player if me else person_id)
    rows: list[Standing] = [
        {**player, "games": played[entrant], "wins": wins[entrant], "is_me": entrant == mine}
        for entrant, player in zip(listed, shown, strict=True)
    ]
    head_to_head: list[HeadToHead] = []
    for (one, other), count in met.items():
        if row_of[one] < row_of[other]:
            score = [ahead[one, other], ahead[other, one]]
            head_to_head.append({"rows": [row_of[one], row_of[other]], "ahead": score, "level": count - sum(score)})
    return {"games": len(games), "rows": rows, "head_to_head": sorted(head_to_head, key=lambda each: each["rows"])}


def _seat(seat: SeatOutcome, name: str | None = None) -> Seat:
    return Seat(bot=seat.bot, character=seat.character) if seat.bot else Seat(seat.person or "", name or seat.name)


def _entrants(group: Group, games: Sequence[Outcome]) -> Iterator[dict[_Entrant, SeatOutcome]]:
    """Each game's seats, but for those of deleted people.

    On a shared device, a player's own seat is the first with their present name, or one that they have had alone.
    """
    player_of = {member.person_id: member.player for member in group.members}
    looks = cache(appearance)
    own_names = {(member.player, looks(member.name)) for member in group.members}
    seated = [[player_of.get(seat.person or "", seat.person) for seat in game.seats] for game in games]
    for game, holders in zip(games, seated, strict=True):
        named = zip(holders, game.seats, strict=True)
        own_names |= {(player, looks(seat.name)) for player, seat in named if player and holders.count(player) == 1}
    for game, holders in zip(games, seated, strict=True):
        seats: dict[_Entrant, SeatOutcome] = {}
        for player, seat in zip(holders, game.seats, strict=True):
            if seat.bot:
                seats[_Entrant(None, bot=(seat.bot, seat.character))] = seat
            elif player:
                is_own = (player, looks(seat.name)) in own_names and _Entrant(player) not in seats
                seats.setdefault(_Entrant(player, None if is_own else looks(seat.name)), seat)
        yield seats
