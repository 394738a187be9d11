"""A person's accuracy: whose decisions count, and that it says what the game's review says."""

import json
import re
from pathlib import Path

import pytest

import hanpan
from hanpan.coach import accuracy
from hanpan.coach.habits import habits
from hanpan.coach.puzzles import puzzles_of
from hanpan.coach.review import advance, decisions, outline, review_key
from hanpan.locales.catalog import catalog
from hanpan.play.reader import read_record
from hanpan.play.registry import find_game
from hanpan.table.commands import End, Leave, Return
from tests.table.fixture import ANN, BEN, CHO, GEARWORKS, RACE, TableFixture


def play_at_random(game, person, moves):
    """Returns the indexes of the moves."""
    bot, made = hanpan.bot("random", 3), []
    for _ in range(moves):
        game.play_pending()
        made.append(len(game.moves()))
        game.play(person, str(bot.choose(game.table.history.position.view(game.table.turn))))
    game.play_pending()
    return made


def ended(game, person=ANN):
    game.do(ANN, End())
    return accuracy.own_moves(game.table, person.id)


@pytest.mark.parametrize(("game_id", "moves"), [(RACE, 7), (GEARWORKS, 9)])
def test_it_says_what_the_review_says(game_id, moves, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 4)
    game = TableFixture(game_id, [ANN, "greedy"])
    play_at_random(game, ANN, moves)
    own = ended(game)
    plan, record = accuracy.plan(own), read_record(review_key(own["record"]).record)
    summary = accuracy.summarise(own, accuracy.judge(own["record"], plan["pending"][::-1]))
    review = advance(record, outline(record), len(plan["pending"]), first_seat=0)

    assert plan["digest"] == review_key(own["record"]).digest
    for key in ("accuracy", "inaccuracies", "mistakes", "blunders"):
        assert summary[key] == review["seats"][0][key]
    slips = {each["index"]: each for each in review["decisions"] if each["verdict"] not in ("best", "good")}
    counts = {each["habit"]: each for each in summary["slips"]}
    found = habits(record, 0, {index: each["best"] for index, each in slips.items()})
    assert len(found) == sum(each["count"] > 1 for each in counts.values())
    for habit in found:
        count = counts[habit["claim"]["key"].rpartition(".")[2]]
        worst = max((slips[index] for index in habit["indexes"]), key=lambda each: each["severity"])
        assert (count["count"], count["number"]) == (len(habit["indexes"]), worst["number"])
    assert counts
    assert json.loads(json.dumps(summary)) == summary


def test_the_moves_of_a_stand_in_and_of_the_clock_do_not_count():
    game = TableFixture(RACE, [ANN, BEN], turn_seconds=30)
    game.play(ANN, "go 2")
    game.play(BEN, "go 4")
    game.wait(30)
    game.do(BEN, Leave())
    game.play_pending()
    made = [len(game.moves())]
    game.play(ANN, str(game.table.history.position.legal_moves()[0]))
    game.play_pending()
    game.do(BEN, Return())
    assert {played.seat for played in game.table.history.moves if played.bot} == {0, 1}
    assert ended(game)["indexes"] == [0, *made]
    assert accuracy.own_moves(game.table, BEN.id)["indexes"] == [1]


def test_a_game_of_a_few_moves_has_no_accuracy_and_costs_no_search():
    game = TableFixture(RACE, [ANN, "greedy"])
    play_at_random(game, ANN, accuracy.MIN_DECISIONS - 1)
    own = ended(game)
    assert accuracy.plan(own)["pending"] == []
    assert accuracy.summarise(own, [])["accuracy"] is None


def test_only_someone_with_one_seat_at_a_finished_game_has_one():
    def refusal(game, person):
        with pytest.raises(hanpan.HanpanError) as caught:
            accuracy.own_moves(game.table, person.id)
        return caught.value.code

    game = TableFixture(RACE, [ANN, ANN, BEN])
    assert refusal(game, BEN) == "in_play"
    game.do(ANN, End())
    assert [refusal(game, person) for person in (ANN, CHO)] == ["shared_device_game", "no_seat"]


@pytest.mark.parametrize("game", [RACE, GEARWORKS])
def test_every_habit_has_a_title_and_each_theme_that_one_leads_to_has_puzzles(game):
    def named(pattern):
        return {found[1] for key in catalog("en") if (found := re.fullmatch(rf"{game}\.{pattern}", key))}

    assert named(r"slip\.(\w+)") == named(r"habit\.(\w+)\.advice") != set()
    source = Path(__file__).parents[2] / "web/src/games" / game / "habit-themes.ts"
    themes = dict(re.findall(r"(\w+): '(\w+)'", source.read_text(encoding="utf-8")))
    assert set() < set(themes) <= named(r"slip\.(\w+)")
    assert set(themes.values()) <= {puzzle["theme"] for puzzle in puzzles_of(find_game(game))}
