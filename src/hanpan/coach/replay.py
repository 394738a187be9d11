"""A recorded game as steps to look through."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from typing_extensions import TypedDict

from hanpan.coach.outcomes import ScriptedChance
from hanpan.core import referee
from hanpan.core.errors import HanpanError
from hanpan.core.events import as_seen_by, default_name, in_full
from hanpan.core.position import CHANCE, checked_seat
from hanpan.play import partial
from hanpan.play.bots import tagged_bots
from hanpan.play.game import Game
from hanpan.play.reader import read_record
from hanpan.play.record import Record
from hanpan.table.limits import MAX_NAME_LENGTH, MAX_RECORD_BYTES, MAX_RECORD_MOVES
from hanpan.table.records import read_credits, read_resigned
from hanpan.table.render import board
from hanpan.table.table import places_after_resigning
from hanpan.table.text import visible
from hanpan.table.updates import Board, Event, Json, PlayerWithFigure


class Step(Board):
    """A player's move with the rolls and draws after it. The first step is the opening, and has no move.

    `moves` are the step's lines in the record.
    """

    mover: int | None
    move: str | None
    seat: int | None
    events: list[Event]
    moves: list[str]
    stage: str


class Replay(TypedDict):
    """`resigned` are the seats that did, and `was_ended` says that the host ended the game early."""

    game: str
    rules: int
    options: Json
    seats: list[PlayerWithFigure]
    steps: list[Step]
    resigned: list[int]
    was_ended: bool


class Line(Replay):
    """A replay with all cards open, which can be played on.

    `header` and then each step's `moves`, one a line, are its record. `details` are the legal moves at its end,
    and `setup` is the position there, for an editor.
    """

    header: str
    details: dict[str, Json]
    setup: Json | None


def uploaded(data: str | bytes) -> Record:
    if len(data) > MAX_RECORD_BYTES:
        raise HanpanError("record_too_large", kilobytes=MAX_RECORD_BYTES >> 10)
    record = read_record(data)
    _check_length(record)
    return record


def _players(record: Record) -> list[PlayerWithFigure]:
    names = [""] * partial.opening_position(record).player_count if isinstance(record.players, int) else record.players
    shown = [visible(name)[:MAX_NAME_LENGTH] for name in names]
    bots = tagged_bots(record.tags)
    return [
        {
            "name": name or default_name(number),
            "name_key": None if name else "player",
            "person": number not in bots,
            "bot": bots.get(number),
            "figure": number,
        }
        for number, name in enumerate(shown)
    ]


def from_upload(data: str | bytes, seat: int | None, cards_open: bool) -> Replay:
    record = uploaded(data)
    return replay_of(record, _players(record), seat, cards_open)


def extend(data: str | bytes, move: str | None, outcomes: Sequence[str], only_new: bool, new_moves: int = 0) -> Line:
    """A record's line after `move`, if there is one, and the rolls and draws that are then due.

    If the record leaves cards unknown, so does a secret draw, and the line stops before a card that is turned up.
    With `only_new` it has only the steps of what is added, and of the record's last `new_moves` moves.
    """
    record = uploaded(data)
    game, chance = partial.replay(record), ScriptedChance(outcomes)
    position, added = game.position, []
    if move is not None:
        added.append(str(partial.play(position, move).move))
    draws_unknown = partial.leaves_cards_unknown(record)
    while position.turn == CHANCE and not game.cut_off:
        outcome = partial.unknown_draw(position) if draws_unknown else chance.choice(position.legal_moves())
        if outcome is None:
            break
        added.append(str(partial.play(position, outcome).move))
    extended = replace(record, moves=record.moves + added, move_lines=[])
    after = max(len(record.moves) - new_moves, 0) if only_new else None
    line = replay_of(extended, _players(record), None, True, after)
    mover = position.turn if isinstance(position.turn, int) and not game.cut_off else None
    header = game.record().partition("\n\n")[0] + "\n\n"
    setup = referee.rules_of(position).as_setup(referee.state_of(position))
    return {**line, "header": header, "details": partial.move_details(position.view(mover)), "setup": setup}


def replay_of(
    record: Record, seats: Sequence[PlayerWithFigure], seat: int | None, cards_open: bool, after: int | None = None
) -> Replay:
    """With `after`, only the steps that follow so many moves."""
    _check_length(record)
    # This refuses what can't be played, and names the line.
    game = partial.replay(record)
    steps = [*_steps(record, game, seat, cards_open, after)]
    resigned = read_resigned(record, len(seats))
    if steps and (places := steps[-1]["places"]):
        steps[-1]["places"] = places_after_resigning(places, resigned)
    return {
        "game": record.game,
        "rules": record.rules,
        "options": game.position.options,
        "seats": [*seats],
        "steps": steps,
        "resigned": resigned,
        "was_ended": "Ended" in record.tags,
    }


def steps_after(record: Record, count: int, seat: int) -> list[Step]:
    """The steps that follow so many moves, with all cards open, from one seat's side of the board."""
    return [*_steps(record, partial.replay(record), seat, True, count)]


def _steps(record: Record, game: Game, seat: int | None, cards_open: bool, after: int | None) -> Iterator[Step]:
    position, moves = partial.opening_position(record), game.moves
    checked_seat(seat, position.player_count)
    for move in moves[: after or 0]:
        partial.play(position, move)
    credits, is_partial = read_credits(record), partial.leaves_cards_unknown(record)
    made: list[referee.Played] = []
    events: list[dict[str, Any]] = []

    def finish_step() -> Step:
        turn = position.turn
        # With the cards open and no seat, the guide is that of whoever is to move.
        shown = turn if cards_open and seat is None and isinstance(turn, int) else seat
        decided = made[0] if made and made[0].seat is not None else None
        shown_step: Step = {
            **board(position.view(shown)),
            "mover": decided.seat if decided else None,
            "move": str(decided.move) if decided else None,
            "seat": shown,
            "events": cast("list[Event]", events[:]),
            "moves": [str(played.move) for played in made],
            "stage": referee.stage(position),
        }
        if cards_open:
            shown_step["view"] = position.to_dict()
            if is_partial:
                shown_step["guide"] = {**shown_step["guide"], **partial.guide(position)}
        made.clear()
        events.clear()
        return shown_step

    for index in range(after or 0, len(moves)):
        is_asked_for = position.turn != CHANCE or (is_partial and partial.unknown_draw(position) is None)
        if is_asked_for and index != after:
            yield finish_step()
        made.append(partial.play(position, moves[index]))
        for game_event in made[-1].events:
            event = in_full(game_event) if cards_open else as_seen_by(game_event, seat)
            events.append({**event.to_dict(), "rev": index + 1, "source": "game", **credits.get(index, {})})
    if len(moves) != after:
        last = finish_step()
        if game.cut_off:
            last.update({"turn": None, "is_over": True, "places": game.places()})
        yield last


def _check_length(record: Record) -> None:
    if len(record.moves) > MAX_RECORD_MOVES:
        raise HanpanError("record_too_long", limit=MAX_RECORD_MOVES)
