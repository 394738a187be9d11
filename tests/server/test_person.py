"""Staying oneself without an account: the personal link, devices, the download, and deleting oneself."""

import json
import logging
import re

import pytest
from websockets.exceptions import ConnectionClosed

from hanpan.server.http.user_agents import describe
from hanpan.store import deleting, devices, erasing, erasures, opening
from hanpan.store.database import StoreError
from hanpan.table import limits
from tests.cli.test_delete import stored
from tests.server.callers import GEARWORKS, RACE, Caller, code, eventually
from tests.server.harness import serving

ME = "/api/ui/me"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
SAFARI = f"{IPHONE} Version/17.4 Mobile/15E148 Safari/604.1"


class Browser(Caller):
    """A caller who keeps the cookies that they are given."""

    def __init__(self, server, name=None):
        super().__init__(server)
        if name:
            self.post("/api/guests", name=name)

    @property
    def id(self):
        return self.get(ME)["device"]

    @property
    def name(self):
        return self.get(ME)["name"]

    def do(self, path, **body):
        assert self.call("POST", ME + path, json=body).status_code == 204

    def key(self, renews=False):
        return self.post(f"{ME}/link", device=self.id, renews=renews)["url"].partition("/me#key=")[2]

    def open(self, key, brings=False):
        self.signed_in = self.post(f"{ME}/link/open", key=key, brings=self.id if brings else None)
        return self

    def solve(self, *puzzles):
        changes = [{"kind": "puzzles", "id": each, "value": True, "at": 0} for each in puzzles]
        return {
            each["id"] for each in self.post(f"{ME}/progress", device=self.id, version=0, changes=changes)["changes"]
        }

    def play_with(self, game, other):
        self.create(game, ["me", "open"])
        other.visit(self).post("T/join")
        return self.post("T/start")["id"]

    def tables(self):
        return {table["id"] for table in self.get("/api/ui/tables") if table["my_seats"]}

    def socket(self):
        self.proof = {"Cookie": f"hanpan={self.http.cookies['hanpan']}"}
        return super().socket()


