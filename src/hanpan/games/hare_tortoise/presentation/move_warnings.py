# Compiled by mypyc.
"""Warnings of what a move may lead to: a turn with no way forward, a restart, or a lettuce left uneaten.

The mover's next turn is tried after each of its own rolls, and after each way in which a rival's turn can end. Rivals
are tried one at a time: together they could block almost any short move, so nearly all would be warned of.
"""

from collections.abc import Iterator
from typing import Final

from hanpan.games.hare_tortoise.presentation.shapes import WarningName
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.board import Seat
from hanpan.games.hare_tortoise.rules.codes import BACK, RESTART, move_kind
from hanpan.games.hare_tortoise.rules.legal_moves import may_go
from hanpan.games.hare_tortoise.rules.state import MOVING, OVER, ROLLING, Race
from hanpan.games.hare_tortoise.rules.turns import begin_turn

_LAST_LETTUCE_SQUARE: Final = board.SQUARES[board.LETTUCE][-1]


def move_warnings(before: Race, after: Race) -> list[WarningName]:
    seat = before.mover
    danger = _worst_danger(after, seat)
    warnings = [danger] if danger else []
    if after.lettuces[seat] and before.square[seat] <= _LAST_LETTUCE_SQUARE < after.square[seat]:
        warnings.append("lettuce_left")
    return warnings


def _worst_danger(after: Race, seat: Seat) -> WarningName | None:
    """The worst that can happen at the runner's next turn. The search ends as soon as nothing worse is possible."""
    worst: WarningName | None = None
    for race in _after_any_roll(after):
        if race.place[seat] or _is_sure_to_go_on(race, seat):
            continue
        may_restart = _may_restart(race, seat)
        if worst and not may_restart:
            continue
        for turn in _next_turns(race, seat):
            moves = turn.legal_list()
            if len(moves) == 1 and moves[0] == RESTART:
                return "restart"
            if len(moves) == 1 and move_kind(moves[0]) == BACK:
                worst = "stranded"
                if not may_restart:
                    break
    return worst


def _next_turns(race: Race, seat: Seat) -> Iterator[Race]:
    """The ways in which a runner's next turn may begin."""
    if race.turn == seat:
        # The die gave it another turn, or a choice, which has warnings of its own.
        yield race
        return
    for rival in range(race.players):
        if rival != seat and not race.place[rival]:
            # Only where a rival stands matters to the others, not its carrots or how it got there.
            tried: set[int] = set()
            for outcome in _ends_of_turn(_at_turn_of(race, rival), {}):
                if outcome.phase != OVER and outcome.square[rival] not in tried:
                    tried.add(outcome.square[rival])
                    yield _at_turn_of(outcome, seat)


def _ends_of_turn(race: Race, most_carrots: dict[int, int]) -> Iterator[Race]:
    """The races in which the mover's turn may end, with every further turn that a 6 gives it.

    `most_carrots` has the most with which it has rolled a 6 on each square. With fewer it can get no further.
    """
    seat = race.mover
    for move in race.legal_list():
        for outcome in _after_any_roll(race.after_move(move)):
            square, carrots = outcome.square[seat], outcome.carrots[seat]
            if outcome.turn != seat or outcome.phase != MOVING:
                yield outcome
            elif carrots > most_carrots.get(square, -1):
                most_carrots[square] = carrots
                yield from _ends_of_turn(outcome, most_carrots)


def _may_restart(race: Race, seat: Seat) -> bool:
    """Whether being stuck could mean Start. It can't with two free tortoise squares behind: a rival takes only one."""
    free = [square for square in board.SQUARES[board.TORTOISE] if square < race.square[seat] and race.is_free(square)]
    return race.stuck_restarts or len(free) < 2


def _is_sure_to_go_on(race: Race, seat: Seat) -> bool:
    """Whether it can take carrots, will eat, or can pay for two squares, of which a rival can take only one."""
    origin = race.square[seat]
    if board.kind_of(origin) == board.CARROT or race.must_eat(seat):
        return True
    within_reach = 0
    for square in range(origin + 1, board.furthest_square(origin, race.carrots[seat]) + 1):
        within_reach += may_go(race, seat, square)
        if within_reach == 2:
            return True
    return False


def _after_any_roll(race: Race) -> list[Race]:
    return [race.after_move(roll) for roll in race.legal_list()] if race.phase == ROLLING else [race]


def _at_turn_of(race: Race, seat: Seat) -> Race:
    """The race with this runner to move, and its pay-out made, whoever is really next."""
    if race.turn == seat and race.phase == MOVING:
        return race
    turn = race.copy()
    begin_turn(turn, seat)
    return turn
