"""How long a table's log may grow. All of it is replayed to load the table, and sent to whoever opens it."""

from hanpan.table import limits
from hanpan.table.errors import NotNowError
from hanpan.table.table import Table

_TALK = ("chat", "reacted")
_WAYS_OUT = ("stopped", "rematch")


def check_length(table: Table, person: str, kind: str) -> None:
    """Judges the first entry of an action, so that none is left half done."""
    if table.rev < limits.MOST_ENTRIES_FOR_TALK or table.unsaved or kind in _WAYS_OUT:
        return
    if table.rev >= limits.MOST_ENTRIES:
        raise NotNowError("table_too_long")
    if kind in _TALK or (kind == "asked" and not table.seats_of(person)):
        raise NotNowError("talk_is_over")