class TestThePersonalLink:
    def test_it_brings_all_tables_and_progress_to_any_device_and_is_stored_nowhere(self, tmp_path, where, caplog):
        caplog.set_level(logging.DEBUG, "hanpan")
        with serving(tmp_path, database=where) as server:
            mina, phone = Browser(server, "Mina"), Browser(server)
            tables = {mina.play_with(game, Browser(server, "Tom")) for game in (RACE, GEARWORKS)}
            mina.solve("a")
            key = mina.key()
            owner = {"name": "Mina", "unfinished": 2, "finished": 0, "has_progress": True, "has_more": False}
            assert phone.post(f"{ME}/link/look", key=key) == {"owner": owner, "here": None, "is_mine": False}
            assert phone.name is None
            phone.open(key).open(key).visit(mina)
            assert (phone.tables(), mina.tables(), phone.solve("b"), mina.solve()) == (
                tables,
                tables,
                *[{"a", "b"}] * 2,
            )
            assert phone.get()["view"] == mina.get()["view"]
            assert len(mina.get(f"{ME}/details")["devices"]) == 2
            assert phone.key() == mina.key() == key
            assert key not in stored(server) + caplog.text

    def test_renewing_ends_the_old_one_and_only_those_who_have_the_new_one_can_show_it(self, server):
        mina = Browser(server, "Mina")
        old = mina.key()
        phone, new = Browser(server).open(old), mina.key(renews=True)
        for path in "look", "open":
            assert Browser(server).refused(f"{ME}/link/{path}", key=old) == (403, "personal_link_ended")
        assert phone.refused(f"{ME}/link", device=phone.id) == (409, "link_unknown_here")
        assert (phone.name, phone.get(f"{ME}/details")["link"]["is_known_here"]) == ("Mina", False)
        assert phone.open(new).key() == new

    def test_nothing_that_is_for_one_table_gives_the_person(self, server):
        mina, finder = Browser(server, "Mina"), Browser(server)
        mina.solve("a")
        mina.play_with(RACE, Browser(server, "Tom"))
        personal, for_table = mina.key(), mina.post("U/handover")["key"]
        for key in for_table, mina.get()["seat_code"], mina.id, "", "\0":
            assert finder.refused(f"{ME}/link/open", key=key) == (403, "personal_link_ended")
        assert finder.visit(mina).refused("U/handover/accept", key=personal) == (403, "link_used")
        finder.post("U/handover/accept", key=for_table)
        assert (finder.solve(), finder.key() == personal) == (set(), False)

    def test_a_device_that_is_someone_elses_keeps_them_and_goes_back_to_them(self, server):
        mina, toms = Browser(server, "Mina"), Browser(server, "Tom")
        his, tom = toms.play_with(RACE, Browser(server, "Ann")), toms.id
        toms.solve("his")
        assert toms.post(f"{ME}/link/look", key=mina.key())["here"]["unfinished"] == 1
        hers = toms.open(mina.key()).id
        assert (toms.name, toms.tables(), mina.solve()) == ("Mina", set(), set())
        assert [each["id"] for each in toms.get(f"{ME}/details")["other_guests"]] == [tom]
        assert mina.refused(f"{ME}/switch", to=tom) == (409, "signed_out")
        toms.do("/switch", to=tom)
        assert (toms.name, toms.open(mina.key()).id) == ("Tom", hers)
        # Sent twice, or by a tab that still shows Mina, nothing touches Tom.
        for _ in range(2):
            toms.do("/sign-out", device=hers)
        for path, more in {"delete": {}, "link": {}, "progress": {"version": 0, "changes": []}}.items():
            assert toms.refused(f"{ME}/{path}", device=hers, **more) == (409, "other_guest")
        assert (toms.name, toms.tables(), toms.solve()) == ("Tom", {his}, {"his"})

    def test_what_a_device_had_is_brought_along_as_far_as_it_can_be(self, server):
        mina, laptop = Browser(server, "Mina"), Browser(server, "Guest")
        against_herself, finished = laptop.play_with(RACE, mina), laptop.create(RACE, ["me", "open"])["id"]
        laptop.post("U/end")
        under_way, hand = laptop.play_with(GEARWORKS, Browser(server, "Tom")), laptop.get()["view"]
        former, _, _ = laptop.id, laptop.solve("a"), mina.solve("b")
        assert laptop.open(mina.key(), brings=True).signed_in == {"left_behind": 1}
        assert (mina.tables(), mina.solve()) == ({against_herself, under_way}, {"a", "b"})
        assert (mina.visit(laptop).get()["view"], mina.get()["is_host"]) == (hand, True)
        laptop.do("/switch", to=former)
        assert laptop.tables() == {against_herself, finished}

    def test_a_device_whose_guest_has_only_a_result_is_told_so_and_keeps_them(self, server):
        laptop = Browser(server, "Guest")
        laptop.play_with(RACE, Browser(server, "Tom"))
        laptop.post("U/resign")
        with opening.query_runner(server.database_path) as query:
            query(deleting.delete_tables, [laptop.table_id])
        key = Browser(server, "Mina").key()
        here = laptop.post(f"{ME}/link/look", key=key)["here"]
        assert (here["finished"], here["has_more"]) == (0, True)
        assert len(laptop.open(key, brings=True).get(f"{ME}/details")["other_guests"]) == 1

    def test_a_browser_drops_only_guests_who_have_nothing(self, server):
        shared = Browser(server, "Nobody")
        for number in range(4):
            shared.open(Browser(server, f"Person {number}").key())
        assert shared.refused(f"{ME}/link/open", key=Browser(server, "Fifth").key()) == (409, "too_many_people_here")
        others = [each["name"] for each in shared.get(f"{ME}/details")["other_guests"]]
        assert others == ["Person 2", "Person 1", "Person 0"]


