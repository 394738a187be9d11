"""The chains of rematches that an earlier release stored become groups."""

import sqlite3
from contextlib import closing

from sqlalchemy import select

from hanpan.store import group_pages, groups, schema
from hanpan.store.opening import query_runner
from tests.store.test_released import RELEASED, copy_to_postgresql


def test_each_stored_chain_is_a_group_with_its_results_and_its_game_under_way(where, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hanpan.sqlite3")) as sqlite:
        sqlite.executescript((RELEASED / "0001.sql").read_text(encoding="utf-8"))
        if where.startswith("postgresql"):
            copy_to_postgresql(sqlite, where, (RELEASED / "0001.postgresql.sql").read_text(encoding="utf-8"))
    with query_runner(where) as run:
        links = run(lambda connection: connection.scalars(select(schema.groups.c.id)).all())
        pages = [run(group_pages.page, link, None) for link in links]
        found = sorted((page["names"], page["games"], len(page["tables"])) for page in pages)
        assert found == [(["민지", "Ben"], 1, 1), (["하늘", "Mäkelä"], 1, 1), (["하늘", "Mäkelä"], 2, 0)]
        (link,) = (page["link"] for page in pages if page["games"] == 2)
        rows = run(group_pages.group_standings, link, None, None)["rows"]
        # A stand-in played the second game to Mäkelä's win, which is not theirs.
        assert [(row["name"], row["wins"], row["games"]) for row in rows] == [("Mäkelä", 1, 2), ("하늘", 0, 2)]
        member = run(groups.load, link).members[0]
        assert link in [group["link"] for group in run(group_pages.of_person, member.person_id, 0)]
