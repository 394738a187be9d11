"""Practice tables, the analysis board's lines, and who may use the study routes."""

import base64
import json
import zlib

import pytest

import hanpan
from hanpan.play.game import replay
from hanpan.play.reader import read_record
from hanpan.server.http.password import Password
from hanpan.server.http.routes.ui_study import study_router
from tests.server.callers import GEARWORKS, RACE, Caller, code
from tests.server.harness import serving

PRACTICE, COMMANDS, LINE = "/api/ui/study/practice", "/api/ui/study/practice/commands", "/api/ui/replay/line"
START = f"Game: {RACE}\nPlayers: 민지, Tom\n"
DEAL = f"Game: {GEARWORKS}\nPlayers: 2\n"


class Practice:
    """Holds a practice table between calls, as the page does."""

    def __init__(self, server, record=START, **query):
        self.caller = Caller(server)
        self.update = self.caller.ok("POST", PRACTICE, content=record, params=query)

    @property
    def table(self):
        return self.update["table"]

    def send(self, kind, **fields):
        self.update = self.caller.post(COMMANDS, saved=self.update["saved"], command={"kind": kind, **fields})
        return self.table

    def play(self, move, **fields):
        return self.send("move", seq=self.table["seq"], move=move, **fields)

    def refused(self, kind, **fields):
        return self.caller.refused(COMMANDS, saved=self.update["saved"], command={"kind": kind, **fields})


def line(server, record, **query):
    return Caller(server).ok("POST", LINE, content=record, params=query)


def game_of(record):
    return replay(read_record(record))


def written(header, moves):
    return header + "".join(f"{move}\n" for move in moves)


def test_a_header_alone_is_dealt_and_shown_from_one_seat(server):
    practice = Practice(server, DEAL)
    view = game_of(written(DEAL, practice.update["moves"])).view(0)
    assert practice.table["view"] == view.to_dict()
    assert practice.table["view"]["players"][1]["hand"] is None
    assert practice.table["legal_moves"] == [str(move) for move in view.legal_moves()]


def test_another_seats_move_is_pending_and_not_the_players_to_make(server):
    practice = Practice(server, seat=1)
    assert (practice.table["legal_moves"], practice.table["automatic"]) == ([], True)
    assert practice.refused("move", seq=1, move="go 1") == (403, "not_your_turn")
    table = practice.send("pending", move="GO  4")
    assert (practice.update["moves"], table["turn"], table["automatic"]) == (["go 4"], 1, False)
    assert table["events"]
    assert practice.send("pending", move="go 5")["events"] == []


@pytest.mark.parametrize("face", range(1, 7))
def test_a_chosen_outcome_is_rolled(server, face):
    practice, roll = Practice(server), f"roll {face}"
    practice.play("go 3", outcomes=[roll])
    assert practice.update["moves"] == ["go 3", roll]
    (step,) = line(server, START, move="go 3", outcomes=[roll], only_new=True)["steps"]
    assert step["moves"] == ["go 3", roll]


@pytest.mark.parametrize("record", [START, DEAL])
def test_a_game_against_bots_is_played_to_its_end(server, record):
    practice, me = Practice(server, record, auto_forced=True), hanpan.bot("greedy")
    while not practice.table["is_over"]:
        if practice.table["automatic"]:
            practice.send("pending", bot="greedy")
        else:
            practice.play(str(me.choose(game_of(written(record, practice.update["moves"])).view(0))))
    assert game_of(written(record, practice.update["moves"])).places() == practice.table["places"]


def test_undo_and_hints_work_as_at_any_table(server):
    practice = Practice(server)
    before = practice.table["view"]
    practice.play("go 4")
    assert practice.refused("hint", seq=2) == (403, "not_your_turn")
    table = practice.send("undo", seq=practice.send("pending", move="go 5")["seq"])
    assert (table["view"], practice.update["moves"]) == (before, [])
    practice.send("hint", seq=table["seq"])
    assert practice.update["hints"][0]["move"] in table["legal_moves"]


def test_a_standing_order_is_kept_between_calls(server):
    practice = Practice(server, seat=1)
    practice.send("order", stage=practice.table["stage"], moves=["go 5"])
    assert practice.send("pending", move="go 4")["automatic"]
    practice.send("pending")
    assert practice.update["moves"] == ["go 4", "go 5"]


def test_a_refused_move_names_the_rule(server):
    with pytest.raises(hanpan.IllegalMoveError) as refusal:
        hanpan.start(RACE, 2).play("go 20")
    assert Practice(server).refused("move", seq=1, move="go 20") == (422, refusal.value.code)
    answer = Caller(server).call("POST", LINE, content=START, params={"move": "go 20"})
    assert answer.json()["message"] == str(refusal.value)


