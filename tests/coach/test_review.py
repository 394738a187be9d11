"""The review of a recorded game: its verdicts, its luck and its summary."""

import json

import pytest

import hanpan
from hanpan.coach.review import advance, decisions, key, outline, review_key
from hanpan.coach.review.decisions import judge_decision
from hanpan.coach.review.summary import with_summary
from hanpan.coach.review.verdicts import Cost
from hanpan.play.reader import read_record
from hanpan.play.registry import find_game
from tests.playing import finished_game

RUNNERS = [{"square": 56, "carrots": 40}, {"square": 61, "carrots": 9}]
THROWN_AWAY = f"Game: hare-tortoise\nPlayers: 민지, Tom\nSetup: {json.dumps({'runners': RUNNERS})}\n\ngo 59\nhome\n"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(decisions, "work_for", lambda length: 1)


def reviewed(text):
    record = read_record(text.encode())
    begun = outline(record)
    return advance(record, advance(record, begun, 1), len(begun["pending"]))


def test_a_win_thrown_away_is_a_blunder_and_the_turning_point():
    review = reviewed(THROWN_AWAY)
    missed, taken = review["decisions"]
    assert (missed["index"], missed["seat"], missed["move"], missed["best"]) == (0, 0, "go 59", "home")
    assert (missed["verdict"], missed["loss"]) == ("blunder", 100)
    assert (taken["verdict"], taken["loss"]) == ("best", 0)
    assert review["turning_points"] == [
        {"index": 0, "number": 1, "cause": "decision", "seat": 0, "before": 100, "after": 0, "swing": -100}
    ]
    assert [seat["blunders"] for seat in review["seats"]] == [1, 0]


def test_no_move_is_an_error_that_changes_nothing():
    runners = [{"square": 3, "carrots": 20, "lettuces": 3}, {"square": 61, "carrots": 9}]
    position = hanpan.start("hare-tortoise", 2, setup={"runners": runners})
    for move in position.legal_moves():
        assert decisions.judge_move(position.view(0), move, 1, 0)["verdict"] in ("best", "good")


@pytest.mark.parametrize(
    ("cost", "verdict", "basis"),
    [
        (Cost(4.4, 0.14, 0.94), "good", "chance"),
        (Cost(4.6, 0, 0), "inaccuracy", "chance"),
        (Cost(9.6, 0, 0), "mistake", "chance"),
        (Cost(15, 1, 9), "blunder", "chance"),
        (Cost(0, 0.2, 0), "inaccuracy", "place"),
        (Cost(6, 0.4, 0), "mistake", "place"),
        (Cost(0, 0.6, 0), "blunder", "place"),
        (Cost(0, 0.1, 1), "inaccuracy", "margin"),
        (Cost(0, 0.2, 4), "mistake", "margin"),
        (Cost(0, 0, 9), "blunder", "margin"),
    ],
)
def test_a_verdict_goes_by_the_number_that_is_shown(cost, verdict, basis):
    assert (cost.rounded().verdict(), cost.rounded().basis()) == (verdict, basis)


def test_the_third_stone_is_a_blunder_when_the_second_was_in_reach():
    behind = [{"square": square, "carrots": 30} for square in (8, 9)]
    runners = [{"square": 62, "carrots": 12}, {"square": 64, "carrots": 0, "place": 1}, *behind]
    position = hanpan.start("hare-tortoise", 4, setup={"runners": runners}, finish="stones")
    slip = decisions.judge_move(position.view(0), "home 3", 4, 0)
    assert (slip["verdict"], slip["best"], slip["loss"]) == ("blunder", "home 2", 0)
    assert (slip["basis"], slip["best_place"], slip["place"]) == ("place", 2, 3)


