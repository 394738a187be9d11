"""Records that leave cards unknown: on the analysis board, in the advice, and in the library."""

import json
import random

import pytest

import hanpan
from hanpan.coach import averaging
from hanpan.coach.analysis import analyse
from hanpan.coach.replay import extend
from hanpan.core import referee
from hanpan.core.events import Secret
from hanpan.play import partial
from hanpan.play.reader import read_record
from hanpan.play.record import Record
from tests.playing import play_out

GRID = {"A2": "3r", "B1": "7g", "D4": "5b", "E3": "2s"}
ME = {"hand": ["1b", "4g", "9b"], "plans": ["B+2"], "sparks": 2}
OTHER = {"hand": ["?", "?", "?"], "plans": ["?"], "sparks": 1}


def record(*moves, players=(ME, OTHER), **setup):
    setup = {"grid": GRID, "players": list(players), **setup}
    return Record("gearworks", len(players), setup=setup, moves=list(moves)).text().encode()


def line(data, move=None):
    return extend(data, move, [], only_new=False)


@pytest.mark.parametrize(("players", "seed"), [(1, 1), (2, 2), (3, 3), (4, 4)])
def test_a_game_kept_from_one_seat_is_at_every_move_what_that_seat_saw(players, seed):
    """The others' draws are written as unknown, and their moves name the cards that they show."""
    whole, lines = hanpan.start("gearworks", players), []
    kept = partial.opening_position(Record("gearworks", players))
    for move in play_out(whole, seed, epsilon=0.4):
        after = whole.copy()
        events = referee.play(after, move).events
        is_hidden = any(isinstance(event, Secret) and event.seat != 0 for event in events)
        lines.append(f"{move.kind} ?" if is_hidden else str(move))
        assert str(partial.play(kept, lines[-1]).move) == lines[-1]
        if not after.is_over:
            assert kept.view(0).to_dict() == after.view(0).to_dict()
            assert kept.view(0).unseen == after.view(0).unseen
            assert partial.dealt(kept, random.Random(0)).view(0).to_dict() == after.view(0).to_dict()
            setup = referee.rules_of(kept).as_setup(referee.state_of(kept))
            again = partial.opening_position(Record("gearworks", players, setup=setup))
            assert (partial.to_dict(again), again.legal_moves()) == (partial.to_dict(kept), kept.legal_moves())
    assert partial.replay(read_record(Record("gearworks", players, moves=lines).text())).scores() == whole.scores()


def test_an_unknown_card_stays_unknown_on_the_board_and_in_the_record():
    opened = line(record(covered=["?", "9r"]))
    view = opened["steps"][0]["view"]
    assert (view["players"][1]["hand"], view["players"][1]["hand_size"], view["deck_size"]) == ([], 3, 33)
    assert json.loads(opened["header"].partition("Setup:")[2])["players"][1] == OTHER
    assert (opened["setup"]["players"][1]["plans"], opened["setup"]["covered"]) == (["?"], ["9r", "?"])


def test_a_seat_with_unknown_cards_moves_once_one_is_named():
    data = record("pass", round=3)
    assert set(line(data)["details"]) == {"pass", "buy card"}
    named = line(data, "holds 8y")
    assert named["steps"][-1]["moves"] == ["holds 8y"]
    assert "play 8y C2" in named["details"]
    assert "8y" not in named["steps"][-1]["guide"]["unknown"]["cards"]


def test_a_secret_draw_stays_unknown():
    assert line(record(), "buy card")["steps"][-1]["moves"] == ["buy card", "card ?"]
    assert line(record(players=[ME, {}], deck="?"), "buy plan")["steps"][-1]["moves"] == ["buy plan", "plan ?"]
    assert "?" not in line(record(players=[ME, {}]), "buy card")["steps"][-1]["moves"][1]


def test_the_line_waits_for_each_card_that_is_turned_up():
    moves = ["pass", "pass", "done", "done"]
    for cell, card in zip(GRID, ["1r", "2r", "3r", "4r"], strict=True):
        step = line(record(*moves, covered=["?"]))["steps"][-1]
        assert (step["turn"], step["is_over"], step["guide"]["unknown"]["turned_up"]) == (None, False, cell)
        added = extend(record(*moves, covered=["?"]), f"card {card}", [], only_new=True)["steps"]
        moves += added[0]["moves"]
        # A link opens with the steps that were made.
        assert line(record(*moves, covered=["?"]))["steps"][-1:] == added
    assert moves[8:] == ["card ?"] * 10 + ["plan ?"] * 2
    # The unknown covered card is back in the deck.
    assert added[0]["view"]["deck_size"] == 45 - 4 - 16


def test_the_rivals_card_is_asked_for():
    step = line(record("play 4g C2", players=[ME], deck="?"), "end")["steps"][-1]
    assert step["guide"]["unknown"]["turned_up"] == "rival"
    assert analyse(record("play 4g C2", "end", players=[ME], deck="?"))["note"]["key"] == "coach.unknown.turned_up"


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["holds 5r"], "no_unknown_card"),
        (["holds A+1"], "no_unknown_plan"),
        (["pass", "holds 3r"], "card_is_known"),
        (["pass", "play 4g C2"], "card_is_known"),
        (["pass", "holds 2+B"], "plan_is_known"),
        (["pass", "holds 0x"], "not_a_move"),
        (["card ?"], "no_draw_due"),
        (["buy card", "plan ?"], "card_draw_due"),
        (["buy card", "holds 5r"], "card_draw_due"),
        (["pass", "pass", "done", "done", "card ?"], "draw_is_face_up"),
    ],
)
def test_a_line_that_cannot_be_is_refused_with_its_number(moves, code):
    with pytest.raises(hanpan.HanpanError) as refusal:
        line(record(*moves))
    assert (refusal.value.code, refusal.value.params["line_number"]) == (code, 6 + len(moves))


def test_the_advice_is_the_same_as_with_any_hands_that_the_mover_cannot_see():
    named = {**OTHER, "hand": ["8r", "8y", "8g"], "plans": ["C+1"]}
    assert analyse(record()) == analyse(record(players=[ME, named]))


def test_the_advice_is_averaged_over_the_movers_unknown_contraption(monkeypatch):
    seen = set()
    compare = averaging.compare
    monkeypatch.setattr(averaging, "compare", lambda view, *rest: seen.add(view.me.plans) or compare(view, *rest))
    data = record(players=[{**ME, "plans": ["?"]}, OTHER], covered=["?"])
    found = analyse(data)
    assert len(seen) > 10
    assert found == analyse(data)
    assert found["note"]["key"] == "coach.unknown.averaged"
    assert {hint["move"] for hint in found["hints"]} <= set(line(data)["details"])
    assert len(found["hints"]) == 3
    assert sum(found["chances"]) == pytest.approx(1)


def test_a_mover_with_unknown_gear_cards_gets_chances_and_is_told_why_there_are_no_moves():
    found = analyse(record("pass"))
    assert (found["hints"], found["note"]) == ([], {"key": "coach.unknown.name_them", "params": {"other": 1}})
    assert sum(found["chances"]) == pytest.approx(1)


@pytest.mark.parametrize("data", [record(), record("buy card", "card ?", players=[ME, {}])])
def test_the_library_refuses_unknown_cards_and_says_so(data, tmp_path):
    (path := tmp_path / "table.hanpan").write_bytes(data)
    with pytest.raises(hanpan.HanpanError, match=r'^Line \d: A game with unknown cards \("\?"\) can'):
        hanpan.load(path)
