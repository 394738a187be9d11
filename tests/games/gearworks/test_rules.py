"""Rules that the worked examples in tests/games/cases leave out: decks that run out, and what is hidden."""

import random
import re
from collections import Counter

import pytest

import hanpan
from hanpan.core import referee
from hanpan.games.gearworks.rules.cards import CARD_NAMES
from hanpan.games.gearworks.rules.contraptions import CONTRAPTION_NAMES
from hanpan.kit import definition
from tests.playing import finished_game, play_out

STANDARD_DECK = CONTRAPTION_NAMES[:25]


def deal(position):
    """Makes the draws that are due, and says how many of each kind there were."""
    kinds = Counter()
    while position.turn == hanpan.CHANCE:
        move = position.legal_moves()[0]
        kinds[move.kind] += 1
        position.play(move)
    return kinds


def end_round(position):
    for move in ["pass"] * position.player_count + ["done"] * position.player_count:
        position.play(move)
    return position


def four_full_hands(**setup):
    players = [{"hand": CARD_NAMES[8 * seat : 8 * seat + 8], "sparks": 1} for seat in range(4)]
    return hanpan.start("gearworks", 4, setup={"players": players, **setup})


def test_a_deal_stops_when_the_gear_cards_run_out_and_still_gives_contraptions():
    position = end_round(four_full_hands(first=2))
    assert deal(position) == {"card": 13, "plan": 4}
    assert [player.hand_size for player in position.view(None).players] == [10, 10, 11, 10]


def test_players_drop_to_the_hand_limit_in_order_from_the_old_first_player():
    position = end_round(four_full_hands(first=2))
    deal(position)
    with pytest.raises(hanpan.IllegalMoveError, match="You hold 11 gear cards, and must first discard down to 8"):
        position.play("pass")
    droppers = []
    while position.view(None).phase == "drop":
        droppers.append(position.turn)
        position.play(position.legal_moves()[0])
    assert droppers == [2, 2, 2, 3, 3, 0, 0, 1, 1]


def test_the_last_contraption_goes_to_the_first_player_and_the_rest_get_none():
    position = end_round(
        hanpan.start("gearworks", 2, setup={"first": 1, "players": [{"plans": STANDARD_DECK[1:]}, {}]})
    )
    assert deal(position) == {"card": 14, "plan": 1}
    assert position.view(1).me.plans == ("A+1",)


def test_a_card_cannot_be_bought_when_deck_and_discards_are_both_empty():
    data = four_full_hands().to_dict()
    data["covered"] = [*CARD_NAMES[32:], data["players"][0]["hand"].pop()]
    data["players"][0]["hand_size"] = 7
    with pytest.raises(hanpan.IllegalMoveError, match="No gear card is left"):
        hanpan.from_dict(data).play("buy card")


def test_a_contraption_cannot_be_bought_when_none_is_left():
    position = hanpan.start("gearworks", 1, setup={"players": [{"plans": STANDARD_DECK, "sparks": 2}]})
    with pytest.raises(hanpan.IllegalMoveError, match="No contraption is left"):
        position.play("buy plan")


def test_the_rival_draws_from_the_discards_once_the_deck_is_empty():
    setup = {"discards": CARD_NAMES[1:], "players": [{"hand": ["1r"]}]}
    position = hanpan.start("gearworks", 1, setup=setup)
    position.play("play 1r A1")
    assert [event.type for event in referee.play(position, "end").events] == ["ended", "reshuffled"]
    assert len(position.legal_moves()) == 44


def test_covered_cards_stay_out_of_the_deck_until_the_next_round():
    position = hanpan.start("gearworks", 1, setup={"grid": {"A1": "5r"}, "players": [{"hand": ["1r"], "sparks": 3}]})
    position.play("cover 1r A1")
    drawing = hanpan.from_dict(position.to_dict())
    drawing.play("buy card")
    assert "card 5r" not in drawing.legal_moves()
    position.play("end")
    deal(position)
    assert "card 5r" in end_round(position).legal_moves()


def test_a_pass_is_not_forced_just_because_no_held_card_fits():
    grid = {"A1": "1r", "B2": "2r", "C3": "3r", "D4": "4r"}
    setup = {"grid": grid, "players": [{"hand": ["9r"]}, {}]}
    position = hanpan.start("gearworks", 2, grid="small", tinkerers="none none", setup=setup)
    assert position.legal_moves() == ["pass"]
    assert referee.forced_move(position) is None
    position.play("pass")
    assert referee.forced_move(position) == "pass"


def test_building_is_not_forced_just_because_no_held_contraption_fits():
    position = hanpan.start("gearworks", 1, setup={"control": {"A": 0}, "players": [{"plans": ["B+3"]}]})
    position.play("pass")
    assert position.legal_moves() == ["done"]
    assert referee.forced_move(position) is None


def test_a_seat_is_never_told_of_a_card_that_another_player_holds():
    game = hanpan.Game("gearworks", 3, seed=2)
    bot = hanpan.bot("greedy", seed=2)
    while game.view(None).round == 1:
        hands = [{*player["hand"], *player["plans"]} for player in game.position.to_dict()["players"]]
        for seat in None, 0, 1, 2:
            view = game.view(seat)
            told = set(re.findall(r"\d[rygbs]|\w\+\w", str([view.to_dict(), view.events, definition.guide(view)])))
            for other, hand in enumerate(hands):
                assert hand & told == (hand if other == seat else set())
        game.play(bot.choose(game.view(game.turn)))


def test_everything_is_public_once_the_game_is_over():
    game = finished_game("gearworks", 2, seed=1)
    assert all(player.hand is not None for player in game.view(None).players)


def test_a_determinization_deals_each_unseen_card_equally_often():
    view, rng = hanpan.Game("gearworks", 2, seed=1).view(0), random.Random(1)
    dealt = Counter(card for _ in range(3600) for card in view.sample(rng).to_dict()["players"][1]["hand"])
    assert set(dealt) == set(view.unseen)
    # Each of 36 cards is expected 500 times, give or take 21.
    assert 420 < min(dealt.values()) <= max(dealt.values()) < 580


def test_a_view_cannot_be_restored_as_a_position():
    with pytest.raises(hanpan.SetupError, match="A view hides cards"):
        hanpan.from_dict(hanpan.Game("gearworks", 2, seed=1).view(0).to_dict())


def test_a_decision_is_a_placement_with_the_rest_of_its_turn_or_all_builds_or_all_drops_or_one_other_move():
    decisions = []
    for players in 1, 2, 3, 4:
        position, last_seat = hanpan.start("gearworks", players), None
        for move in play_out(position, seed=players, epsilon=0.4):
            played = referee.play(position.copy(), move)
            if played.continues_decision and played.seat == last_seat:
                decisions[-1] += f" {move.kind}"
            elif played.seat is not None:
                decisions.append(move.kind)
            last_seat = played.seat
    # A purchase is followed by a draw, so what comes after it is decided anew.
    rest_of_turn = "((play|cover) )?(scrap )*(end|buy)"
    for decision in decisions:
        assert re.fullmatch(f"{rest_of_turn}|(build )*done|(drop )*drop|pass|rejoin|scrap", decision)
    assert {"play end", "play scrap end", "build build done", "done"} <= set(decisions)
    assert any(decision.startswith("drop drop") for decision in decisions)
