"""Every move is credited to whoever really chose it: in the log, the record and the replay."""

from hanpan.coach.replay import from_upload
from hanpan.table import seats
from hanpan.table.commands import AssignSeat, Leave, PlayPending
from hanpan.table.records import record_of
from tests.table.fixture import ANN, BEN, RACE, TableFixture


def play_pending(game, move, bot=None):
    game.do(None, PlayPending(game.service.pending_move(game.now), move, bot))


def credits(game):
    """For each move, the person and the bot that the table names. The record's replay must name the same."""

    def named(events, players):
        moves = [event for event in events if event["type"] == "went"]
        former = [event.get("former_names", [None] * len(players))[event["seat"]] for event in moves]
        return [
            (name or players[event["seat"]]["name"], event.get("bot"))
            for event, name in zip(moves, former, strict=True)
        ]

    table, replay = game.seen_by(None), from_upload(record_of(game.table).text().encode(), None, False)
    found = named(table["events"], table["seats"])
    assert named([event for step in replay["steps"] for event in step["events"]], replay["seats"]) == found
    return found


def test_a_turn_that_timed_out_and_a_stand_ins_move_are_the_bots():
    game = TableFixture(RACE, [ANN, BEN], turn_seconds=30)
    game.now += 30
    play_pending(game, "go 4")
    game.play(BEN, "go 2")
    game.play(ANN, "go 5")
    game.do(BEN, Leave())
    play_pending(game, "go 7")
    assert credits(game) == [("Ann", "level3"), ("Ben", None), ("Ann", None), ("Ben", "level3")]
    assert "go 4  # chosen by the bot level3\ngo 2\n" in record_of(game.table).text()


def test_a_removed_players_moves_stay_theirs():
    game = TableFixture(RACE, [BEN, ANN], turn_seconds=30)
    game.play(BEN, "go 2")
    game.play(ANN, "go 4")
    game.now += 30
    play_pending(game, "go 5")
    game.play(ANN, "go 7")
    game.do(ANN, AssignSeat(0, "greedy", removes=True))
    play_pending(game, "go 9")
    assert credits(game) == [
        ("Ben", None),
        ("Ann", None),
        ("Ben", "level3"),
        ("Ann", None),
        (game.table.label(0), None),
    ]


def test_a_simpler_bot_that_had_to_step_in_is_named():
    game = TableFixture(RACE, ["level3", ANN])
    play_pending(game, "go 2", "greedy")
    game.play(ANN, "go 4")
    play_pending(game, "go 5")
    assert [bot for _, bot in credits(game)] == ["greedy", None, None]


def test_a_level_that_this_build_cannot_play_is_not_played_under_its_name(monkeypatch):
    monkeypatch.setattr(seats, "fast_bots", lambda: ("level3", "level6"))
    game = TableFixture(RACE, ["level6", ANN])
    play_pending(game, "go 2")
    game.play(ANN, "go 4")
    monkeypatch.setattr(seats, "fast_bots", lambda: ("level3",))
    play_pending(game, "go 5")
    assert (game.seen_by(ANN)["seats"][0]["bot"], game.table_events()[-1]) == ("level3", "substituted")
    assert [bot for _, bot in credits(game)] == ["level6", None, None]
    assert record_of(game.table).tags["Bots"] == "seat 0 level3"


def test_a_file_tells_its_bots_from_its_people():
    record = f"Game: {RACE}\nPlayers: Ann, Plum, Ben\nBots: seat 1 level3, seat 2 unheard, seat 7 greedy\n\ngo 1\n"
    players = from_upload(record, None, False)["seats"]
    assert [(each["person"], each["bot"]) for each in players] == [(True, None), (False, "level3"), (True, None)]
