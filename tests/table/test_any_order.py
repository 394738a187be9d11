"""People send any command, in any order."""

import random

import pytest

import hanpan
from hanpan.locales import LANGUAGES, say
from hanpan.play.game import replay
from hanpan.play.reader import read_record
from hanpan.table import commands, service
from hanpan.table.chat import REACTIONS
from hanpan.table.records import record_of
from hanpan.table.time_control import DAY
from tests.table.fixture import ANN, BEN, CHO, DAN, GEARWORKS, RACE, TableFixture

PEOPLE = (ANN, BEN, CHO, DAN)


def weighted_commands(game, rng):
    table, seat = game.table, rng.randrange(3)
    move = str(rng.choice(table.history.position.legal_moves() or ["pass"]))
    return [
        (commands.Play(game.seq, move), 20),
        (commands.Join(rng.choice([None, "Bo"])), 6),
        (commands.Start(), 6),
        (commands.AssignSeat(seat, rng.choice(["open", "greedy"]), removes=True), 0.3),
        (commands.Leave(), 0.7),
        (commands.Return(), 4),
        (commands.Resign(), 0.1),
        (commands.Erase(), 0.05),
        (commands.ForfeitAbandoned(), 0.1),
        (commands.MoveSeats(rng.choice(PEOPLE).id, rng.random() < 0.3), 1),
        (commands.EnterSeatCode(rng.choice([table.seats[seat].code or "", "000 000"])), 1),
        (commands.TakeSeatsBack(), 1),
        (commands.SignOutFormerDevice(), 0.5),
        (commands.AskUndo(game.seq), 4),
        (commands.AskClaim(seat), 3),
        (commands.AskStandIn(seat), 1),
        (commands.AnswerVote(rng.choice([*table.votes] or [0]), rng.random() < 0.8), 10),
        (commands.Settle(), 1),
        (commands.ReplaceAbsentHost(), 1),
        (commands.SetOrder(seat, table.stage, (move,), rng.random() < 0.5, rng.random() < 0.5), 4),
        (commands.SetOnlyMoves(seat, rng.random() < 0.7), 1),
        (commands.Chat("{{name}}"), 0.5),
        (commands.React(rng.choice(REACTIONS)), 0.5),
        (commands.AllowHints(seat, rng.random() < 0.7), 1),
        (commands.UseHint(game.seq), 1),
        (commands.End(), 0.05),
        (commands.Rematch("next"), 1),
    ]


def send_any_command(game, rng):
    """Returns the refusal, if there is one."""
    (command,) = rng.choices(*zip(*weighted_commands(game, rng), strict=True))
    person, table = rng.choice(PEOPLE), game.table
    if isinstance(command, commands.Play) and table.turn is not None:
        person = next((one for one in PEOPLE if one.id == table.seats[table.turn].person), person)
    try:
        game.do(person, command)
    except hanpan.HanpanError as error:
        return error
    return None


def test_every_command_is_handled_and_tried():
    tried = {type(command) for command, _ in weighted_commands(TableFixture(RACE, [ANN, BEN, CHO]), random.Random(0))}
    from_the_server = commands.PlayPending, commands.RepeatSeatMove
    assert {*tried, *from_the_server} == set(commands.Command.__subclasses__()) == set(service._HANDLERS)


@pytest.mark.parametrize(("turn_seconds", "by_days"), [(None, False), (200, False), (DAY, False), (None, True)])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", [RACE, GEARWORKS])
def test_a_refusal_changes_nothing_and_the_stored_log_alone_rebuilds_the_table(name, seed, turn_seconds, by_days):
    rng, settings = random.Random(seed), {"shuffle": True, "auto_forced": True, "turn_seconds": turn_seconds}
    game = TableFixture(name, [ANN, BEN, "open"], start=False, seed=seed, by_days=by_days, **settings)
    table = game.table
    for _ in range(250):
        game.now += rng.choice([1, 1, 1, (turn_seconds or (20 * DAY if by_days else 200)) / 3])
        game.connected ^= {rng.choice(PEOPLE).id}
        before = game.state()
        if error := send_any_command(game, rng):
            assert all(error.text(language) for language in LANGUAGES)
            assert game.state() == before
        game.play_pending()
        assert table.status != "playing" or table.is_paused or table.seats[table.turn].player
        assert not any(seat.by_vote and table.rules.has_secrets for seat in table.seats)

    seen = [game.seen_by(person) for person in PEOPLE]
    game.restart()
    assert [game.seen_by(person) for person in PEOPLE] == seen
    for event in game.seen_by(None)["events"]:
        if event["source"] == "table":
            assert all(say(f"table.event.{event['type']}", event, language) for language in LANGUAGES)
    table.stopped = "ended"
    assert replay(read_record(record_of(table).text())).position == table.history.position
