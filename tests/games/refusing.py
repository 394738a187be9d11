"""Checks on refusals that the games' tests share."""

import pytest

import hanpan


def assert_refused(error_type, message, action):
    with pytest.raises(error_type) as refusal:
        action()
    assert message in str(refusal.value)
    assert refusal.value.text("ko") != str(refusal.value)


def assert_last_move_is_refused(position, moves, message):
    *played, refused = moves.split(", ")
    for move in played:
        position.play(move)
    assert_refused(hanpan.IllegalMoveError, message, lambda: position.play(refused))
