"""The entries of a game at a real table."""

import random

import pytest

import hanpan
from hanpan.coach.keeper import kept_game
from hanpan.core.errors import HanpanError
from hanpan.play.game import replay
from hanpan.play.reader import read_record

HEADER = "Date: 2026-03-01\nGame: hare-tortoise\nPlayers: 민지, Tom, Ann\nOptions: lettuce=rank\n\n"


def entries_of(seed):
    game, bot, entries = hanpan.Game("hare-tortoise", 3, seed=seed, lettuce="rank"), hanpan.bot("greedy", seed=seed), []
    while not game.is_over:
        seat, made = game.turn, len(game.moves)
        game.play(bot.choose(game.view(seat)))
        entries.append({"seat": seat, "moves": [str(move) for move in game.moves[made:]]})
    return game, entries


def test_a_kept_race_ends_as_the_race_did():
    game, entries = entries_of(1)
    kept = kept_game(HEADER, entries)
    again = replay(read_record(kept["record"]))
    assert (kept["misfit"], kept["places"], again.position) == (None, game.places(), game.position)
    assert (again.names, again.tags) == (["민지", "Tom", "Ann"], {"Date": "2026-03-01"})
    assert [event["type"] for events in kept["events"] for event in events] == [event.type for event in game.events]


@pytest.mark.parametrize("seed", range(10))
def test_after_any_change_the_entries_that_fit_are_their_players_own_and_the_next_has_a_reason(seed):
    rng, (_, entries) = random.Random(seed), entries_of(seed)
    index = rng.randrange(len(entries))
    move, details = rng.choice([*kept_game(HEADER, entries[:index])["details"].items()])
    entries[index]["moves"] = [move, f"roll {rng.randint(1, 6)}"] if "rolls" in details else [move]
    kept = kept_game(HEADER, entries)
    fitting = entries[: len(kept["events"])]
    assert len(fitting) > index
    assert (kept["misfit"] is None) == (fitting == entries)
    assert [events[0]["seat"] for events in kept["events"]] == [entry["seat"] for entry in fitting]
    assert read_record(kept["record"]).moves == [move for entry in fitting for move in entry["moves"]]


@pytest.mark.parametrize(
    ("seat", "moves", "code"),
    [
        (1, ["go 2"], "square_taken"),
        (2, ["go 5"], "another_players_turn"),
        (1, ["go 3"], "roll_missing"),
        (1, ["go 3", "roll 9"], "no_such_face"),
        (None, ["set {}"], "expected_one_a_seat"),
    ],
)
def test_an_entry_that_does_not_fit_leaves_the_game_as_it_was(seat, moves, code):
    first = {"seat": 0, "moves": ["go 2"]}
    kept = kept_game(HEADER, [first, {"seat": seat, "moves": moves}, {"seat": 2, "moves": ["go 7"]}])
    assert kept["misfit"]["error"] == code
    assert {**kept, "misfit": None} == kept_game(HEADER, [first])


def test_too_many_entries_are_refused():
    with pytest.raises(HanpanError) as refused:
        kept_game(HEADER, [{"seat": 0, "moves": []}] * 5001)
    assert refused.value.code == "record_too_long"
