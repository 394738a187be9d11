"""What users stored with an earlier release opens whole.

`released/` has these files for each released version of the schema. Add to them; never make one again.

    N.sql             a SQLite database, written by that release's server
    N.postgresql.sql  its schema on PostgreSQL, with the rows that only a shared database has
    N.json.gz         what that server answered to each token, and the records and links that the release wrote
    make_N.py         how they were made
"""

import base64
import gzip
import json
import math
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psycopg
import pytest

import hanpan
from hanpan.server.realtime.manager import RoomManager
from hanpan.table.time_control import DAY, Live
from tests.server.callers import Caller, eventually, good_move
from tests.server.harness import serving
from tests.sweeps import size

RELEASED = Path(__file__).parent / "released"
VERSIONS = sorted(path.stem for path in RELEASED.glob("????.sql"))
DOWNTIME_SECONDS = 600

DOCUMENTED_KEYS = [
    *("id", "game", "rules", "options", "settings", "status", "is_over", "ending", "rev", "seq", "seat", "my_seats"),
    *("is_host", "turn", "view", "legal_moves", "move_details", "automatic", "standings", "places", "scores", "events"),
]
# The page's keys may be renamed, but what they tell was stored too.
PAGE_KEYS = ["order", "games_played", "rematch"]
SEAT_KEYS = ["name", "person", "bot", "host", "hints", "wins"]
VOTE_KEYS = ["id", "kind", "name", "seat", "move"]


@pytest.fixture(scope="module", params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture(scope="module")
def stored(version):
    text = gzip.decompress((RELEASED / f"{version}.json.gz").read_bytes()).decode()
    # This key of a Gearworks move's details, which is worked out and not stored, has been renamed.
    return json.loads(text.replace('"meshes":', '"click_reason":'))


@pytest.fixture
def server(tmp_path, where, version, stored, monkeypatch):
    """Today's server, started on the old database a little after the old server stopped."""
    # Or the stored votes would expire while they are being compared.
    monkeypatch.setattr(Live, "vote_seconds", DAY)
    with closing(sqlite3.connect(tmp_path / "hanpan.sqlite3")) as sqlite:
        sqlite.executescript((RELEASED / f"{version}.sql").read_text(encoding="utf-8"))
        if where.startswith("postgresql"):
            copy_to_postgresql(sqlite, where, (RELEASED / f"{version}.postgresql.sql").read_text(encoding="utf-8"))
    offset = stored["at"] + DOWNTIME_SECONDS - time.time()
    with serving(tmp_path, database=where, clock=lambda: time.time() + offset) as running:
        yield running


def copy_to_postgresql(sqlite, url, schema):
    """Without any of today's code, so that the migrations run on PostgreSQL itself."""
    with psycopg.connect(url) as postgresql:
        postgresql.execute(schema)
        postgresql.execute("SET session_replication_role = replica")  # The rows may then come in any order.
        for (table,) in sqlite.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            with postgresql.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in sqlite.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)


def caller_with(server, token, table_id=None):
    """With a cookie, which unlike a bearer token doesn't make the caller present for a vote."""
    caller = Caller(server)
    caller.table_id, caller.proof = table_id, {"Cookie": f"hanpan={token}"} if token else {}
    return caller


def pick(mapping, keys):
    return {key: mapping[key] for key in keys}


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list):
        return [*map(without_new_keys, now, then), *now[len(then) :]]
    return now


def assert_same_table(now, then, title):
    expected = pick(then, DOCUMENTED_KEYS + PAGE_KEYS)
    if not then["my_seats"] and any(event["type"] == "removed" for event in then["events"]):
        # A removed player could be any spectator, so only the players still get the chat.
        expected["events"] = [event for event in then["events"] if event["type"] not in ("chat", "reacted")]
    expected["seats"] = [pick(seat, SEAT_KEYS) for seat in then["seats"]]
    if title == "finished by stand-ins":
        # The first release counted a stand-in's win as its player's.
        expected["seats"][then["places"].index(1)]["wins"] -= 1
    expected["votes"] = [pick(vote, VOTE_KEYS) for vote in then["votes"]]
    for key, value in expected.items():
        assert without_new_keys(now[key], value) == value, (title, key)
    assert now["seconds_left"] == pytest.approx(then["seconds_left"], abs=DOWNTIME_SECONDS / 2), title


def load(text, folder):
    (folder / "record.hanpan").write_text(text, encoding="utf-8")
    return hanpan.load(folder / "record.hanpan", seed=0)


