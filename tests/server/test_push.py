"""Web Push, from a move to the message that a stand-in for the services decrypts."""

import asyncio
import json
import time
from contextlib import ExitStack

import pytest
from sqlalchemy import Connection, event, select, update

from hanpan.server.http.site import Site
from hanpan.server.push import client, sender
from hanpan.server.push.sender import PushSender
from hanpan.store import copying, deleting, erasing, outbox, people, schema
from hanpan.table import limits
from tests.server.callers import GEARWORKS, RACE, Caller, code, eventually, sit_down, through
from tests.server.harness import serving
from tests.server.push_service import HANG, PushService, Subscriber

HOUR, DAY = 3600, 24 * 3600
SOON = outbox.GRACE_SECONDS + 1


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def either_server(request, tmp_path_factory):
    """It runs no jobs, so that each test says when the outbox is sent."""
    url = request.getfixturevalue("postgresql").new_database() if request.param == "postgresql" else None
    with serving(tmp_path_factory.mktemp("push"), database=url, runs_jobs=False) as running:
        yield running


@pytest.fixture
def server(either_server):
    query(either_server, Connection.execute, schema.subscriptions.delete())
    return either_server


def query(server, function, *args):
    async def run():
        return await server.database.run(function, *args)

    return server.run(run())


def waiting(server):
    return sorted(query(server, lambda connection: connection.scalars(select(schema.outbox.c.kind)).all()))


async def sending(server, service, after):
    process = PushSender(server.database, lambda: time.time() + after, service)
    await process.open()
    await process.send_due()
    await process.wait()
    await process.close()


def send(server, service, after=SOON):
    """What is due this many seconds from now, by a sender that has just started."""
    server.run(sending(server, service, after))


def subscribe(caller, service, language="en", host="fcm.googleapis.com", **options):
    device = service.subscriber(host)
    assert caller.call("POST", "/api/ui/push", json=device.subscription(language), **options).status_code == 204
    return device


def look(caller, rev=None):
    assert caller.call("POST", "U/seen", json={"rev": rev or caller.get()["rev"]}).status_code == 204


def person_id(caller):
    return query(caller.server, people.find_person, people.digest(caller.token)).id


def test_a_turn_is_sent_once_in_the_subscribers_language_and_holds_no_card(server, service):
    host, guest = sit_down(server, GEARWORKS, turn_seconds=600)
    origin = {"Origin": "https://games.example.org:8443"}
    mine, theirs = subscribe(host, service), subscribe(guest, service, "ko", "web.push.apple.com", headers=origin)
    host.play("pass")
    send(server, service, after=-60)
    assert service.asked == []
    send(server, service)
    send(server, service, after=HOUR)
    [received] = theirs.take()
    assert received.message.pop("timestamp") / 1000 == pytest.approx(time.time(), abs=120)
    words = {"title": "내 차례예요", "body": "기어웍스 · 민지 님과 함께", "language": "ko"}
    assert received.message == {**words, "path": f"t/{host.table_id}"}
    assert (received.key, received.claims["sub"]) == (guest.get("/api/ui/push")["key"], "https://games.example.org")
    assert 400 < int(received.headers["ttl"]) <= 600
    assert host.table_id not in json.dumps([received.headers, received.claims])
    assert (mine.take(), waiting(server)) == ([], [])


def test_a_turn_that_has_been_played_or_seen_is_not_sent_but_an_open_socket_is_not_looking(server, service):
    host, guest = sit_down(server, RACE)
    device = subscribe(guest, service)
    host.play("go 2")
    earlier = guest.play("go 4")["rev"]
    assert waiting(server) == []
    host.play("go 5")
    look(host)
    look(guest, earlier)
    assert waiting(server) == ["turn"]
    look(guest)
    host.post("U/chat", text="Your move")
    assert waiting(server) == []
    guest.play("go 7")
    with guest.socket() as socket:
        socket.table()
        host.play("go 8")
        send(server, service)
    assert device.titles() == ["Your turn"]


