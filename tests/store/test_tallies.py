"""The sums of a person's results. web/tests/profile.test.ts holds the browser to the same case."""

from hanpan.store import people, results, tallies
from hanpan.store.opening import open_engine, query_runner
from hanpan.table.results import Outcome, Rating, SeatOutcome
from tests.table.fixture import ANN, BEN, GEARWORKS, RACE


def outcome(table_id, rated, *places, game=RACE):
    seats = [
        SeatOutcome(None, None, holder, 1, place, before=Rating(900))
        if isinstance(holder, str)
        else SeatOutcome(holder.id, holder.name, None, None, place)
        for holder, place in places
    ]
    return Outcome(table_id, game, {}, 1000, rated, seats)


def test_only_rated_games_beat_a_bot_and_a_shared_device_counts_for_nobody(where):
    open_engine(where).dispose()
    with query_runner(where) as run:
        for person in ANN, BEN:
            run(people.add_person, person, 0)
        assert run(tallies.of_person, ANN.id, RACE) == {"games": 0, "wins": 0, "opponents": {}}
        played = [
            outcome("t1", True, ("a", 1), (ANN, 2), ("b", 2), ("c", 4)),
            outcome("t2", False, (ANN, 1), ("a", 2)),
            outcome("t3", False, (ANN, 1), (ANN, 2)),
            outcome("t4", True, (ANN, 1), ("a", 2), game=GEARWORKS),
            outcome("t5", True, (BEN, 1), ("a", 2)),
        ]
        run(results.record, played)
        assert run(tallies.of_person, ANN.id, RACE) == {
            "games": 2,
            "wins": 1,
            "opponents": {
                "a": {"ahead": 0, "behind": 1},
                "b": {"ahead": 0, "behind": 0},
                "c": {"ahead": 1, "behind": 0},
            },
        }
