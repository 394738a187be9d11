"""Seats and identities between devices: private links, seat codes, `hanpan links`, and signing out."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from hanpan.cli.main import main
from hanpan.store import people
from hanpan.table import limits
from tests.server.callers import GEARWORKS, RACE, Caller, sit_down, through
from tests.server.harness import serving


def table_ids(caller):
    return {table["id"] for table in caller.get("/api/ui/tables")}


class TestAfterARematch:
    def test_a_seat_that_is_recovered_at_the_first_link_is_recovered_at_every_later_table(self, server):
        host, guest = sit_down(server, GEARWORKS)
        code, browser = guest.get()["seat_code"], Caller(server, "Jun").visit(host)
        for _ in range(2):
            host.post("U/end")
            host.table_id = host.post("U/rematch")["id"]
        renewed = browser.post("U/code", code=code)["seat_code"]
        assert (browser.visit(host).get()["seat_code"], guest.visit(host).get()["seat"]) == (renewed, None)

    def test_a_device_that_was_signed_out_at_the_rematch_gets_nothing_there_through_the_first_table(self, server):
        host, guest = sit_down(server, GEARWORKS)
        phone = Caller(server, "Jun").visit(host)
        phone.post("U/handover/accept", key=guest.post("U/handover")["key"])
        host.post("U/end")
        phone.table_id = host.post("U/rematch")["id"]
        phone.post("U/sign-out")
        guest.post("U/take-back")
        assert (phone.get()["my_seats"], guest.visit(phone).get()["my_seats"]) == ([0], [])


class TestMovingToAnotherDevice:
    def test_a_private_link_moves_that_tables_seats_alone_and_once(self, server):
        host, guest = sit_down(server, GEARWORKS)
        view, elsewhere = guest.get()["view"], guest.create(RACE, ["me", "open"])["id"]
        link = guest.visit(host).post("U/handover")
        assert link["url"] == f"{server.url}/t/{host.table_id}#key={link['key']}"
        phone = Caller(server).visit(host)
        for _ in range(2):
            assert phone.post("U/handover/accept", key=link["key"])["view"] == view
        assert (table_ids(phone), table_ids(guest)) == ({host.table_id}, {elsewhere})
        assert (guest.get()["seat"], guest.post("U/take-back")["seat"], phone.get()["seat"]) == (None, 1, None)
        assert phone.refused("U/handover/accept", key=link["key"]) == (403, "link_used")

    def test_a_browser_with_games_of_its_own_keeps_them(self, server):
        host, guest = sit_down(server, GEARWORKS)
        other, _ = sit_down(server, RACE, cookie=True)
        answer = other.visit(host).call("POST", "U/handover/accept", json={"key": host.post("U/handover")["key"]})
        assert "set-cookie" not in answer.headers
        assert (answer.json()["seat"], answer.json()["is_host"], host.get()["seat"]) == (0, True, None)
        assert {table["game"] for table in other.get("/api/ui/tables")} == {RACE, GEARWORKS}
        assert guest.get()["seats"][0]["name"] == "민지"

    def test_a_link_is_for_a_player_one_table_and_a_short_while(self, server):
        host, guest = sit_down(server, RACE)
        elsewhere, _ = sit_down(server, RACE)
        assert Caller(server, "Fan").visit(host).refused("U/handover") == (403, "no_seat")
        key = host.post("U/handover")["key"]
        assert guest.refused("U/handover/accept", key=key) == (409, "already_seated")
        assert Caller(server).visit(elsewhere).refused("U/handover/accept", key=key) == (403, "link_used")
        server.skipped_seconds += limits.HANDOVER_SECONDS + 1
        assert Caller(server).visit(host).refused("U/handover/accept", key=key) == (403, "link_used")

    def test_a_device_that_was_signed_out_cannot_use_a_link_that_it_kept(self, server):
        host, guest = sit_down(server, GEARWORKS)
        used, kept = (guest.post("U/handover")["key"] for _ in range(2))
        phone = Caller(server).visit(host)
        phone.post("U/handover/accept", key=used)
        guest.post("U/take-back")
        assert phone.refused("U/handover/accept", key=kept) == (403, "link_used")


def test_a_code_brings_a_seat_back_and_the_limit_on_guesses_outlasts_a_restart(server):
    host, guest = sit_down(server, GEARWORKS, cookie=True)
    before = guest.get()
    again = Caller(server, "Someone", cookie=True).visit(host)
    with guest.socket() as old:
        old.table()
        assert again.post("U/code", code=before["seat_code"])["view"] == before["view"]
        assert old.table()["view"]["players"][1]["hand"] is None
    for _ in range(limits.WRONG_CODES_BURST):
        assert guest.refused("U/code", code=before["seat_code"]) == (403, "wrong_seat_code")
    server.restart()
    assert guest.refused("U/code", code=host.get()["seat_code"]) == (429, "too_many_seat_codes")


def printed_links(server, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["links", "--db", str(server.database_path), "--public-url", "games.example.org"])
    found = re.findall(r"(?m)^(.+): https://games\.example\.org/t/(\w+)#key=(\w+)$", capsys.readouterr().out)
    return {name: link for name, *link in found}


def open_link(caller, link):
    caller.table_id, key = link
    return caller.call("POST", "U/handover/accept", json={"key": key})


@pytest.mark.parametrize("has_own_games", [False, True])
def test_hanpan_links_gives_each_person_all_their_seats_back_once(tmp_path, where, capsys, has_own_games):
    with serving(tmp_path, database=where) as server:
        host, _ = sit_down(server, GEARWORKS)
        first, hand = host.table_id, host.get()["view"]
        second = host.create(RACE, ["me", "open"])["id"]
        finished = Caller(server, "Done")
        finished.create(RACE, ["me", "open"])
        finished.post("U/end")
        links = printed_links(server, capsys)
        assert set(links) == {"민지", "Guest 0"}

        browser = sit_down(server, RACE, cookie=True)[0] if has_own_games else Caller(server)
        own = table_ids(browser)
        assert open_link(browser, links["민지"]).json()["is_host"]
        assert table_ids(browser) == {first, second, *own}
        browser.table_id = first
        assert browser.get()["view"] == hand
        assert open_link(Caller(server), links["민지"]).json()["error"] == "link_used"


def test_a_link_from_hanpan_links_is_not_spent_by_a_failure(tmp_path, capsys, monkeypatch):
    with serving(tmp_path) as server:
        sit_down(server, GEARWORKS)
        link = printed_links(server, capsys)["민지"]
        with monkeypatch.context() as patch:
            patch.setattr(people, "add_credential", lambda connection, *_: connection.exec_driver_sql("fail"))
            assert open_link(Caller(server), link).status_code == 503
        assert open_link(Caller(server), link).json()["is_host"]


@pytest.mark.parametrize("others", [True, False])
def test_a_device_that_is_signed_out_loses_its_seats_and_its_socket(tmp_path, where, capsys, others):
    with serving(tmp_path, database=where) as server:
        host, _ = sit_down(server, GEARWORKS, cookie=True)
        second = Caller(server)
        open_link(second, printed_links(server, capsys)["민지"])
        assert len(host.get("/api/ui/me/details")["devices"]) == 2
        with host.socket() as socket:
            socket.table()
            signing_out = second if others else host
            assert signing_out.call("POST", "/api/ui/me/sign-out", json={"others": others}).status_code == 204
            with pytest.raises(ConnectionClosed):
                socket.table()
        assert (host.get()["seat"], second.get()["seat"], len(second.get("/api/ui/me/details")["devices"])) == (
            None,
            0,
            1,
        )


def test_a_device_that_is_signed_out_cannot_come_back_with_the_code_that_it_showed(tmp_path, capsys):
    with serving(tmp_path) as server:
        lost, _ = sit_down(server, GEARWORKS, cookie=True)
        shown, owner = lost.get()["seat_code"], Caller(server)
        open_link(owner, printed_links(server, capsys)["민지"])
        assert owner.call("POST", "/api/ui/me/sign-out", json={"others": True}).status_code == 204
        assert Caller(server, "Finder").visit(lost).refused("U/code", code=shown) == (403, "wrong_seat_code")
        assert (owner.get()["seat"], owner.get()["is_host"]) == (0, True)


def test_signing_out_closes_the_sockets_at_other_servers_too(tmp_path, postgresql):
    where = postgresql.new_database()
    with serving(tmp_path, database=where) as one, serving(tmp_path, database=where) as other:
        host, _ = sit_down(one, GEARWORKS, cookie=True)
        with through(other, host).socket() as socket:
            socket.table()
            host.call("POST", "/api/ui/me/sign-out", json={})
            with pytest.raises(ConnectionClosed):
                socket.table()