def test_a_lost_race_is_judged_by_the_turns_to_the_finish():
    runners = [{"square": 32, "carrots": 60, "lettuces": 1}, {"square": 45, "carrots": 100}]
    position = hanpan.start("hare-tortoise", 2, setup={"runners": runners})
    judged = [decisions.judge_move(position.view(0), move, 4, 0) for move in position.legal_moves()]
    slips = [each for each in judged if each["verdict"] not in ("best", "good")]
    assert {(each["basis"], each["loss"]) for each in slips} == {("margin", 0)}
    assert "back 30" in [each["move"] for each in slips]
    assert len(slips) < len(judged)


def test_a_decision_is_judged_on_what_its_player_could_know():
    game = hanpan.Game("gearworks", 2, seed=1)
    dealt, view = len(game.moves), game.view(0)
    game.play(hanpan.bot("random", seed=1).choose(view))
    lines = game.record().splitlines()
    first = len(lines) - len(game.moves)
    twins = []
    for index in range(first, first + dealt):
        for card in ("card 9s", "card 1r"):
            twin = read_record("\n".join([*lines[:index], card, *lines[index + 1 :]]).encode())
            try:
                position = decisions.position_before(twin, dealt)
            except hanpan.HanpanError:
                continue
            if position.view(0).to_dict() == view.to_dict() and lines[index] != card:
                twins.append(twin)
    assert twins
    real = judge_decision(read_record(game.record().encode()), dealt)
    assert all(judge_decision(other, dealt) == real for other in twins)


def test_a_roll_is_luck_and_the_six_faces_even_out():
    swings = []
    for face in range(1, 7):
        (luck,) = outline(read_record(f"Game: hare-tortoise\nPlayers: 2\ngo 2\ngo 3\nroll {face}".encode()))["luck"]
        assert luck["index"] == 2
        swings.append(luck["swings"][1])
    assert max(swings) > 1
    assert sum(swings) / 6 == pytest.approx(0, abs=0.1)


@pytest.mark.parametrize(("game", "players"), [("hare-tortoise", 3), ("gearworks", 1), ("high-card", 3)])
def test_a_whole_game_has_every_decision_and_summaries_that_add_up(game, players, high_card):
    played = finished_game(game, players, seed=1, bots="level1")
    review = reviewed(played.record())
    position, choices = hanpan.start(game, players), []
    for index, move in enumerate(played.moves):
        if position.turn != hanpan.CHANCE and len(position.legal_moves()) > 1:
            choices.append((index, position.turn, str(move)))
        position.play(move)
    assert [(each["index"], each["seat"], each["move"]) for each in review["decisions"]] == choices
    assert all(0 <= each["loss"] <= 100 for each in review["decisions"])
    assert [seat["end"] > 0 for seat in review["seats"]] == [place == 1 for place in played.places()]
    for seat in review["seats"]:
        assert seat["start"] + seat["luck"] + seat["decisions"] + seat["others"] == pytest.approx(seat["end"], abs=0.1)
    assert json.loads(json.dumps(review)) == review


@pytest.mark.parametrize("game", ["hare-tortoise", "gearworks"])
def test_a_record_without_moves_has_nothing_to_judge(game):
    review = reviewed(f"Game: {game}\nPlayers: 2")
    assert (review["decisions"], review["turning_points"]) == ([], [])
    assert sum(review["graph"][0]["chances"]) == pytest.approx(100, abs=0.2)


def test_a_game_that_was_cut_off_ends_in_its_standings():
    review = reviewed("Game: hare-tortoise\nPlayers: 2\nMax-Moves: 2\ngo 2\ngo 5")
    assert review["graph"][-1] == {"index": 2, "seat": None, "chances": [0, 100], "after": [0, 100]}


