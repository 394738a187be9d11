"""Every route and socket message, tried by those who have no right to it. A new route must be entered here."""

import json
from typing import get_args

import pytest

from hanpan.coach import practice
from hanpan.server.http.api import ROUTERS, Api
from hanpan.server.http.password import Password
from hanpan.server.http.routes import live
from hanpan.server.http.site import Site
from hanpan.table import limits
from tests.server.callers import GEARWORKS, RACE, Caller, code, sit_down
from tests.server.harness import serving
from tests.server.push_service import Subscriber

T, U, S = "/api/tables/{table_id}", "/api/ui/tables/{table_id}", "/api/ui/study"
G = "/api/ui/groups/{link}"
ROLES = STRANGER, SPECTATOR, OTHER_SEAT, REMOVED = "stranger", "spectator", "other seat", "removed"
GUESTS, NOBODY = ROLES[1:], ()
SECRETS = "9s", "8s", "E+4"
RECORD = f"Game: {RACE}\nPlayers: 2\n"
PRACTICE = practice.begin(RECORD.encode(), seat=0, auto_forced=False)["saved"]
MOVE = {"seq": 1, "move": "pass"}

# Each route: what is sent, who is let in, and whether that may change the table. The host's seat 0 is to move.
ROUTES = {
    ("GET", "/healthz"): (None, ROLES, False),
    ("GET", "/metrics"): (None, ROLES, False),
    ("GET", "/api/openapi.json"): (None, ROLES, False),
    ("POST", "/api/guests"): ({"name": "Mina"}, ROLES, False),
    ("POST", "/api/tables"): ({"game": RACE, "seats": ["me", "open"]}, GUESTS, False),
    ("POST", "/api/chances"): ({"record": RECORD}, ROLES, False),
    ("POST", "/api/hints"): ({"record": RECORD, "work": 1}, ROLES, False),
    ("POST", "/api/reviews"): (RECORD, ROLES, False),
    ("GET", "/api/reviews/{digest}"): (None, NOBODY, False),
    ("GET", T): (None, ROLES, False),
    ("GET", f"{T}?seat=0"): (None, NOBODY, False),
    ("POST", f"{T}/join"): ({}, NOBODY, False),
    ("POST", f"{T}/start"): ({}, NOBODY, False),
    ("POST", f"{T}/moves"): (MOVE, NOBODY, False),
    ("POST", f"{T}/moves?seat=0"): (MOVE, NOBODY, False),
    ("GET", f"{T}/record"): (None, NOBODY, False),
    ("POST", f"{U}/seats/{{number}}"): ({"holder": "greedy"}, NOBODY, False),
    ("POST", f"{U}/seats/{{number}}/hints"): ({"allowed": False}, NOBODY, False),
    ("POST", f"{U}/seats/{{number}}/only-moves"): ({"automatic": True}, NOBODY, False),
    ("POST", f"{U}/hints"): ({"seq": 1}, NOBODY, False),
    ("POST", f"{U}/leave?seat=0"): ({}, NOBODY, False),
    ("POST", f"{T}/return?seat=0"): ({}, NOBODY, False),
    ("POST", f"{U}/resign?seat=0"): ({}, NOBODY, False),
    ("POST", f"{U}/end"): ({}, NOBODY, False),
    ("POST", f"{U}/rematch"): ({}, NOBODY, False),
    ("POST", f"{U}/votes"): ({"kind": "claim", "seat": 0}, NOBODY, False),
    ("POST", f"{U}/votes/{{vote_id}}"): ({"agree": False}, [OTHER_SEAT], True),
    ("POST", f"{U}/order?seat=0"): ({"stage": "play 1", "moves": ["pass"]}, NOBODY, False),
    ("POST", f"{U}/chat"): ({"text": "hello"}, [OTHER_SEAT], True),
    ("POST", f"{U}/reactions"): ({"reaction": "clap"}, [OTHER_SEAT], True),
    ("GET", f"{U}/why-not?move=pass"): (None, ROLES, False),
    ("GET", f"{U}/events?until=9"): (None, ROLES, False),
    ("GET", f"{U}/why-not?move=pass&seat=0"): (None, NOBODY, False),
    ("GET", f"{U}/replay?open=true"): (None, NOBODY, False),
    ("GET", f"{U}/qr.svg"): (None, ROLES, False),
    ("POST", f"{U}/handover"): ({}, [OTHER_SEAT], False),
    ("POST", f"{U}/handover/accept"): ({"key": "guessed"}, [OTHER_SEAT], False),
    ("POST", f"{U}/code"): ({"code": "000000"}, [OTHER_SEAT], False),
    ("POST", f"{U}/take-back"): ({}, [OTHER_SEAT], False),
    ("POST", f"{U}/sign-out"): ({}, [OTHER_SEAT], False),
    ("POST", "/api/ui/me/sign-out"): ({"others": True}, GUESTS, False),
    ("GET", "/api/ui/push"): (None, GUESTS, False),
    ("POST", "/api/ui/push"): (Subscriber().subscription(), GUESTS, False),
    ("POST", "/api/ui/push/off"): ({}, GUESTS, False),
    ("GET", f"{U}/push"): (None, GUESTS, False),
    ("POST", f"{U}/seen"): ({"rev": 1}, GUESTS, False),
    ("GET", "/api/ui/games"): (None, ROLES, False),
    ("GET", "/api/ui/me"): (None, ROLES, False),
    ("POST", "/api/ui/me"): ({"name": "민지"}, GUESTS, False),
    ("GET", "/api/ui/me/tally/{game}"): (None, ROLES, False),
    ("GET", "/api/ui/me/accuracy/{game}"): (None, ROLES, False),
    ("POST", f"{U}/accuracy"): ({}, NOBODY, False),
    ("GET", "/api/ui/me/details"): (None, GUESTS, False),
    ("GET", "/api/ui/me/download"): (None, GUESTS, False),
    ("POST", "/api/ui/me/delete"): ({"device": "another's"}, NOBODY, False),
    ("POST", "/api/ui/me/switch"): ({"to": "another's"}, NOBODY, False),
    ("POST", "/api/ui/me/progress"): ({"device": "another's", "version": 0, "changes": []}, NOBODY, False),
    ("POST", "/api/ui/me/link"): ({"device": "another's"}, NOBODY, False),
    ("POST", "/api/ui/me/link/look"): ({"key": "guessed"}, NOBODY, False),
    ("POST", "/api/ui/me/link/open"): ({"key": "guessed"}, NOBODY, False),
    ("GET", "/api/ui/tables"): (None, ROLES, False),
    ("GET", "/api/ui/results"): (None, ROLES, False),
    ("GET", f"{U}/result"): (None, ROLES, False),
    ("GET", f"/api/ui/opponents?game={RACE}"): (None, ROLES, False),
    ("GET", f"{U}/group"): (None, ROLES, False),
    ("POST", f"{U}/group"): ({}, NOBODY, False),
    ("GET", "/api/ui/groups"): (None, ROLES, False),
    **{("GET", f"{G}{part}"): (None, ROLES, False) for part in ("", "/standings", "/games")},
    ("GET", f"{G}/next"): (None, NOBODY, False),
    ("POST", f"{G}/tables"): ({"seen": 1, "table": {"game": RACE, "seats": ["me", "open"]}}, NOBODY, False),
    ("POST", f"{G}/name"): ({"name": "Mine"}, NOBODY, False),
    ("POST", f"{G}/calls"): ({"is_called": False}, NOBODY, False),
    ("POST", f"{G}/renew"): ({}, NOBODY, False),
    ("POST", f"{G}/remove"): ({"player": "0"}, NOBODY, False),
    ("POST", f"{G}/join"): ({}, GUESTS, False),
    ("POST", f"{G}/leave"): ({}, GUESTS, False),
    ("POST", "/api/ui/replay"): (RECORD, ROLES, False),
    ("POST", "/api/ui/replay/line"): (RECORD, ROLES, False),
    ("POST", "/api/ui/replay/kept"): ({"header": RECORD, "entries": [{"seat": 0, "moves": ["go 2"]}]}, ROLES, False),
    ("POST", f"{S}/calculation"): ({"game": RACE, "question": {"square": 55, "carrots": 9, "place": 1}}, ROLES, False),
    ("POST", "/api/ui/password"): ({"password": "참깨"}, GUESTS, False),
    ("POST", f"{S}/practice"): (RECORD, ROLES, False),
    ("POST", f"{S}/practice/commands"): ({"saved": PRACTICE, "command": {"kind": "pending"}}, ROLES, False),
    ("POST", f"{S}/analysis"): (RECORD, ROLES, False),
    ("POST", f"{S}/explanation?move=go 1"): (RECORD, ROLES, False),
    ("POST", f"{S}/continuations?played=go 1&better=go 2"): (RECORD, ROLES, False),
    ("POST", f"{S}/attempt?move=go 1&better=go 1"): (RECORD, ROLES, False),
    ("POST", f"{S}/habits?seat=0"): (RECORD, ROLES, False),
    ("POST", f"{S}/reviews"): (RECORD, ROLES, False),
    ("GET", f"{S}/reviews/{{digest}}"): (None, NOBODY, False),
    ("GET", f"{S}/puzzles/{{game}}"): (None, ROLES, False),
}
MESSAGES = {"move": (MOVE, "error"), "ping": ({}, "heartbeat")}


