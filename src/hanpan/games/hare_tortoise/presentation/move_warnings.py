# Compiled by mypyc.
"""Warnings of what a move may lead to: a turn with no way forward, a restart, or a lettuce left uneaten.

The mover's next turn is tried after each of its own rolls, and after each way in which a rival's turn can end. Rivals
are tried one at a time: together they could block almost any short move, so nearly all would be warned of.
On a hare square without the die, where passes add up, rounds in which all who can go past are tried as well.
"""

from collections.abc import Iterator
from typing import Final

from hanpan.games.hare_tortoise.presentation.shapes import WarningName
from hanpan.games.hare_tortoise.rules import board, passing
from hanpan.games.hare_tortoise.rules.board import Runner, Seat
from hanpan.games.hare_tortoise.rules.codes import BACK, RESTART, move_kind
from hanpan.games.hare_tortoise.rules.legal_moves import may_go
from hanpan.games.hare_tortoise.rules.state import MOVING, OVER, ROLLING, Race
from hanpan.games.hare_tortoise.rules.turns import begin_turn

_LAST_LETTUCE_SQUARE: Final = board.SQUARES[board.LETTUCE][-1]


def move_warnings(before: Race, after: Race) -> list[WarningName]:
    seat = before.mover
    danger = _worst_danger(after, seat)
    warnings = [danger] if danger else []
    if after.lettuces[seat] and _hindmost(before, seat) <= _LAST_LETTUCE_SQUARE < _hindmost(after, seat):
        warnings.append("lettuce_left")
    return warnings


def _hindmost(race: Race, seat: Seat) -> int:
    return min([race.square[runner] for runner in race.runners_of(seat)])


def _worst_danger(after: Race, seat: Seat) -> WarningName | None:
    """The worst that can happen at the player's next turn. The search ends as soon as nothing worse is possible."""
    worst: WarningName | None = None
    for race in _after_any_roll(after):
        runners = [runner for runner in race.runners_of(seat) if race.may_move(runner)]
        if race.place_of(seat) or any(_is_sure_to_go_on(race, runner) for runner in runners):
            continue
        may_restart = all(_may_restart(race, runner) for runner in runners)
        if worst and not may_restart:
            continue
        for turn in _next_turns(race, seat):
            kinds = [move_kind(move) for move in turn.legal_list()]
            if all(kind == RESTART for kind in kinds):
                return "restart"
            if all(kind in (BACK, RESTART) for kind in kinds):
                worst = "stranded"
                if not may_restart:
                    break
    return worst


def _next_turns(race: Race, seat: Seat) -> Iterator[Race]:
    """The ways in which a player's next turn may begin."""
    if race.turn == seat:
        # The die gave it another turn, or a choice, which has warnings of its own.
        yield race
        return
    if passing.is_waiting(race, seat):
        yield from _after_all_pass(race, seat)
    for rival in range(race.players):
        if rival != seat and not race.place_of(rival):
            # Only where a rival stands matters to the others, not its carrots or how it got there.
            tried: set[int] = set()
            for outcome in _ends_of_turn(_at_turn_of(race, rival), {}):
                if outcome.phase != OVER and _squares(outcome, rival) not in tried:
                    tried.add(_squares(outcome, rival))
                    yield _at_turn_of(outcome, seat)


def _after_all_pass(race: Race, seat: Seat) -> Iterator[Race]:
    """The seat's next turns, if the race lasts, after rounds in which each rival goes past it if it can.

    Where a rival lands may block the next one, or cost it a pay-out, so its first and its last such move are tried.
    """
    if race.phase == OVER:
        return
    if race.mover == seat:
        yield race
        return
    legal = race.legal_list()
    moves = [move for move in legal if passing.goes_past(race, move, seat)] or legal
    for move in {moves[0], moves[-1]}:
        yield from _after_all_pass(race.after_move(move), seat)


def _squares(race: Race, seat: Seat) -> int:
    """One number for where the seat's runners stand."""
    return race.square[seat] + (128 * race.square[race.partner(seat)] if race.two_runners else 0)


def _ends_of_turn(race: Race, most_carrots: dict[int, int]) -> Iterator[Race]:
    """The races in which the mover's turn may end, with every further turn that a 6 gives it.

    `most_carrots` has the most with which it has rolled a 6 on each square. With fewer it can get no further.
    """
    seat = race.mover
    for move in race.legal_list():
        for outcome in _after_any_roll(race.after_move(move)):
            square, carrots = _squares(outcome, seat), outcome.carrots[seat]
            if outcome.turn != seat or outcome.phase != MOVING:
                yield outcome
            elif carrots > most_carrots.get(square, -1):
                most_carrots[square] = carrots
                yield from _ends_of_turn(outcome, most_carrots)


def _may_restart(race: Race, runner: Runner) -> bool:
    """Whether being stuck could mean Start. It can't with more free tortoise squares behind than rivals can take."""
    origin = race.square[runner]
    free = [square for square in board.SQUARES[board.TORTOISE] if square < origin and race.is_free(square)]
    return race.stuck_restarts or len(free) <= _most_taken(race)


def _is_sure_to_go_on(race: Race, runner: Runner) -> bool:
    """Whether it can take carrots, will eat, or can pay for more squares than rivals can take."""
    seat, origin = race.owner(runner), race.square[runner]
    if board.kind_of(origin) == board.CARROT or race.must_eat(runner):
        return True
    at_stake = board.CARROTS_PER_PASS * (race.players - 1) if passing.is_waiting(race, seat) else 0
    within_reach = 0
    for square in range(origin + 1, board.furthest_square(origin, max(race.carrots[seat] - at_stake, 0)) + 1):
        within_reach += may_go(race, runner, square)
        if within_reach > _most_taken(race):
            return True
    return False


def _most_taken(race: Race) -> int:
    """The most squares that are newly taken in a round that is tried. After a 6, a rival may move its other runner."""
    if race.passing:
        return race.players - 1
    return 2 if race.two_runners else 1


def _after_any_roll(race: Race) -> list[Race]:
    return [race.after_move(roll) for roll in race.legal_list()] if race.phase == ROLLING else [race]


def _at_turn_of(race: Race, seat: Seat) -> Race:
    """The race with this seat to move, and its pay-out made, whoever is really next."""
    if race.turn == seat and race.phase == MOVING:
        return race
    turn = race.copy()
    begin_turn(turn, seat)
    return turn
