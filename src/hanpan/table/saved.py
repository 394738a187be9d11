"""A whole table as one text, for a host with no SQL store: a practice table, or one that a browser keeps.

The text is a JSON list of three: the log in its stored form, the names that the log numbers, and the standing orders.
"""

import json
from collections.abc import Callable, Sequence

from hanpan.table import codec
from hanpan.table.commands import Command
from hanpan.table.context import CommandContext
from hanpan.table.effects import rebuild
from hanpan.table.entries import Entry
from hanpan.table.seats import Person
from hanpan.table.service import Result, TableService
from hanpan.table.table import Order

# What `SavedTable.load` raises for a text that no table wrote.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, AssertionError, RecursionError)


class SavedTable:
    """A table's service, and its log in stored form."""

    def __init__(self, table_id: str, log: Sequence[Entry]) -> None:
        self.table = rebuild(table_id, log)
        self.service = TableService(self.table)
        self._names = codec.Names()
        self._log = [codec.encode(entry, self._names) for entry in log]

    @classmethod
    def load(
        cls, table_id: str, text: str | bytes, check: Callable[[Sequence[Entry]], None] | None = None
    ) -> "SavedTable":
        """`check` may refuse the log before it is replayed."""
        stored, people, orders = json.loads(text)
        names = codec.Names(Person(*person) for person in people)
        log = [codec.decode(codec.StoredEntry(*entry), names) for entry in stored]
        if check:
            check(log)
        saved = cls(table_id, log)
        saved.table.orders = {seat: Order(*order) for seat, order in orders}
        return saved

    def handle(self, command: Command, context: CommandContext) -> Result:
        result = self.service.handle(command, context)
        self._log += [codec.encode(entry, self._names) for entry in result.entries]
        return result

    def text(self) -> str:
        return json.dumps([self._log, self._names.people, [*self.table.orders.items()]], separators=(",", ":"))