def test_a_full_table_a_vote_the_end_and_a_rematch_each_take_the_place_of_the_last(server, service):
    host, guest = Caller(server, "Mina"), Caller(server, "Tom")
    mine, theirs = subscribe(host, service), subscribe(guest, service)
    host.create(RACE, ["me", "open"])
    guest.visit(host).post("T/join")
    send(server, service)
    host.post("T/start")
    host.post("U/votes", kind="undo", seq=host.play("go 2")["seq"])
    send(server, service)
    host.post("U/resign")
    send(server, service)
    host.post("U/chat", text="Well played")
    send(server, service)
    host.post("U/rematch")
    send(server, service)
    received = theirs.take()
    titles = [each.message["title"] for each in received]
    assert titles == ["Mina asks to take back a move", "Game over: you win!", "A rematch is on offer"]
    assert [int(each.headers["ttl"]) for each in received] == [60, DAY, DAY]
    assert len({(each.headers["topic"], each.message["path"]) for each in received}) == 1
    assert mine.titles() == ["Every seat is taken: start the game"]


def test_an_invitation_is_sent_while_the_table_has_room(server, service):
    host, member = Caller(server, "Mina"), Caller(server, "Tom")
    device, tables = subscribe(member, service), [host.create(RACE, ["me", "open"])["id"] for _ in range(2)]
    for table_id in tables:
        query(server, outbox.invite, [person_id(member), person_id(host)], table_id, time.time())
    Caller(server, "Jun").visit(host).post("T/join")
    send(server, service)
    [received] = device.take()
    assert received.message["title"] == "Mina has set up a table for your group"
    assert (received.message["path"], waiting(server)) == (f"t/{tables[0]}", [])


def test_a_reminder_follows_the_deadline_waits_while_its_player_looks_and_goes_with_the_turn(server, service):
    host, guest = sit_down(server, RACE, turn_seconds=DAY)
    mine, theirs = subscribe(host, service), subscribe(guest, service)
    assert waiting(server) == ["reminder"]
    host.play("go 2")
    look(guest)
    assert waiting(server) == ["reminder"]
    send(server, service, after=17 * HOUR)
    # As when an hour's outage is given back.
    later = update(schema.tables).where(schema.tables.c.id == host.table_id)
    query(server, Connection.execute, later.values(deadline=schema.tables.c.deadline + HOUR))
    send(server, service, after=18 * HOUR)
    query(server, outbox.mark_seen, person_id(guest), host.table_id, 99, time.time() + 19 * HOUR)
    send(server, service, after=19 * HOUR)
    assert service.asked == []
    send(server, service, after=19 * HOUR + 2 * outbox.LOOKING_SECONDS)
    assert (mine.titles(), theirs.titles(), waiting(server)) == ([], ["6 hours left for your turn"], [])


@pytest.mark.parametrize(
    ("answer", "is_kept", "tries"),
    [(404, False, 1), (410, False, 1), (403, True, 1), (413, True, 1), (429, True, 2), (503, True, 2), (HANG, True, 2)],
)
def test_what_a_service_answers_decides_what_is_kept(server, service, monkeypatch, caplog, answer, is_kept, tries):
    host, guest = sit_down(server, RACE)
    device = subscribe(guest, service)
    device.answers = [answer]
    host.play("go 2")
    assert host.get("U/push")["unreached"] == [0]
    with monkeypatch.context() as patch:
        patch.setattr(client, "TIMEOUT_SECONDS", 0.2 if answer == HANG else 60)
        send(server, service)
    assert host.get("U/push")["unreached"] == [0, 1]
    state = guest.get("/api/ui/push")
    assert (state["endpoint"], state["is_failing"]) == ((device.endpoint, True) if is_kept else (None, False))
    assert ("fcm.googleapis.com did not take" in caplog.text) == is_kept
    assert device.endpoint not in "".join(each.getMessage() for each in caplog.records if "hanpan" in each.name)
    send(server, service, after=HOUR)
    assert (len(service.asked), waiting(server)) == (tries, [])
    assert guest.get("/api/ui/push")["is_failing"] == (is_kept and tries == 1)


