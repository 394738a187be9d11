"""`hanpan prune`: deletes old games, and the guests who have nothing left."""

import time
from typing import Annotated

from cyclopts import Parameter, validators

from hanpan.cli.language import say
from hanpan.cli.settings import DatabaseOption
from hanpan.store import deleting, devices, pruning, schema
from hanpan.store.opening import default_path, query_runner, temporary_index
from hanpan.store.urls import describe, parse_url
from hanpan.table import limits
from hanpan.table.table import Status


def prune(
    *,
    days: Annotated[float, Parameter(validator=validators.Number(gte=1, lte=10**5))],
    unstarted: Annotated[bool, Parameter(negative="")] = False,
    unfinished: Annotated[bool, Parameter(negative="")] = False,
    yes: Annotated[bool, Parameter(negative="")] = False,
    db: DatabaseOption = None,
) -> None:
    """Delete old games with their chat, old reviews, and the guests who have nothing left.

    Results and ratings stay. The server may go on running.

    Args:
        days: Take the finished games at which nothing has happened for this long.
        unstarted: Also the waiting rooms, whose game never started.
        unfinished: Also the waiting rooms and the games under way. A game by days gets 30 days more, and is kept
            while its clock runs.
        yes: Do it. Without this, games and guests are only counted.
    """
    statuses: list[Status] = (
        ["over", "playing", "waiting"] if unfinished else ["over", "waiting"] if unstarted else ["over"]
    )
    since = time.time() - days * 24 * 3600
    where = db or default_path()
    with query_runner(where, migrate=yes) as run:
        print(say("prune.database", {"path": describe(parse_url(where))}), flush=True)
        if not yes:
            print(say("prune.would", {"count": run(deleting.count_inactive, statuses, since)}))
            print(say("prune.would_guests", {"count": len(run(pruning.old_guests, statuses, since))}))
            return
        count = 0
        while deleted := run(deleting.delete_inactive, statuses, since):
            count += len(deleted)
            time.sleep(deleting.PAUSE_SECONDS)
        run(deleting.delete_reviews, since)
        run(devices.forget_signed_out, time.time() - limits.COOKIE_DAYS * 24 * 3600)
        print(say("prune.done", {"count": count}), flush=True)
        guests, count = run(pruning.old_guests, statuses, since), 0
        if guests:
            with temporary_index(where, schema.entries.c.actor):
                for start in range(0, len(guests), deleting.GUESTS_AT_ONCE):
                    count += run(pruning.delete_unattached, guests[start : start + deleting.GUESTS_AT_ONCE])
                    time.sleep(deleting.PAUSE_SECONDS)
        print(say("prune.done_guests", {"count": count}))
