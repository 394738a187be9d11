"""The habits that one player's slips have in common."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from hanpan.coach.hints import intended_turn
from hanpan.coach.replay import uploaded
from hanpan.core import referee
from hanpan.core.errors import HanpanError, quoted
from hanpan.core.move import Move
from hanpan.core.position import CHANCE, Position, checked_seat
from hanpan.kit.coach import Phrase
from hanpan.kit.definition import definition_of
from hanpan.kit.review_coach import Instance, Slip
from hanpan.play.corrections import is_correction, play_line
from hanpan.play.game import Game, opening_position, replay
from hanpan.play.record import Record

_MIN_INSTANCES = 2
_MAX_TIMES_IN_WORDS = 9


class Habit(TypedDict):
    """What a player did, and what to do about it. `indexes` are the record's moves that show it, in order."""

    claim: Phrase
    advice: Phrase
    indexes: list[int]


def habits_in_upload(data: str | bytes, seat: int, slips: Sequence[str]) -> list[Habit]:
    """`habits`, with each slip written as its index and the better move: ``41 go 42``."""
    better_moves = {}
    for slip in slips:
        if not (parts := re.fullmatch(r"([0-9]{1,6}) (.+)", slip)):
            raise HanpanError("not_a_slip", text=quoted(slip))
        better_moves[int(parts[1])] = parts[2]
    return habits(uploaded(data), seat, better_moves)


def habits(record: Record, seat: int, better_moves: Mapping[int, str]) -> list[Habit]:
    """A seat's habits, the weightiest first.

    `better_moves` has the review's better move for each of the seat's slips, by index, and the worst slip first.
    No other decision is counted, and each shows one habit at most.
    """
    found = instances_by_habit(record, seat, better_moves)
    weights = {index: 1 + 1 / rank for rank, index in enumerate(better_moves, 1)}
    named = [(name, instances) for name, instances in found.items() if len(instances) >= _MIN_INSTANCES]
    named.sort(key=lambda habit: -sum(weights[index] for index in habit[1]))
    return [_habit(f"{record.game}.habit.{name}", instances) for name, instances in named]


def instances_by_habit(record: Record, seat: int, better_moves: Mapping[int, str]) -> dict[str, dict[int, Instance]]:
    """By a habit's name and then by index, the slips that show it, if only once."""
    game = replay(record)
    checked_seat(seat, game.position.player_count)
    coach = definition_of(game.position).review_coach
    found: dict[str, dict[int, Instance]] = defaultdict(dict)
    for index, slip in _slips(record, game, seat, better_moves):
        if instance := coach.habit_in(slip):
            found[instance.name][index] = instance
    return found


def _habit(key: str, instances: Mapping[int, Instance]) -> Habit:
    times = len(instances) if len(instances) <= _MAX_TIMES_IN_WORDS else "many"
    params = {"times": times, "total": sum(each.amount for each in instances.values())}
    return {
        "claim": {"key": key, "params": params},
        "advice": {"key": f"{key}.advice", "params": {}},
        "indexes": [*instances],
    }


def _slips(record: Record, game: Game, seat: int, better_moves: Mapping[int, str]) -> Iterator[tuple[int, Slip[Any]]]:
    position, moves = opening_position(record), game.moves
    unmet = set(better_moves)
    for index, move in enumerate(moves):
        if index in unmet and position.turn == seat and not is_correction(move):
            unmet.remove(index)
            view = position.view(seat)
            played = referee.codes_of(view, _rest_of_turn(position.copy(), moves[index:]))
            better = referee.codes_of(view, intended_turn(view, better_moves[index]))
            yield index, Slip(referee.state_of(view), played, better)
        play_line(position, move)
    if unmet:
        raise HanpanError("not_a_slip", text=quoted(f"{min(unmet)} {better_moves[min(unmet)]}"))


def _rest_of_turn(position: Position, moves: Sequence[Move]) -> Iterator[Move]:
    """Those of the moves that the seat to move makes until its turn ends."""
    game = definition_of(position)
    for move in moves:
        if is_correction(move):
            return
        if position.turn != CHANCE:
            yield move
            if game.coach.ends_turn(game.rules.read(move)):
                return
        position.play(move)