def assert_same_record(now, then, events):
    assert (now.moves, now.position, now.is_over) == (then.moves, then.position, then.is_over)
    assert without_new_keys(now.tags, then.tags) == then.tags
    # The first release named a removed player's seat after the bot that took it.
    removed = {event["seat"] for event in events if event["type"] == "removed"}
    assert [name for seat, name in enumerate(now.names) if seat not in removed] == [
        name for seat, name in enumerate(then.names) if seat not in removed
    ]


def test_every_caller_is_told_what_the_old_server_told_them(server, stored, tmp_path, monkeypatch):
    # A stored vote for a seat with hidden cards lapses at the next sweep, which could fall between two callers.
    monkeypatch.setattr(RoomManager, "_may_need_settling", lambda *_: False)
    for title, table in stored["tables"].items():
        stranger = caller_with(server, None, table["id"])
        assert_same_table(stranger.get(), table["stranger"], title)
        for token, answers in table["tokens"].items():
            for query, then in answers.items():
                assert_same_table(caller_with(server, token, table["id"]).ok("GET", f"T?{query}"), then, title)
        record = stranger.call("GET", "T/record")
        assert record.status_code == (200 if table["record"] else 403), title
        if table["record"]:
            now, then = load(record.text, tmp_path), load(table["record"], tmp_path)
            assert_same_record(now, then, table["stranger"]["events"])

    for token, guest in stored["guests"].items():
        caller = caller_with(server, token)
        assert caller.get("/api/ui/me")["name"] == guest["name"]
        listed = caller.get("/api/ui/tables")
        assert {table["id"] for table in listed if table["my_seats"]} == set(guest["tables"])

    for digest, review in stored["reviews"].items():
        assert without_new_keys(Caller(server).get(f"/api/ui/study/reviews/{digest}")["review"], review) == review

    for link in stored["handovers"]:
        new_device = caller_with(server, None, link["table"])
        assert new_device.post("U/handover/accept", key=link["key"])["my_seats"] == link["seats"]

    # Whoever has the most tables takes them to another device and downloads them.
    token = max(stored["guests"], key=lambda each: len(stored["guests"][each]["tables"]))
    old, new = caller_with(server, token), Caller(server)
    link = old.post("/api/ui/me/link", device=old.get("/api/ui/me")["device"])
    new.post("/api/ui/me/link/open", key=link["url"].rpartition("=")[2])
    downloaded = new.get("/api/ui/me/download")["tables"]
    listed = old.get("/api/ui/tables")
    assert {each["id"] for each in downloaded if each["my_seats"]} == {
        each["id"] for each in listed if each["my_seats"]
    }


def test_every_unfinished_game_goes_on_and_on_one_kind_of_database_is_played_to_its_end(server, stored, where):
    unfinished = {title: table for title, table in stored["tables"].items() if not table["stranger"]["is_over"]}
    for number, (title, table) in enumerate(unfinished.items()):
        callers = {token: caller_with(server, token, table["id"]) for token in table["tokens"]}
        host = next(caller for token, caller in callers.items() if table["tokens"][token][""]["is_host"])
        players = list(callers.values())
        if table["stranger"]["status"] == "waiting":
            for _ in range(sum(seat["name"] is None for seat in table["stranger"]["seats"])):
                players.append(Caller(server, "Newcomer").visit(host))
                players[-1].post("T/join")
            host.post("T/start")
        is_played_out = size(number % 2 == where.startswith("postgresql"), thorough=True)
        ending = play_on(players, most_moves=math.inf if is_played_out else 8)["ending"]
        assert ending == "finished" or (ending is None and not is_played_out), title


def play_on(players, most_moves):
    owners = {seat: player for player in players for seat in player.get()["my_seats"]}
    table = players[0].get()

    def next_state():
        """The table as the seat to move sees it, unless the server is about to move for that seat."""
        nonlocal table
        table = owners.get(table["turn"], players[0]).get(since=table["rev"])
        return table["is_over"] or (table["legal_moves"] and not table["automatic"])

    while eventually(next_state) and not table["is_over"] and most_moves:
        most_moves -= 1
        player = owners[table["turn"]]
        table = player.post("T/moves", seq=table["seq"], move=good_move(player.server, table))
    return table


def test_records_open_as_they_did(stored, tmp_path):
    for then in stored["records"]:
        game = load(then["text"], tmp_path)
        assert (list(game.names), game.tags, game.is_over) == (then["names"], then["tags"], then["is_over"])
        assert game.position == hanpan.from_dict(then["position"])
        assert without_new_keys(game.position.to_dict(), then["position"]) == then["position"]


def test_shared_links_lead_to_the_same_position(stored, tmp_path):
    for link, position in stored["links"].items():
        (packed,) = parse_qs(urlsplit(link).fragment)["r"]
        game = load(base64.urlsafe_b64decode(f"{packed}==").decode(), tmp_path)
        assert game.position == hanpan.from_dict(position)