class TestDevices:
    def test_they_are_listed_with_when_they_were_last_seen_and_the_longest_unseen_makes_room(self, server, monkeypatch):
        monkeypatch.setattr(limits, "MAX_DEVICES", 3)
        mina, phone = Browser(server, "Mina"), Browser(server)
        phone.http.headers["User-Agent"] = SAFARI
        phone.open(mina.key())
        unused = Browser(server).open(mina.key())
        server.skipped_seconds += limits.LAST_SEEN_SECONDS
        phone.tables()
        Browser(server).open(mina.key())
        this, _, listed = mina.get(f"{ME}/details")["devices"]
        assert (this["id"], listed["id"], listed["system"], listed["browser"]) == (
            mina.id,
            phone.id,
            "iPhone",
            "Safari",
        )
        assert listed["seen_at"] >= listed["created_at"] + limits.LAST_SEEN_SECONDS
        assert unused.name is None

    def test_an_apps_own_browser_is_named_after_it(self):
        assert describe(f"{IPHONE} Mobile/15E148 KAKAOTALK 10.5.0") == {"browser": "KakaoTalk", "system": "iPhone"}
        assert describe("") == {"browser": None, "system": None}

    def test_one_that_is_signed_out_loses_its_socket_at_any_server_and_every_way_back(self, tmp_path, postgresql):
        where = postgresql.new_database()
        with serving(tmp_path, database=where) as one, serving(tmp_path, database=where) as other:
            mina, tom = Browser(one, "Mina"), Browser(one, "Tom")
            mina.play_with(GEARWORKS, tom)
            key, seat_code = mina.key(), mina.get()["seat_code"]
            lost, kept = Browser(other).open(key).visit(mina), Browser(other).open(key)
            handover = lost.post("U/handover")["key"]
            tom.do("/sign-out", device=lost.id)
            assert lost.name == "Mina"
            with lost.socket() as socket:
                socket.table()
                mina.do("/sign-out", device=lost.id)
                with pytest.raises(ConnectionClosed):
                    socket.until(lambda _: False)
            assert (lost.name, kept.name, mina.get()["seat"]) == (None, "Mina", 0)
            finder = Browser(other, "Finder").visit(mina)
            assert finder.refused(f"{ME}/link/open", key=key) == (403, "personal_link_ended")
            assert finder.refused("U/code", code=seat_code) == (403, "wrong_seat_code")
            assert finder.refused("U/handover/accept", key=handover) == (403, "link_used")

    def test_one_is_told_that_it_was_signed_out_or_erased_but_not_that_it_is_unknown(self, tmp_path, where):
        with serving(tmp_path, database=where) as server:
            mina = Browser(server, "Mina")
            lost, tablet = Browser(server).open(mina.key()), Browser(server, "Tom")
            tablet.solve("his")
            lost_id, tablet_id = lost.id, tablet.open(mina.key()).id
            assert "signed_out" not in tablet.get(ME)
            mina.do("/sign-out", device=lost_id)
            mina.do("/delete", device=mina.id)
            told = [(me["name"], me["signed_out"]) for me in (lost.get(ME), tablet.get(ME))]
            assert told == [(None, [lost_id]), ("Tom", [tablet_id])]
            assert "signed_out" not in Caller(server).call("GET", ME, {"Cookie": "hanpan=of-a-lost-database"}).json()
            with opening.query_runner(server.database_path) as query:
                query(devices.forget_signed_out, 0)
                assert "signed_out" in lost.get(ME)
                query(devices.forget_signed_out, float(2**40))
            assert "signed_out" not in lost.get(ME)

    def test_one_that_leaves_by_itself_can_come_back_by_the_link(self, server):
        mina = Browser(server, "Mina")
        key = mina.key()
        mina.do("/sign-out")
        assert (mina.name, mina.open(key).name) == (None, "Mina")

    def test_a_visit_renews_the_cookie_as_it_was(self, server):
        mina = Caller(server, "Mina")
        cookie = {"Cookie": f"hanpan=of-another-server.{mina.token}", "Referer": "https://games.example.org/"}
        renewed = Caller(server).call("GET", ME, cookie).headers["set-cookie"]
        assert renewed.startswith(f"{cookie['Cookie']};")
        assert {"HttpOnly", f"Max-Age={400 * 24 * 3600}", "Secure"} <= set(renewed.split("; "))
        assert "set-cookie" not in mina.call("GET", ME).headers


