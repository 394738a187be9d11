# Compiled by mypyc.
"""The events that each move brings. All of them are public."""

from typing import Any, cast

from hanpan.core.events import Event
from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.presentation.notation import LETTERS
from hanpan.games.hare_tortoise.presentation.shapes import (
    PlainRollType,
    RaceEvent,
    RolledPastRunner,
    RollEvent,
    RunnerEvent,
)
from hanpan.games.hare_tortoise.rules import board, die, passing
from hanpan.games.hare_tortoise.rules.codes import BACK, EAT, FINISH, GIVE, GO, ROLL, TAKE, move_kind
from hanpan.games.hare_tortoise.rules.state import CHOOSING, MOVING, OVER, Race
from hanpan.games.hare_tortoise.rules.turns import settlement


def events(before: Race, move: int, after: Race) -> list[Event]:
    """The move's own event, and then the end of the race or what is settled as the next turn begins."""
    happened: list[RaceEvent] = [_with_letter(_move_event(before, move, after), before, before.runner_of(move))]
    if after.phase == OVER:
        happened.append(closing_event(after))
    elif after.phase == MOVING and (settled := _settlement_event(before, after)):
        happened.append(_with_letter(settled, after, after.latest(after.mover)))
    return [Event(GAME_ID, cast(dict[str, Any], details)) for details in happened]


def closing_event(race: Race) -> RaceEvent:
    """The last event of a race. With two runners each, no runner's own place says who has won."""
    if race.two_runners:
        return {"type": "won", "seat": 1 - race.mover}
    return {"type": "came_last", "seat": race.mover, "place": race.place_of(race.mover)}


def _with_letter(event: RunnerEvent, race: Race, runner: int) -> RunnerEvent:
    if race.two_runners:
        event["letter"] = LETTERS[race.letter(runner)]
    return event


def _settlement_event(before: Race, after: Race) -> RunnerEvent | None:
    seat = after.mover
    runner = after.latest(seat)
    if passing.is_waiting(after, seat):
        square, gain = after.square[runner], after.carrots[seat] - before.carrots[seat]
        if after.passes(seat):
            return {"type": "passed", "seat": seat, "square": square, "count": after.passes(seat), "cost": -gain}
        return {"type": "not_passed", "seat": seat, "square": square, "carrots": gain}
    if carrots := settlement(after, seat):
        square, rank = after.square[runner], after.rank(runner)
        return {"type": "paid_out", "seat": seat, "square": square, "rank": rank, "carrots": carrots}
    return None


def _move_event(before: Race, move: int, after: Race) -> RunnerEvent:
    seat, runner, kind = before.mover, before.runner_of(move), move_kind(move)
    origin, square, place = before.square[runner], after.square[runner], after.place[runner]
    gain = after.carrots[seat] - before.carrots[seat]
    if kind == GO:
        return {"type": "went", "seat": seat, "origin": origin, "square": square, "cost": -gain}
    if kind == BACK and square == board.tortoise_behind(origin):
        return {"type": "went_back", "seat": seat, "origin": origin, "square": square, "carrots": gain}
    if kind == BACK:
        return {"type": "stuck", "seat": seat, "origin": origin, "square": square, "carrots": gain}
    if kind == FINISH:
        return {"type": "finished", "seat": seat, "origin": origin, "square": square, "cost": -gain, "place": place}
    if kind == ROLL:
        return _roll_event(before, runner, move - ROLL, after)
    if kind == TAKE:
        return {"type": "took", "seat": seat, "carrots": gain}
    if kind == GIVE:
        return {"type": "gave_up" if before.phase == CHOOSING else "gave", "seat": seat, "cost": -gain}
    if kind == EAT:
        return {"type": "ate", "seat": seat, "carrots": gain, "lettuces": after.lettuces[seat]}
    return {"type": "restarted", "seat": seat, "origin": origin, "square": square, "carrots": after.carrots[seat]}


def roll_event(before: Race, roll: int, after: Race) -> RollEvent:
    runner = before.latest(before.mover)
    return cast(RollEvent, _with_letter(_roll_event(before, runner, roll, after), before, runner))


def _roll_event(before: Race, runner: int, roll: int, after: Race) -> RollEvent:
    seat = before.mover
    origin, square, place = before.square[runner], after.square[runner], after.place[runner]
    effect = die.effect_of(roll, before.rank(runner))
    if effect == die.REFUND:
        return {"type": "rolled_refund", "seat": seat, "roll": roll, "carrots": before.last_cost}
    if effect == die.REFUND_AND_CHOICE:
        return {"type": "rolled_refund_and_choice", "seat": seat, "roll": roll, "carrots": before.last_cost}
    if square == origin:
        return {"type": _plain_roll_type(before, effect), "seat": seat, "roll": roll}
    if place:
        return {"type": "rolled_finish", "seat": seat, "roll": roll, "origin": origin, "square": square, "place": place}
    if effect == die.BACK_TO_CARROT:
        return {"type": "rolled_back_to_carrot", "seat": seat, "roll": roll, "origin": origin, "square": square}
    if effect == die.ON_TO_CARROT:
        return {"type": "rolled_on_to_carrot", "seat": seat, "roll": roll, "origin": origin, "square": square}
    gains = effect == die.GAIN_A_PLACE
    other = die.nearest_ahead(before, runner) if gains else die.nearest_behind(before, runner)
    event: RolledPastRunner = {
        "type": "rolled_gain_a_place" if gains else "rolled_drop_a_place",
        "seat": seat,
        "roll": roll,
        "origin": origin,
        "square": square,
        "other": before.owner(other),
    }
    if before.two_runners:
        event["other_letter"] = LETTERS[before.letter(other)]
    return event


def _plain_roll_type(before: Race, effect: int) -> PlainRollType:
    """The type of a roll that neither moved the runner nor refunded its carrots."""
    if effect == die.NOTHING:
        return "rolled_nothing"
    if effect == die.CHOICE:
        return "rolled_choice"
    if effect == die.ANOTHER_TURN:
        return "rolled_another_turn"
    if effect == die.LOSE_A_CARROT:
        return "rolled_lose_a_carrot" if before.carrots[before.mover] else "rolled_nothing"
    if effect == die.LOSE_A_LETTUCE:
        return "rolled_lose_a_lettuce" if before.lettuces[before.mover] else "rolled_nothing"
    return "rolled_stay"