def test_one_seats_decisions_come_first_and_the_order_changes_nothing():
    record = read_record(finished_game("hare-tortoise", 3, seed=2, bots="level1").record())
    begun = outline(record)
    own = [point["index"] for point in begun["graph"] if point["seat"] == 2 and point["index"] in begun["pending"]]
    early = advance(record, begun, len(own), first_seat=2)
    assert [each["index"] for each in early["decisions"]] == own
    assert [seat is not None for seat in early["seats"]] == [False, False, True]
    whole = advance(record, early, len(begun["pending"]))
    assert whole == advance(record, begun, len(begun["pending"]))
    assert whole["seats"][2]["accuracy"] == early["seats"][2]["accuracy"]
    assert advance(record, whole, 1) == whole


def test_accuracy_tells_a_strong_player_from_a_random_one():
    review = reviewed(finished_game("gearworks", 2, seed=1, bots=["level4", "random"]).record())
    strong, weak = (seat["accuracy"] for seat in review["seats"])
    assert strong > 85 > 75 > weak


def test_a_move_that_a_beginner_would_make_has_little_merit_however_much_it_mattered():
    assert 0 < reviewed(THROWN_AWAY.replace("go 59\n", ""))["decisions"][0]["merit"] <= 1
    review = reviewed(finished_game("hare-tortoise", 2, seed=1, bots="level4").record())
    assert max(each["merit"] for each in review["decisions"]) > 5
    assert {each["verdict"] for each in review["decisions"] if each["merit"]} == {"best"}


def slides_of(curve):
    graph = [{"index": index, "seat": 0, "chances": [each], "after": [each]} for index, each in enumerate(curve)]
    review = with_summary({**outline(read_record("Game: gearworks\nPlayers: 1")), "graph": graph, "luck": []})
    return [(each["number"], each["until"], each["before"], each["after"]) for each in review["slides"]]


@pytest.mark.parametrize(
    ("curve", "slides"),
    [
        ([25, 27, 27, 22, 23, 17, 12, 8, 4, 4, 4], [(3, 8, 27, 4)]),
        ([27, 26, 4, 3], []),
        ([18, 9, 0], []),
        ([27, 20, 12, 4, 12, 30], []),
        ([90, 82, 75, 68], []),
    ],
    ids=["slow", "at once", "too short", "made good", "still ahead"],
)
def test_a_slow_slide_is_pointed_out(curve, slides):
    assert slides_of(curve) == slides


@pytest.mark.parametrize("players", [2, 4])
def test_cards_left_unscrapped_were_worth_what_the_remark_says(players):
    played = finished_game("gearworks", players, seed=1, bots="level1")
    record = read_record(played.record())
    remarks = outline(record)["remarks"]
    assert remarks
    for each in remarks:
        position = decisions.position_before(record, each["index"])
        assert (position.turn, record.moves[each["index"]]) == (each["seat"], "pass")
        while scraps := [move for move in position.legal_moves() if move.kind == "scrap"]:
            position.play(scraps[0])
        for move in record.moves[each["index"] :]:
            position.play(move)
        assert position.scores()[each["seat"]] - played.scores()[each["seat"]] == each["phrase"]["params"]["count"]


def test_the_key_goes_by_the_game_and_the_version_and_names_nobody(monkeypatch):
    plain = review_key("Game: hare-tortoise\nPlayers: 2\ngo 2\n")
    assert review_key("# Tom's\nGame: hare-tortoise\nPlayers: 민지, Tom\nDate: today\nGO 2  # played by Ann") == plain
    assert review_key("Game: hare-tortoise\nPlayers: 2\ngo 5\n").digest != plain.digest
    monkeypatch.setattr(key, "VERSION", key.VERSION + 1)
    assert review_key(plain.record).digest != plain.digest


def test_a_review_names_its_nets_and_is_not_served_under_others(monkeypatch):
    ai = find_game("hare-tortoise").ai
    shipped, stored = ai.version, review_key(THROWN_AWAY)
    assert shipped
    assert hanpan.review(hanpan.loads(THROWN_AWAY)).to_dict()["nets"] == shipped
    monkeypatch.setattr(type(ai), "version", f"after {shipped}")
    assert review_key(THROWN_AWAY).digest != stored.digest