def test_a_download_has_all_that_is_ones_own_and_no_secret(server):
    server.begin_from({"players": [{"hand": ["9s", "8s"]}, {"hand": ["7s"]}]})
    mina, tom = Browser(server, "민지"), Browser(server, "Tom")
    mina.play_with(GEARWORKS, tom)
    secrets = ["9s", "7s", "Tom's words", mina.key(), mina.http.cookies["hanpan"], mina.post("U/handover")["key"]]
    secrets += [f'"{each.get()["seat_code"]}"' for each in (mina, tom)]
    mina.post("U/chat", text="my words")
    tom.post("U/chat", text="Tom's words")
    tom.play_with(RACE, mina)
    tom.play("go 4")
    record = tom.call("GET", "T/record").text
    tom.create(RACE, ["me", "open"])
    mina.solve("a")
    answer = mina.call("GET", f"{ME}/download")
    mine = answer.json()
    assert "attachment" in answer.headers["content-disposition"]
    assert (mine["name"], mine["progress"], len(mine["credentials"])) == ("민지", {"puzzles": {"a": True}}, 1)
    tables = [(each["my_seats"], [said["text"] for said in each["my_chat"]], each["record"]) for each in mine["tables"]]
    assert tables == [([0], ["my words"], None), ([1], [], record)]
    without_ids = re.sub(r'"(id|table_id)": "\w+"', "", answer.text)
    assert [secret for secret in secrets if secret in without_ids] == []
    assert not re.findall("[0-9a-f]{32}", answer.text)