def test_a_device_is_left_alone_for_as_long_as_its_service_asks_and_a_message_is_given_up_at_last(server, service):
    host, guest = sit_down(server, RACE)
    device = subscribe(guest, service)
    device.answers = [(429, {"Retry-After": str(2 * HOUR)}), 500]
    host.play("go 2")
    send(server, service)
    guest.play("go 4")
    host.play("go 5")
    send(server, service, after=HOUR)
    assert len(service.asked) == 1
    query(server, Connection.execute, update(schema.outbox).values(attempts=sender.MAX_ATTEMPTS - 1))
    for after in 3 * HOUR, 3.5 * HOUR:
        send(server, service, after)
        assert (len(service.asked), waiting(server)) == (2, ["turn"])
    send(server, service, after=5 * HOUR)
    assert (len(service.asked), waiting(server)) == (2, [])


def test_a_redirect_is_not_followed(server, service):
    host, guest = sit_down(server, RACE)
    device, elsewhere = subscribe(guest, service), service.subscriber()
    device.answers = [(307, {"Location": elsewhere.endpoint})]
    host.play("go 2")
    send(server, service)
    assert (service.asked, waiting(server)) == ([device.endpoint], [])


def test_only_https_to_a_known_service_is_taken_or_sent_to(server, service):
    host, guest = sit_down(server, RACE)
    good = Subscriber().subscription()
    refused = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://example.invalid\\@fcm.googleapis.com/a",
        "https://example.invalid/.push.apple.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a b",
        "",
    ]
    for endpoint in refused:
        assert guest.refused("/api/ui/push", **{**good, "endpoint": endpoint}) == (422, "unknown_push_service")
    for keys in {"p256dh": "B" + "A" * 86}, {"p256dh": "열쇠"}, {"p256dh": ""}, {"auth": "AAAA"}:
        assert guest.refused("/api/ui/push", **{**good, **keys}) == (422, "bad_push_keys")
    for name in "android.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com":
        subscribe(guest, service, host=name)
    subscribe(guest, service, host="wns2-pn1p.notify.windows.com")
    query(server, Connection.execute, update(schema.subscriptions).values(endpoint=refused[2]))
    host.play("go 2")
    send(server, service)
    assert (service.asked, guest.get("/api/ui/push")["endpoint"]) == ([], None)


def test_the_outbox_goes_with_its_subscription_its_device_its_person_and_its_table(server, service):
    def switch_off(guest):
        guest.call("POST", "/api/ui/push/off")

    def sign_out(guest):
        guest.call("POST", "/api/ui/me/sign-out", json={})

    def erase(guest):
        query(server, erasing.erase_guest, person_id(guest))

    def become_another_guest(guest):
        assert Caller(server, "Jun").call("POST", "/api/ui/push", json=device.subscription()).status_code == 204

    def delete_table(guest):
        query(server, deleting.delete_tables, [guest.table_id])

    for end in switch_off, sign_out, erase, become_another_guest, delete_table:
        host, guest = sit_down(server, RACE)
        device = subscribe(guest, service)
        host.play("go 2")
        assert waiting(server) == ["turn"]
        end(guest)
        assert waiting(server) == [], end.__name__


def test_a_renewed_subscription_gets_what_waited_and_a_person_has_only_so_many(server, service, monkeypatch):
    monkeypatch.setattr("hanpan.store.subscriptions.MAX_SUBSCRIPTIONS", 2)
    host, guest = sit_down(server, RACE)
    oldest = subscribe(guest, service)
    for _ in range(2):
        other = through(server, guest)
        token = query(server, people.add_credential, person_id(guest), time.time())
        other.proof = {"Authorization": f"Bearer {token}"}
        replaced = subscribe(other, service)
    host.play("go 2")
    renewed = subscribe(other, service)
    send(server, service)
    assert (len(service.asked), renewed.titles(), oldest.take(), replaced.take()) == (2, ["Your turn"], [], [])


