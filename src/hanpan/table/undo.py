"""How far back a player may ask to go."""

from collections.abc import Sequence

from hanpan.table.history import PlayedMove
from hanpan.table.table import Table


def undo_point(table: Table, held: Sequence[int]) -> PlayedMove | str:
    """The first move of the last decision for a person's seats if the table may go back to it, or a refusal's code."""
    if table.settings.rated:
        return "rated_no_undo"
    if table.turn is None and not (table.on_one_device and table.ending == "finished" and not table.rematch):
        return "not_started" if table.status == "waiting" else "game_over"
    seats = [number for number in held if not table.seats[number].bot]
    if not seats:
        return table.why_bot_has(held[0]) if held else "no_seat"
    decision = table.history.last_decision(seats)
    if decision is None:
        return "nothing_to_undo"
    if table.history.gives_hindsight(decision) and not table.on_one_device:
        return "undo_after_reveal"
    return decision
