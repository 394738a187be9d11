"""An illegal move or an impossible set-up is refused with the rule that it breaks, and the numbers."""

import pytest

import hanpan
from tests.games.refusing import assert_last_move_is_refused, assert_refused

GRID = {"A2": "3r", "C2": "5b", "B1": "7g"}
HAND = ["1y", "2g", "4y", "6r", "9s"]
EIGHT_CARDS = [f"{number}s" for number in range(1, 9)]


def position_with(me, tinkerer="none", grid="full"):
    players = [{"hand": HAND, "plans": ["B+3"], **me}, {"hand": ["8b"]}]
    return hanpan.start(
        "gearworks", 2, grid=grid, tinkerers=[tinkerer, "none"], setup={"grid": GRID, "players": players}
    )


@pytest.mark.parametrize(
    ("me", "tinkerer", "moves", "message"),
    [
        ({}, "none", "play 8b D4", "You don't hold the blue 8."),
        ({}, "none", "play 6r A4", "Column A has a red card already."),
        ({}, "none", "play 4y D2", "Row 2 would read 3, 5, 4, but"),
        ({}, "none", "play 4y A2", "A2 has a card already; covering it costs 2 sparks."),
        ({"sparks": 2}, "none", "cover 4y D4", "D4 is empty"),
        ({"sparks": 1}, "none", "cover 4y A2", "That costs 2 sparks; you have 1."),
        ({}, "none", "play 4y D4, play 1y A4", "already placed a card this turn"),
        ({}, "none", "play 4y D4, pass", "already placed a card this turn"),
        ({}, "none", "end", "You haven't placed a card"),
        ({}, "none", "scrap 1y 8b", "You don't hold the blue 8."),
        ({}, "none", "scrap 1y 1y", "two different cards"),
        ({}, "none", "buy card", "That costs 1 spark; you have 0."),
        ({"sparks": 1, "hand": EIGHT_CARDS}, "none", "buy card", "with 8 in hand"),
        ({"sparks": 1}, "none", "rejoin", "nothing to rejoin"),
        ({"out": True}, "none", "rejoin", "That costs 1 spark; you have 0."),
        ({"out": True, "sparks": 3}, "designer", "buy plan free", "You have passed"),
        ({}, "none", "play 6r A4 paint", "Only the painter can do that."),
        ({"ability_used": True}, "painter", "play 6r A4 paint", "used the painter's ability this round"),
        ({}, "painter", "play 4y A4 paint", "fits there as it is"),
        ({}, "painter", "play 2g B2 paint", "Row 2 would read 3, 2, 5"),
        ({}, "grinder", "play 2g B2 up", "Column B has a green card already."),
        ({}, "grinder", "play 1y B2 up", "Row 2 would read 3, 2, 5"),
        ({}, "grinder", "play 9s B2 up", "A 9 can't be ground that way"),
        ({}, "grinder", "play 1y B2 down", "A 1 can't be ground that way"),
        ({}, "fitter", "play 4y D4 cheap", "is for covering"),
        ({}, "fitter", "cover 4y A2 cheap", "That costs 1 spark; you have 0."),
        ({}, "none", "card 5r", "No card is being drawn now."),
        ({"sparks": 1}, "none", "buy card, pass", "A gear card is drawn first"),
        ({"sparks": 1}, "none", "buy card, card 3r", "The red 3 isn't in the deck."),
        ({"sparks": 2}, "none", "buy plan, card 5r", "A contraption is drawn first"),
        ({"sparks": 2}, "none", "buy plan, plan B+3", "(B+3) isn't in the deck."),
        ({}, "none", "drop 1y", "only after a deal"),
        ({}, "none", "done", "Building comes at the end of the round."),
        ({}, "none", "pass, pass, pass", "build, or say that you are done"),
        ({}, "none", "pass, pass, build A+1 A", "You don't hold the"),
        ({}, "none", "pass, pass, build B+3 B", "only with unused parts won this round"),
        ({}, "none", "pass, pass, build B+3 A", "one or both of its own two parts"),
    ],
)
def test_an_illegal_move_is_refused_by_its_rule(me, tinkerer, moves, message):
    assert_last_move_is_refused(position_with(me, tinkerer), moves, message)


def test_the_small_grid_has_no_column_e():
    with pytest.raises(hanpan.IllegalMoveError, match="The small grid has no cell E1"):
        position_with({}, grid="small").play("play 4y E1")


def first_player(**keys):
    return {"players": [keys, {}]}


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"grid": {"A1": "5r"}, "discards": ["5r"]}, "5r is named twice"),
        (first_player(plans=["A+1"], built=[{"plan": "A+1", "parts": ["A"]}]), "A+1 is named twice"),
        ({"grid": {"A1": "5r", "B1": "2g", "D1": "7b"}}, "Row 1 is out of order: it reads 5, 2, 7."),
        ({"grid": {"A1": {"card": "5r", "number": 7}}}, "grid.A1.number must be a whole number from 4 to 6, not 7"),
        ({"grid": {"E1": "5r"}}, '"E1" is not a cell of this grid'),
        ({"control": {"E": 0}}, '"E" is not a line of this grid'),
        ({"control": {"A": "rival"}}, "control.A must be a whole number from 0 to 1"),
        ({"discards": ["0r"]}, '"0r" is not a gear card'),
        (first_player(plans=["E+1"]), '"E+1" is not a contraption of this game'),
        (first_player(built=[{"plan": "A+1", "parts": ["B"]}]), "one or both of its own two parts"),
        (first_player(parts=["A"]), 'only in the phase "build"'),
        (first_player(hand=[*EIGHT_CARDS, "9s"]), "players[0].hand has more than 8 gear cards"),
        (first_player(sparks=6), "players[0].sparks must be a whole number from 0 to 5, not 6"),
        ({"players": [{"out": True}, {"out": True}]}, "Everyone is out"),
        ({"players": [{}]}, "one entry per seat: 2, not 1"),
        ({"round": 4}, "round must be a whole number from 1 to 3, not 4"),
    ],
)
def test_an_impossible_setup_is_refused_with_the_reason(setup, message):
    assert_refused(hanpan.SetupError, message, lambda: hanpan.start("gearworks", 2, grid="small", setup=setup))
