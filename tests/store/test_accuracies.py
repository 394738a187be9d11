"""People's accuracies, on each kind of database."""

import pytest
from sqlalchemy import Connection, select

from hanpan.coach import accuracy
from hanpan.store import accuracies, deleting, erasing, people, personal_data, pruning, schema, tables
from hanpan.store.opening import open_engine, query_runner
from hanpan.table.commands import End
from tests.table.fixture import ANN, BEN, GEARWORKS, RACE, TableFixture


@pytest.fixture
def run(where):
    open_engine(where).dispose()
    with query_runner(where) as runner:
        for person in ANN, BEN:
            runner(people.add_person, person, 0)
        yield runner


def stored(run, table_id, at, seats=(ANN, BEN), game_id=RACE, is_over=True):
    """Stores a table, and returns what Ben's accuracy there might be."""
    game = TableFixture(game_id, list(seats))
    game.table.id, game.now = table_id, at
    if is_over:
        game.do(ANN, End())
    run(tables.save, [tables.StoredTable(game.table).change(game.log, at)])
    return is_over and {**accuracy.summarise(accuracy.own_moves(game.table, BEN.id), []), "accuracy": 70.0}


def test_it_is_written_once_and_outlives_its_table(run):
    summary = stored(run, "a", 2000)
    assert run(accuracies.add, BEN.id, summary) == summary
    assert run(accuracies.add, BEN.id, {**summary, "accuracy": 99.0}) == summary
    assert run(accuracies.history, BEN.id, RACE, 10) == {"games": [summary], "deleted": [], "unreviewed": []}

    assert run(deleting.delete_inactive, ["over"], 10**10) == ["a"]
    run(pruning.delete_unattached, run(pruning.old_guests, ["over"], 10**10))
    assert run(accuracies.history, BEN.id, RACE, 10) == {"games": [summary], "deleted": ["a"], "unreviewed": []}
    assert run(accuracies.add, ANN.id, summary) is None


def test_it_goes_with_a_table_that_is_deleted_by_name(run):
    kept, gone = stored(run, "a", 2000), stored(run, "b", 3000)
    for summary in kept, gone:
        run(accuracies.add, BEN.id, summary)
    run(erasing.delete_table, "b")
    assert run(accuracies.history, BEN.id, RACE, 10)["games"] == [kept]


def test_the_unreviewed_are_the_finished_games_at_which_one_had_one_seat(run):
    first, _, third = (stored(run, name, at) for name, at in [("a", 2000), ("b", 3000), ("c", 4000)])
    stored(run, "shared", 5000, seats=(ANN, ANN, BEN))
    stored(run, "going", 5000, is_over=False)
    stored(run, "other", 5000, game_id=GEARWORKS)
    assert run(accuracies.history, ANN.id, RACE, 10)["unreviewed"] == ["c", "b", "a"]
    run(accuracies.add, BEN.id, third)
    assert run(accuracies.history, BEN.id, RACE, 10)["unreviewed"] == ["shared", "b", "a"]
    run(accuracies.add, BEN.id, first)
    assert run(accuracies.history, BEN.id, RACE, 1) == {"games": [third], "deleted": [], "unreviewed": ["shared"]}


def test_it_is_in_the_download_and_goes_with_its_person_also_if_it_comes_late(run):
    summary, late = stored(run, "a", 2000), stored(run, "b", 3000)
    run(accuracies.add, BEN.id, summary)
    assert run(personal_data.download, BEN.id)["accuracies"] == [{"finished_at": 2000, "summary": summary}]
    run(erasing.sign_out_everywhere, BEN.id)
    run(erasing.erase_guest, BEN.id)
    assert run(accuracies.add, BEN.id, late) is None
    assert run(Connection.scalar, select(schema.accuracies.c.table_id)) is None
