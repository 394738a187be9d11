"""`hanpan delete`: deletes one table, or one person."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Annotated, Any

from cyclopts import App, Parameter

from hanpan.cli.language import say
from hanpan.cli.settings import DatabaseOption
from hanpan.core.errors import HanpanError, quoted
from hanpan.store import deleting, erasing, finding, pruning
from hanpan.store.opening import default_path, query_runner, rewrite_file
from hanpan.store.urls import describe, parse_url

_TABLE = re.compile(rf"(?:.*/t/)?([a-z0-9]{{{finding.SHORT_ID_LENGTH},32}})(?:[/?#].*)?", re.DOTALL)

Yes = Annotated[bool, Parameter(negative="")]
Run = Callable[..., Any]

delete = App(name="delete", help="Delete one table or one person. The server may go on running.")


@delete.command
def table(link: str, /, *, yes: Yes = False, db: DatabaseOption = None) -> None:
    """Delete a table, with its game, its chat and its review.

    Args:
        link: The table's link, or its id. The first six letters will do, as the log gives them.
        yes: Do it. Without this, the table is only shown.
    """
    with _opened(db, yes) as run:
        typed = _TABLE.fullmatch(link.strip().lower())
        found: list[finding.FoundTable] = run(finding.tables_starting, typed[1]) if typed else []
        if len(found) != 1:
            raise HanpanError("several_tables" if found else "table_not_stored", value=quoted(link, 100))
        print(_table_line(found[0]))
        if yes:
            run(erasing.delete_table, found[0].id)
    print(say("delete.table_done" if yes else "delete.table_would"))


@delete.command
def person(who: str, /, *, yes: Yes = False, db: DatabaseOption = None) -> None:
    """Sign a person out, erase their names and chat, and delete the tables that were theirs alone.

    Other players keep their games. Where one is under way, a bot takes the seat.

    Args:
        who: Their name. If several guests have used it, the id from the list that this prints.
        yes: Do it. Without this, the person is only shown.
    """
    with _opened(db, yes) as run:
        found: list[finding.FoundGuest] = run(finding.guests_called, who)
        for guest in found:
            print(_guest_lines(guest), flush=True)
        if not found:
            raise HanpanError("person_not_stored", value=quoted(who))
        if len(found) > 1 or not found[0].is_meant_by(who):
            raise HanpanError("say_which_guest", value=quoted(who), id=found[0].id[: finding.SHORT_ID_LENGTH])
        if yes:
            _erase(run, found[0].id)
    print(say("delete.person_done" if yes else "delete.person_would"))


@contextmanager
def _opened(db: str | None, will_delete: bool) -> Iterator[Run]:
    where = db or default_path()
    with query_runner(where) as run:
        print(say("prune.database", {"path": describe(parse_url(where))}), flush=True)
        yield run
    if will_delete:
        rewrite_file(where)


def _erase(run: Run, person_id: str) -> None:
    """Their own name goes last, so that a command that was interrupted finds them again."""
    run(erasing.sign_out_everywhere, person_id)
    time.sleep(erasing.SIGN_OUT_SECONDS)
    for table_id in run(finding.tables_of, [person_id])[person_id]:
        run(erasing.erase_at_table, person_id, table_id, time.time())
        time.sleep(deleting.PAUSE_SECONDS)
    run(erasing.erase_guest, person_id)
    run(pruning.delete_unattached, [person_id])


def _guest_lines(guest: finding.FoundGuest) -> str:
    names = [quoted(name) for name in guest.names]
    line = say("delete.guest", {"id": guest.id[: finding.SHORT_ID_LENGTH], "names": names, "date": _date(guest.since)})
    return "\n".join([line, *(f"  {_table_line(each)}" for each in guest.tables)])


def _table_line(found: finding.FoundTable) -> str:
    about = {"table": found.id[: finding.SHORT_ID_LENGTH], "game": found.game, "date": _date(found.updated_at)}
    return say(f"delete.table.{found.status}", {**about, "names": [quoted(name) for name in found.names]})


def _date(at: float) -> str:
    return datetime.fromtimestamp(at).date().isoformat()