def test_every_route_is_listed_here():
    api = Api()
    described = {(method.upper(), path) for path, methods in api.openapi()["paths"].items() for method in methods}
    assert described | {("GET", api.openapi_url)} == {(method, path.partition("?")[0]) for method, path in ROUTES}
    routes = [route for router in ROUTERS for route in router.routes]
    assert [route.path for route in routes if not getattr(route, "include_in_schema", False)] == []
    kinds = {get_args(body.model_fields["type"].annotation)[0] for body in get_args(live._Incoming)}
    assert kinds == set(MESSAGES)


def table_with_everyone(server):
    """The host holds the secrets, may have hints, and has asked for a bot in an absent player's seat."""
    server.begin_from({"players": [{"hand": list(SECRETS[:2]), "plans": [SECRETS[2]]}, {"hand": ["1r"]}, {}, {}]})
    host, other, removed = sit_down(server, GEARWORKS, ("me", "open", "open", "greedy"), start=False)
    host.post("U/seats/3", holder="open", removes=True)
    Caller(server, "Absent", cookie=True).visit(host).post("T/join")
    host.post("T/start")
    host.post("U/seats/2", holder="greedy", removes=True)
    host.post("U/seats/0/hints", allowed=True)
    vote = host.post("U/votes", kind="replace", seat=3)["votes"][0]["id"]
    callers = Caller(server).visit(host), Caller(server, "Onlooker").visit(host), other, removed
    return host, dict(zip(ROLES, callers, strict=True)), vote


