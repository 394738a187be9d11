"""A person's progress, as their devices merge it."""

import itertools
import json

import pytest

from hanpan.store import opening, people, progress, pruning
from hanpan.store.progress import Change
from hanpan.table import limits
from hanpan.table.seats import Person


@pytest.fixture
def connection(where):
    engine = opening.open_engine(where)
    with engine.begin() as opened:
        yield opened
    engine.dispose()


def guest(connection, name):
    """A function by which a device of theirs sends changes."""
    credential = people.digest(people.add_person(connection, Person(name, name), 0))
    return lambda *changes, version=0: progress.sync(connection, credential, version, changes)


def change(key, value, at=0):
    return Change(*key.split("/"), None if value is None else progress.encoded(value), at)


def values(synced):
    return {f"{kind}/{name}": json.loads(value or "null") for kind, name, value, _ in synced.changes}


def test_devices_merge_to_the_same_in_any_order_and_nothing_achieved_is_undone(connection):
    phone = change("puzzles/a", True), change("tutorials/x", {"finished": True}, 1), change("daily_puzzles/d", True, 1)
    laptop = change("puzzles/b", True), change("tutorials/x", {"finished": False, "left": 3}, 2), change("slips/s", 1)
    tablet = change("daily_puzzles/d", False, 3), change("slips/s", None, 3), change("own-decks/x", ["\0\ud800"], 3)
    for number, order in enumerate(itertools.permutations([phone, laptop, tablet])):
        sync = guest(connection, str(number))
        versions = [sync(*changes).version for changes in order * 2]
        assert len(set(versions[2:])) == 1
        assert values(sync()) == {
            **dict.fromkeys(["puzzles/a", "puzzles/b", "daily_puzzles/d"], True),
            "tutorials/x": {"finished": True, "left": 3},
            "slips/s": None,
            "own-decks/x": ["\0\ud800"],
        }


def test_a_device_is_sent_only_what_it_lacks_and_what_beat_its_own_change(connection):
    sync = guest(connection, "mina")
    known = sync(change("puzzles/a", True), change("setups/x", "later", 5)).version
    sync(change("puzzles/b", True))
    assert values(sync(change("setups/x", "earlier", 4), version=known)) == {"puzzles/b": True, "setups/x": "later"}
    assert guest(connection, "tom")() == (0, [], [])


def test_past_a_limit_only_what_has_no_room_is_refused(connection, monkeypatch):
    for name, most in {"VALUES": 3, "BYTES": 30, "VALUE_BYTES": 20, "DELETIONS": 2}.items():
        monkeypatch.setattr(limits, f"MAX_PROGRESS_{name}", most)
    sync = guest(connection, "mina")
    sizes = {"a": 18, "long": 19, "too_much": 9, "b": 0, "c": 0, "too_many": 0}
    synced = sync(*(change(f"k/{name}", "x" * size) for name, size in sizes.items()))
    assert [name for _, name in synced.refused] == ["long", "too_much", "too_many"]
    assert sync(change("k/too_much", "x" * 9), change("k/a", None, 1)).refused == []
    sync(change("k/b", None, 1), change("k/c", None, 1))
    assert values(sync()) == {"k/b": None, "k/c": None, "k/too_much": "x" * 9}


def test_progress_keeps_a_guest_from_being_pruned_while_they_have_some(connection):
    guest(connection, "solver")(change("puzzles/a", True))
    guest(connection, "played once")(change("known_games/x", True))
    guest(connection, "deleted it")(change("slips/s", 1), change("slips/s", None, 1), change("slips/t", None))
    assert sorted(pruning.old_guests(connection, ["over"], 1)) == ["deleted it", "played once"]
    assert pruning.delete_unattached(connection, ["solver", "played once", "deleted it"]) == 2
