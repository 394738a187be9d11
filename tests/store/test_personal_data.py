"""Every table of the schema is accounted for in a person's download, their erasure, and `hanpan prune`."""

import json
import re

import pytest
from sqlalchemy import JSON, Boolean, Double, Integer, insert, select

from hanpan.store import erasing, opening, personal_data, pruning, schema
from hanpan.store.personal_data import PERSON_COLUMNS

# A table that is neither here nor in `PERSON_COLUMNS` fails the first test. `presence` holds nothing that lasts.
ABOUT_NOBODY = {
    "signed_out",
    "group_tables",
    "results",
    "heartbeat",
    "outages",
    "presence",
    "servers",
    "tables",
    "vapid_key",
}
# These are deleted with their credential, and a subscription is in its device's part of the download.
OF_A_DEVICE = {"outbox", "subscriptions"}
LOOKS_LIKE_A_PERSON = re.compile(r"person.*|.*_by|actor|owner.*|member.*|guest.*|host(_id)?")


def test_every_table_and_every_column_with_a_person_is_accounted_for():
    declared = {str(each.column) for each in PERSON_COLUMNS}
    tables = schema.metadata.tables
    assert set(tables) - {name.partition(".")[0] for name in declared} == ABOUT_NOBODY | OF_A_DEVICE | {"people"}
    found = {
        str(column)
        for table in tables.values()
        for column in table.columns
        if column.references(schema.people.c.id) or LOOKS_LIKE_A_PERSON.fullmatch(column.name)
    }
    assert found - declared == set()


def add_row_to_every_table(connection, person_id):
    """Each holds `person_id` in every text, so that every reference leads to that person's row."""
    samples = {Integer: len(person_id), Double: 1.0, Boolean: False, JSON: {}}
    for table in schema.metadata.sorted_tables:
        if table not in (schema.heartbeat, schema.outages):
            row = {column.name: samples.get(type(column.type), person_id) for column in table.columns}
            connection.execute(insert(table).values(row | ({"value": "true"} if table is schema.progress else {})))


def columns_with(connection, person_id):
    return {
        str(each.column)
        for each in PERSON_COLUMNS
        if connection.scalar(select(each.column).where(each.column == person_id))
    }


@pytest.fixture
def connection(where):
    engine = opening.open_engine(where)
    with engine.begin() as opened:
        for person_id in "mina", "tom":
            add_row_to_every_table(opened, person_id)
        yield opened
    engine.dispose()


def test_a_download_has_a_part_for_each_column_and_nothing_of_anybody_elses(connection):
    download = personal_data.download(connection, "mina")
    parts = [each.column.table.name for each in PERSON_COLUMNS if not isinstance(each.download, str)]
    assert sorted(download) == sorted(["name", "created_at", *parts])
    assert [name for name, part in download.items() if not part] == []
    assert not re.findall('"(tom|digest|sealed_link|person_id)"', json.dumps(download))


def test_all_that_an_erasure_leaves_keeps_the_guests_row_from_being_pruned(connection):
    everywhere = columns_with(connection, "tom")
    erasing.erase_guest(connection, "mina")
    kept = {str(column) for column, guests in personal_data.kept_guests() if "mina" in connection.scalars(guests)}
    assert columns_with(connection, "mina") == kept
    assert pruning.delete_unattached(connection, ["mina"]) == 0
    assert columns_with(connection, "tom") == everywhere == {str(each.column) for each in PERSON_COLUMNS}


def test_a_guest_is_pruned_with_all_that_is_theirs_once_nothing_keeps_them(connection):
    order = schema.metadata.sorted_tables
    for column, _ in sorted(personal_data.kept_guests(), key=lambda each: -order.index(each[0].table)):
        assert pruning.old_guests(connection, ["over"], 2) == []
        assert pruning.delete_unattached(connection, ["mina"]) == 0
        personal_data.delete_rows(connection, column, "mina")
    assert pruning.old_guests(connection, ["over"], 2) == ["mina"]
    assert pruning.delete_unattached(connection, ["mina", "tom"]) == 1
    assert columns_with(connection, "mina") == set()
