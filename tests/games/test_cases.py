"""The rule cases in cases/, whose README gives their format."""

import json
from pathlib import Path

import pytest

import hanpan

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def assert_matches(expected, actual, key=None):
    if key in ("grid", "control"):
        assert actual == expected
    elif key in ("runners", "players"):
        for expected_seat, actual_seat in zip(expected, actual, strict=True):
            assert_matches(expected_seat, actual_seat)
    elif isinstance(expected, dict):
        for name, value in expected.items():
            assert_matches(value, actual[name], name)
    elif isinstance(expected, list):
        assert sorted(actual, key=str) == sorted(expected, key=str), key
    else:
        assert actual == expected, key


@pytest.mark.parametrize(("game", "case"), CASES)
def test_case(game, case):
    position = hanpan.start(game, case["players"], setup=case.get("setup"), **case["options"])
    for move in case["moves"]:
        position.play(move)
    legal = [str(move) for move in position.legal_moves()]
    before = position.to_dict()

    assert sorted(legal) == sorted(case.get("legal", legal))
    for move in case.get("allows", []):
        assert move in legal
        position.copy().play(move)
    for move in case.get("refuses", []):
        with pytest.raises(hanpan.IllegalMoveError) as refusal:
            position.play(move)
        assert refusal.value.text("ko") != refusal.value.text("en")
        assert position.to_dict() == before
    assert_matches(case.get("state", {}), before)
    if "scores" in case:
        assert (position.scores(), position.places()) == (case["scores"], case["places"])