def link_of_a_group(server):
    host, guest = sit_down(server, RACE)
    guest.post("U/resign")
    return host.post("U/group")["group"]["link"]


def game_as_the_host_sees_it(host):
    table = host.get()
    return {key: table[key] for key in ("seq", "view", "my_seats", "is_host", "status", "order", "seat_code")}


@pytest.mark.parametrize("role", ROLES)
def test_nobody_may_use_a_route_that_is_not_theirs(server, role):
    host, callers, vote = table_with_everyone(server)
    caller, game = callers[role], game_as_the_host_sees_it(host)
    secrets, link = (*SECRETS, game["seat_code"]), link_of_a_group(server)
    assert all(f'"{secret}"' in json.dumps(game) for secret in secrets)
    for (method, path), (body, admitted, changes) in ROUTES.items():
        rev = host.get()["rev"]
        address = path.format(table_id=host.table_id, number=0, vote_id=vote, digest="0" * 64, game=RACE, link=link)
        answer = caller.call(method, address, **{"content" if isinstance(body, str) else "json": body})
        caller.http.cookies.clear()
        assert answer.is_success if role in admitted else code(answer)[0] in (401, 403, 404, 409), path
        is_stored_guess = path.endswith("/code") and role == SPECTATOR
        renews_own_code = path == "/api/ui/me/sign-out" and role == OTHER_SEAT
        assert (host.get()["rev"] > rev) == (is_stored_guess or renews_own_code or (changes and role in admitted)), path
        assert game_as_the_host_sees_it(host) == game, path
        assert "{table_id}" not in path or not any(f'"{secret}"' in answer.text for secret in secrets), path

    caller.received.clear()
    with caller.socket() as socket:
        socket.table()
        for kind, (message, answer) in MESSAGES.items():
            socket.send(type=kind, **message)
            assert socket.next(answer, "table")["type"] == answer
    with caller.socket("seat=0") as socket:
        assert socket.next()["error"] == "not_your_seat"
    assert game_as_the_host_sees_it(host) == game
    assert not [text for text in caller.received for secret in secrets if f'"{secret}"' in text]


def test_a_password_is_asked_only_of_those_who_set_up_a_table(tmp_path):
    with serving(tmp_path, password=Password("참깨")) as server:
        host, table = Caller(server, "Mina"), {"game": RACE, "seats": ["me", "open"]}
        assert host.refused("/api/tables", **table) == (403, "password_needed")
        assert host.refused("/api/tables", **table, password="들깨") == (403, "wrong_password")
        host.create(RACE, ["me", "open"], password=" 참깨 ")
        guest = Caller(server, "Tom").visit(host)
        assert guest.post("T/join")["seat"] == 1
        guest.http.cookies = host.http.cookies
        assert guest.refused("/api/tables", **table) == (403, "password_needed")


@pytest.mark.parametrize(("proxies", "next_guess"), [(None, 429), ((), 429), (("127.0.0.1/32",), 403)])
def test_only_a_named_proxy_can_give_a_guesser_a_new_address(tmp_path, monkeypatch, proxies, next_guess):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS", limits.WRONG_PASSWORDS._replace(burst=2, a_minute=0.01))
    with serving(tmp_path, site=Site(proxies=proxies), password=Password("참깨")) as server:
        host, guesser, table = Caller(server, "Mina"), Caller(server, "Tom"), {"game": RACE, "seats": ["me", "open"]}
        host.create(RACE, ["me", "open"], password="참깨")

        def guess(address, password="들깨"):
            body, headers = {**table, "password": password}, {"X-Forwarded-For": address}
            return guesser.call("POST", "/api/tables", json=body, headers=headers).status_code

        assert [guess("192.0.2.1"), guess("192.0.2.1"), guess("192.0.2.1", "참깨")] == [403, 403, 429]
        assert guess("192.0.2.2") == next_guess
        assert host.create(RACE, ["me", "open"])["status"] == "waiting"
