"""A table that begins at a given position."""

import json
import random

import pytest

import hanpan
from hanpan.coach import replay
from hanpan.core import referee
from hanpan.locales import say
from hanpan.table.commands import AskUndo, Join, Rematch, Start
from hanpan.table.records import record_of
from tests.table.fixture import ANN, BEN, GEARWORKS, RACE, TableFixture

# Ann has entered her own cards and one of Ben's, and knows none of the third player's.
PARTLY_KNOWN = {
    "round": 3,
    "turn": 1,
    "grid": {"A2": "3r"},
    "players": [{"hand": ["2y", "7r"], "plans": ["B+3"]}, {"hand": ["4g", "?"]}, {"hand": ["?", "?"], "plans": ["?"]}],
}


def hands(game):
    return [player["hand"] for player in game.table.history.position.to_dict()["players"]]


def notices(game):
    events = game.seen_by(None)["events"]
    return [say(f"table.event.{each['type']}", each) for each in events if each["type"].startswith("position")]


@pytest.mark.parametrize(("name", "players"), [(RACE, 3), (GEARWORKS, 3), (GEARWORKS, 1)])
def test_a_table_begins_exactly_where_the_analysis_board_stood(name, players):
    source, rng = hanpan.Game(name, players, seed=2), random.Random(2)
    while not source.is_over:
        position = source.position
        setup = referee.rules_of(position).as_setup(referee.state_of(position))
        game = TableFixture(name, [ANN] * players, position=setup, options=position.options)
        assert game.table.history.position.legal_moves() == position.legal_moves()
        assert str(game.table.history.position) == str(position)
        for _ in range(7):
            if not source.is_over:
                source.play(rng.choice(source.legal_moves()))


def test_unknown_cards_are_dealt_at_the_start_even_after_a_restart():
    deals = set()
    for seed in range(4):
        game = TableFixture(GEARWORKS, [ANN, BEN, "greedy"], position=PARTLY_KNOWN, start=False, seed=seed)
        game.restart()
        assert "2y" not in json.dumps([game.seen_by(BEN), game.seen_by(None)])
        game.do(ANN, Start())
        ann, ben, bot = before = hands(game)
        assert (ann, "4g" in ben, len({*ann, *ben, *bot, "3r"}), game.table.turn) == (["2y", "7r"], True, 7, 1)
        assert not [card for card in [*ben, *bot] if f'"{card}"' in json.dumps([game.seen_by(ANN), game.seen_by(None)])]
        game.restart()
        assert hands(game) == before
        deals.add(str(bot))
    assert len(deals) == 4


@pytest.mark.parametrize(
    ("redeal", "told"),
    [
        ([], "Ann knows hidden cards of seats 1 and 2. Any that were left unknown are dealt at random."),
        ([1, 2], "Ann knows hidden cards of seat 1. Any that were left unknown are dealt at random."),
        ([0, 1], "All hidden cards are dealt at random, so nobody knows them in advance."),
    ],
)
def test_the_table_is_told_which_hands_the_host_knows(redeal, told):
    games = [
        TableFixture(GEARWORKS, [ANN, BEN, "greedy"], position=PARTLY_KNOWN, redeal=redeal, seed=seed)
        for seed in range(4)
    ]
    assert notices(games[0]) == ["The game begins at a position that Ann chose.", told]
    for seat, card in enumerate(["2y", "4g"]):
        assert all(card in hands(game)[seat] for game in games) == (seat not in redeal)


def test_undo_record_replay_and_rematch_go_back_to_the_position():
    options = {"tinkerers": ["painter", "fitter", "none"]}
    game = TableFixture(GEARWORKS, [BEN, ANN, "greedy"], position=PARTLY_KNOWN, options=options)
    opening = game.table.history.position.to_dict()
    assert game.refused(BEN, AskUndo(game.seq)) == "nothing_to_undo"
    game.play_out()
    line = replay.extend(record_of(game.table).text(), None, [], only_new=False)
    assert (line["steps"][0]["view"], line["steps"][-1]["places"]) == (opening, game.table.places)

    game.go_to(game.do(ANN, Rematch("next")).rematch)
    game.do(BEN, Join())
    game.restart()
    assert (game.holders(), game.table.status, game.table.turn) == (["ann", "greedy", "ben"], "playing", 1)
    assert (hands(game)[0], game.table.options["tinkerers"]) == (["2y", "7r"], options["tinkerers"])
    assert "those who played last time know" in notices(game)[1]


def test_a_race_has_nothing_hidden_to_tell_of_and_its_first_move_can_be_undone():
    game = TableFixture(
        RACE, [ANN, "greedy"], position={"runners": [{"square": 33, "carrots": 30}, {"square": 38, "carrots": 9}]}
    )
    opening = game.table.history.position.copy()
    game.play(ANN, "go 35")
    game.do(ANN, AskUndo(game.seq))
    assert (len(notices(game)), game.table.history.position) == (1, opening)


@pytest.mark.parametrize(
    ("position", "redeal", "code"),
    [
        ({"phase": "over", "round": 3}, [], "position_is_over"),
        ({"players": [{"hand": ["2y"]}, {"hand": ["2y", "?"]}]}, [], "named_twice"),
        ({}, [2], "unknown_seat"),
        (None, [1], "redeal_without_setup"),
    ],
)
def test_a_table_is_refused_at_once_if_its_position_cannot_be_played(position, redeal, code):
    with pytest.raises(hanpan.HanpanError) as caught:
        TableFixture(GEARWORKS, [ANN, BEN], position=position, redeal=redeal, start=False)
    assert caught.value.code == code
    assert caught.value.text("en") != caught.value.text("ko")