def test_only_the_servers_own_bots_can_be_asked(server):
    assert Practice(server, seat=1).refused("pending", bot="my_bot.py:Bot") == (422, "unknown_bot")


@pytest.mark.parametrize("path", [PRACTICE, LINE])
@pytest.mark.parametrize(
    ("record", "error"),
    [("", "key_missing"), (f"{START}go 4\ngo 4", "square_taken"), (START + "take\n" * 5001, "record_too_long")],
    ids=["empty", "illegal", "long"],
)
def test_a_record_that_cannot_be_played_is_refused(server, path, record, error):
    assert code(Caller(server).call("POST", path, content=record)) == (422, error)


def test_a_seat_that_the_game_lacks_is_refused(server):
    assert code(Caller(server).call("POST", PRACTICE, content=START, params={"seat": 2})) == (422, "unknown_seat")


def test_a_saved_table_that_is_damaged_or_too_long_is_refused(server):
    practice = Practice(server, f"{START}go 4\n")
    saved = practice.update["saved"]
    log, *rest = json.loads(zlib.decompress(base64.b64decode(saved)))

    def packed(log):
        return base64.b64encode(zlib.compress(json.dumps([log, *rest]).encode())).decode()

    for damaged in "", "한판", saved[:-20], packed([]), packed(log[1:]), packed([log[0], None]):
        practice.update["saved"] = damaged
        assert practice.refused("pending") == (422, "practice_unreadable")
    practice.update["saved"] = packed(log + log[-1:] * 5000)
    assert practice.refused("pending") == (422, "practice_too_long")


def test_a_line_has_every_hand_and_a_record_that_opens_the_same(server):
    dealt = line(server, DEAL)
    (opening,) = dealt["steps"]
    assert all(player["hand"] for player in opening["view"]["players"])
    record = written(dealt["header"], opening["moves"])
    assert line(server, record) == dealt
    assert list(dealt["details"]) == [str(move) for move in game_of(record).legal_moves()]


def test_a_line_can_leave_out_the_steps_that_the_record_has(server):
    record = f"{START}go 4\ngo 5\n"
    assert line(server, record, only_new=True)["steps"] == []
    (step,) = line(server, record, move="GO  7", only_new=True)["steps"]
    assert (step["mover"], step["moves"], step["turn"]) == (0, ["go 7"], 1)
    steps = line(server, record, move="go 7")["steps"]
    assert [each["move"] for each in steps] == [None, "go 4", "go 5", "go 7"]
    assert steps[-1] == step
    assert line(server, f"{record}go 7\n", only_new=True, new_moves=2)["steps"] == steps[2:]


def test_a_line_that_was_cut_off_is_over(server):
    record = f"{START}Max moves: 1\n\ngo 4\n"
    cut_off = line(server, record)
    assert (cut_off["steps"][-1]["is_over"], cut_off["details"]) == (True, {})
    assert code(Caller(server).call("POST", LINE, content=record, params={"move": "go 5"}))[0] == 422


def test_a_record_as_a_korean_notepad_saves_it_plays_the_same(server):
    saved = f"{START}\n1. GO 4\n".replace("\n", "\r\n").encode("cp949")
    assert line(server, saved) == line(server, f"{START}go 4")
    assert Practice(server, saved).update["moves"] == ["go 4"]


def test_with_a_password_the_study_routes_need_it_or_a_seat(tmp_path):
    def refused_routes(caller):
        routes = [(*route.methods, route.path.format(digest="0", game=RACE)) for route in study_router.routes]
        answers = [caller.call(*route, content="{}") for route in routes]
        return sum(code(answer) == (403, "password_needed") for answer in answers if answer.status_code != 200)

    with serving(tmp_path, password=Password("참깨")) as server:
        everything = len(study_router.routes)
        host, friend, reader = (Caller(server, name) for name in ("Mina", "Tom", "Jun"))
        assert refused_routes(Caller(server)) == refused_routes(reader) == everything
        assert line(server, START)["steps"]

        assert reader.refused("/api/ui/password", password="들깨") == (403, "wrong_password")
        assert refused_routes(reader) == everything
        assert reader.call("POST", "/api/ui/password", json={"password": "참깨"}).status_code == 204
        assert refused_routes(reader) == 0

        host.create(RACE, ["me", "open"], password="참깨")
        friend.visit(host).get()
        assert refused_routes(friend) == everything
        friend.post("T/join")
        assert refused_routes(friend) == 0
        host.post("U/seats/1", holder="greedy", removes=True)
        assert refused_routes(friend) == everything
