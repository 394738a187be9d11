"""Which tables can be rated: those where everyone begins alike, on a device of their own, among measured bots."""

from collections.abc import Sequence
from typing import Any

from hanpan.core.errors import SetupError
from hanpan.core.options import Option
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.seats import Seat
from hanpan.table.table import Table


def check_new(table: Table) -> None:
    """Refuses a table that is to be rated, unless it can be."""
    if len(table.seats) < 2:
        raise SetupError("rated_alone")
    if table.given_setup is not None:
        raise SetupError("rated_position")
    if sum(seat.person is not None for seat in table.seats) > 1:
        raise SetupError("rated_one_device")
    for option in table.rules.options:
        if option.cards and table.options.get(option.name, option.values[0]) != option.values[0]:
            raise SetupError("rated_own_deck")
        if option.per_seat and _is_uneven(option, table.options.get(option.name, ())):
            raise SetupError("rated_head_start")
    anchors(table, table.seats)


def _is_uneven(option: Option, values: Sequence[Any]) -> bool:
    """Seats may differ in what only one can have, such as a character, but not in what all could have alike."""
    return len(set(values)) > 1 and any(value in option.repeatable for value in values)


def anchors(table: Table, seats: Sequence[Seat]) -> list[int | None]:
    """The rating of each of these seats' bots. Refuses a bot that has none."""
    measured = RATINGS.get(table.rules.id, {})
    for seat in seats:
        if seat.bot and seat.bot not in measured:
            raise SetupError("rated_bot", bot=seat.bot)
    return [measured[seat.bot] if seat.bot else None for seat in seats]
