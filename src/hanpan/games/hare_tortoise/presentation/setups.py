"""Set-ups: a position written by hand, at any moment of a race, and the set-up of a given position."""

from collections.abc import Iterator, Mapping
from typing import Any

from hanpan.core.changed_start import merged
from hanpan.core.errors import SetupError
from hanpan.core.events import Event
from hanpan.core.fields import Fields
from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.presentation import dicts
from hanpan.games.hare_tortoise.presentation.events import closing_event
from hanpan.games.hare_tortoise.presentation.notation import LETTERS
from hanpan.games.hare_tortoise.presentation.shapes import RaceEvent, RunnerCorrected
from hanpan.games.hare_tortoise.rules.state import OVER, ROLLING, Race


def set_up(race: Race, setup: Fields) -> Race:
    """Without a `phase`, a set-up is the moment before a turn and its pay-out. With one, the turn has begun."""
    setup.only("turn", "runners", "phase", "last_cost")
    turn = setup.number("turn", 0, race.players - 1, default=0)
    runners = [_with_square(race, runner) for runner in dicts.runner_fields(race, setup)]
    if setup.raw("phase") is None:
        if setup.raw("last_cost"):
            raise SetupError("inconsistent", path="last_cost")
        return dicts.set_up(race, Fields({"turn": turn, "runners": runners}))
    moment = {"phase": setup.raw("phase"), "mover": turn, "last_cost": setup.raw("last_cost") or 0}
    return dicts.restore(race, Fields({**moment, "runners": runners}))


def changed_start(start: Race, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Like any set-up without a `phase`, it is the moment before the first turn and its pay-out."""
    needed = ("square", "carrots", "lettuces")
    runners = [{key: runner[key] for key in needed if key in runner} for runner in as_setup(start)["runners"]]
    setup: dict[str, Any] = merged({"runners": runners}, changes)
    return setup


def _with_square(race: Race, runner: Fields) -> dict[str, Any]:
    """A finisher's square follows from its place, and may be left out."""
    given = {key: runner.raw(key) for key in runner.names()}
    if runner.raw("square") is None and runner.raw("place") is not None:
        given["square"] = race.finish_square(runner.number("place", 1, race.runners - 1))
    return given


def as_setup(race: Race) -> dict[str, Any]:
    """What follows from the rest is left out, so that an editor can change the rest."""
    setup: dict[str, Any] = {"turn": race.mover, **dicts.describe(race)}
    del setup["mover"]
    if race.phase != ROLLING:
        del setup["last_cost"]
    if race.phase == OVER and not race.two_runners:
        setup["runners"][race.mover]["place"] = None
    for runner in setup["runners"]:
        if runner["place"]:
            del runner["square"]
        if race.two_runners:
            del runner["seat"]
            if runner.pop("letter") == "b":
                del runner["carrots"], runner["lettuces"]
    return setup


def correction_events(before: Race, after: Race) -> list[Event]:
    """The correction itself, then each runner that it changed, and the end of the race if it brings that."""
    happened: list[RaceEvent] = [{"type": "corrected", "seat": after.mover}]
    happened += [_runner_corrected(before, after, runner) for runner in _changed_runners(before, after)]
    if after.phase == OVER:
        happened.append(closing_event(after))
    return [Event(GAME_ID, dict(details)) for details in happened]


def _changed_runners(before: Race, after: Race) -> Iterator[int]:
    """The runners that were moved. A change to a player's store alone is told of its first runner."""
    for seat in range(after.players):
        moved = [runner for runner in after.runners_of(seat) if before.square[runner] != after.square[runner]]
        yield from moved
        if not moved and (before.carrots[seat], before.lettuces[seat]) != (after.carrots[seat], after.lettuces[seat]):
            yield seat


def _runner_corrected(before: Race, after: Race, runner: int) -> RunnerCorrected:
    seat = after.owner(runner)
    event: RunnerCorrected = {
        "type": "runner_corrected",
        "seat": seat,
        "origin": before.square[runner],
        "square": after.square[runner],
        "carrots": after.carrots[seat],
        "lettuces": after.lettuces[seat],
    }
    if after.two_runners:
        event["letter"] = LETTERS[after.letter(runner)]
    return event