class TestDeletingOneself:
    @staticmethod
    def erase_after(server, seconds):
        server.skipped_seconds += seconds
        server.run(server.eraser.erase_due())
        server.pass_time(0)

    def test_nothing_is_left_and_the_others_games_go_on(self, tmp_path, where):
        with serving(tmp_path, database=where) as server:
            zelda, tom, ann = (Browser(server, name) for name in ("Zelda", "Tom", "Ann"))
            tom.play_with(RACE, zelda)
            tom.play("go 4")
            zelda.post("U/chat", text="my secret")
            # Her seat at Ann's table has the name that it had on another device.
            earlier = Browser(server, "Quentin")
            ann.play_with(GEARWORKS, earlier)
            zelda.visit(ann).post("U/handover/accept", key=earlier.post("U/handover")["key"])
            alone, key, _ = zelda.create(RACE, ["me", "open"])["id"], zelda.key(), zelda.solve("her puzzle")
            phone = Browser(server).open(key)
            zelda.do("/delete", device=zelda.id)
            assert (zelda.name, phone.name, code(phone.call("POST", f"{ME}/link/open", json={"key": key}))[0]) == (
                None,
                None,
                403,
            )
            self.erase_after(server, erasing.SIGN_OUT_SECONDS)
            table = tom.wait_for(lambda table: table["turn"] == 0 and table["seats"][1]["bot"])
            assert [seat["name"] for seat in table["seats"]] == ["Tom", "???"]
            assert ann.wait_for(lambda table: table["seats"][1]["name"] == "???")
            eventually(lambda: not re.findall(f"Zelda|my secret|her puzzle|{alone}", stored(server)))

    def test_an_erasure_that_a_crash_cut_short_is_finished_later(self, tmp_path, monkeypatch):
        def crash(*_):
            raise StoreError("not_stored")

        with serving(tmp_path) as server:
            zelda, tom = Browser(server, "Zelda"), Browser(server, "Tom")
            tom.play_with(RACE, zelda)
            monkeypatch.setattr(erasing, "SIGN_OUT_SECONDS", 1000)
            zelda.do("/delete", device=zelda.id)
            with monkeypatch.context() as patch:
                patch.setattr(erasing, "erase_at_table", crash)
                with pytest.raises(StoreError):
                    self.erase_after(server, 1000)
            server.skipped_seconds += erasures.LEASE_SECONDS
            server.restart()
            assert tom.wait_for(lambda table: table["seats"][1]["name"] == "???")

    def test_a_device_that_has_lost_a_seat_erases_nothing_of_its_player(self, server):
        mina, borrower = Browser(server, "Mina"), Browser(server, "Borrower")
        mina.play_with(RACE, Browser(server, "Tom"))
        borrower.visit(mina).post("U/handover/accept", key=mina.post("U/handover")["key"])
        borrower.post("U/chat", text="hello")
        mina.post("U/take-back")
        borrower.do("/delete", device=borrower.id)
        self.erase_after(server, erasing.SIGN_OUT_SECONDS)
        table = mina.wait_for(lambda table: "hello" not in json.dumps(table))
        assert (table["seat"], table["seats"][0]["name"], table["seats"][0]["bot"]) == (0, "Mina", None)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ('"kind": "a b", "id": "a", "value": 1', (422, "bad_value")),
        ('"kind": "a", "id": "\\u0000", "value": 1', (422, "bad_value")),
        ('"kind": "a", "id": "a", "value": NaN', (422, "not_json")),
        (f'"kind": "a", "id": "a", "value": "{"x" * limits.MAX_PROGRESS_BODY_BYTES}"', (413, "too_large")),
    ],
    ids=range(4),
)
def test_progress_that_makes_no_sense_is_refused(server, change, refusal):
    mina = Browser(server, "Mina")
    body = f'{{"device": "{mina.id}", "version": 0, "changes": [{{{change}, "at": 0}}]}}'
    assert code(mina.call("POST", f"{ME}/progress", content=body)) == refusal
    assert mina.solve() == set()


def test_a_small_request_for_much_progress_counts_as_much(server, monkeypatch):
    mina = Browser(server, "Mina")
    mina.solve(*map(str, range(100)))
    monkeypatch.setattr(limits, "PROGRESS_KILOBYTES", limits.PROGRESS_KILOBYTES._replace(burst=5, a_minute=0.01))
    assert mina.post(f"{ME}/progress", device=mina.id, version=100, changes=[])["changes"] == []
    assert mina.refused(f"{ME}/progress", device=mina.id, version=0, changes=[]) == (429, "too_many")


@pytest.mark.parametrize("rate", ["PROGRESS_KILOBYTES", "SIGN_INS", "QR_CODES", "DOWNLOADS", "OWN_DOWNLOADS"])
def test_each_of_these_calls_has_a_rate(server, monkeypatch, rate):
    mina = Browser(server, "Mina")
    method, path, body = {
        "PROGRESS_KILOBYTES": ("POST", "progress", {"device": mina.id, "version": 0, "changes": []}),
        "SIGN_INS": ("POST", "link/open", {"key": mina.key()}),
        "QR_CODES": ("POST", "link", {"device": mina.id}),
    }.get(rate, ("GET", "download", None))
    monkeypatch.setattr(limits, rate, getattr(limits, rate)._replace(burst=1, a_minute=0.01))
    assert mina.call(method, f"{ME}/{path}", json=body).status_code == 200
    assert code(mina.call(method, f"{ME}/{path}", json=body)) == (429, "too_many")