def test_subscribing_has_a_rate_and_only_players_learn_who_is_reached(server, service, monkeypatch):
    monkeypatch.setattr(limits, "SUBSCRIPTIONS", limits.SUBSCRIPTIONS._replace(burst=1, a_minute=0.01))
    host, _ = sit_down(server, RACE, ("me", "open", "greedy"))
    again = subscribe(host, service).subscription()
    assert code(host.call("POST", "/api/ui/push", json=again)) == (429, "too_many")
    url = f"{server.url}/t/{host.table_id}"
    assert host.get("U/push") == {"is_subscribed": True, "unreached": [1], "url": url}
    assert Caller(server, "Fan").visit(host).get("U/push") == {"is_subscribed": False, "unreached": [], "url": url}


def test_a_hanging_service_holds_up_nothing_and_what_a_stopped_server_had_leased_is_sent_later(tmp_path, service):
    with serving(tmp_path, push_transport=service) as server:
        host, guest = sit_down(server, RACE)
        other_host, other_guest = sit_down(server, RACE)
        slow, quick = subscribe(guest, service), subscribe(other_guest, service)
        slow.answers, key = [HANG], guest.get("/api/ui/push")["key"]
        host.play("go 2")
        server.pass_time(SOON)
        eventually(lambda: slow.requests)
        host.post("U/chat", text="Hello?")
        other_host.play("go 2")
        server.pass_time(SOON)
        eventually(lambda: quick.requests)
        server.restart()
        server.pass_time(outbox.LEASE_SECONDS)
        eventually(lambda: not waiting(server))
        assert [(each.message["title"], each.key) for each in slow.take()] == [("Your turn", key)] * 2
        # The server knows its subscribers again.
        guest.play("go 4")
        host.play("go 5")
        assert waiting(server) == ["turn"]


def test_of_several_servers_one_sends_and_any_can_be_looked_through(tmp_path, postgresql, service):
    url = postgresql.new_database()
    with ExitStack() as stack:
        one, other = (stack.enter_context(serving(tmp_path, database=url, runs_jobs=False, seed=n)) for n in (1, 2))
        tables = [sit_down(one, RACE) for _ in range(4)]
        devices = [subscribe(through(other, guest), service) for _, guest in tables]
        for host, _ in tables:
            host.play("go 2")
        look(through(other, tables[0][1]))
        for each in [asyncio.run_coroutine_threadsafe(sending(at, service, SOON), at._loop) for at in (one, other)]:
            each.result()
        assert [device.titles() for device in devices] == [[], *[["Your turn"]] * 3]


def test_a_move_among_people_without_subscriptions_runs_no_query_for_them(tmp_path, service):
    with serving(tmp_path, runs_jobs=False) as server:
        host, _ = sit_down(server, RACE)
        subscribe(Caller(server, "Elsewhere"), service)
        statements = []
        event.listen(server.database._writer.connect(), "before_cursor_execute", lambda *a: statements.append(a[2]))
        host.play("go 2")
        assert any("entries" in each for each in statements)
        assert not [each for each in statements if "subscriptions" in each or "outbox" in each]


def test_a_backup_keeps_the_key_and_a_quick_tunnels_subscriptions_end_with_its_address(tmp_path, service):
    with serving(tmp_path, runs_jobs=False) as server:
        host, guest = sit_down(server, RACE)
        subscribe(host, service, headers={"Origin": "https://old-words.trycloudflare.com"})
        device, key = subscribe(guest, service), guest.get("/api/ui/push")["key"]
        host.play("go 2")
    copying.back_up(server.database_path, tmp_path / "backup")
    copying.restore(tmp_path / "backup", tmp_path / "restored")
    site = Site(public_url="https://new-words.trycloudflare.com/")
    with serving(tmp_path, database=tmp_path / "restored", site=site, runs_jobs=False) as server:
        send(server, service)
        assert [each.key for each in device.take()] == [key]
        assert through(server, guest).get("U/push")["unreached"] == [0]
