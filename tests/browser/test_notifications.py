"""Notifications, from the tap that allows them to the tap that opens the table. No real push service is asked."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Device
from tests.browser.racing import move_button
from tests.browser.scenes import RACE
from tests.server.callers import eventually
from tests.server.harness import serving
from tests.server.push_service import PushService
from tests.server.test_push import send, waiting

DAY = 24 * 3600
# For a page or its worker: the subscription is the stand-in's.
STAND_INS = """given => {
    const subscription = {
        endpoint: given.endpoint,
        toJSON: () => ({ endpoint: given.endpoint, keys: { p256dh: given.p256dh, auth: given.auth } }),
        unsubscribe: async () => { self.isSubscribed = false },
    };
    PushManager.prototype.subscribe = async () => ((self.isSubscribed = true), subscription);
    PushManager.prototype.getSubscription = async () => (self.isSubscribed ? subscription : null);
}"""
SHOWN = "async () => (await registration.getNotifications()).map(({ title, body }) => [title, body])"
# Asking Chromium for the notifications while one is being shown can lose that one.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) => show(title, options).then(() => { self.lastShown = title });
}"""
DISPATCH = """async type => {
    const [notification] = await registration.getNotifications();
    const waits = [];
    dispatchEvent(Object.assign(new Event(type), { notification, waitUntil: promise => waits.push(promise) }));
    await Promise.all(waits);
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile Safari/604.1"
SAFARI_TAB = """
    delete window.PushManager;
    delete window.Notification;
    navigator.share = async ({ text }) => { window.shared = text };
"""


@pytest.fixture
def server(tmp_path):
    """It runs no jobs, so that the test says when the outbox is sent."""
    with serving(tmp_path, runs_jobs=False) as running:
        yield running


@pytest.fixture
def service():
    with PushService() as running:
        yield running


def test_a_turn_that_is_not_seen_is_shown_once_and_a_tap_brings_the_open_tab_to_it(
    browser, device, server, service, request
):
    friend, subscriber = device("Jun", has_page=False), service.subscriber()
    me = Device(browser, server.url, permissions=["notifications"]).become("Mina")
    request.addfinalizer(me.close)
    me.page.add_init_script(f"({STAND_INS})({json.dumps(subscriber.subscription())})")
    devtools, registrations = me.context.new_cdp_session(me.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    table_id = friend.create(RACE, ["me", "open"], turn_seconds=DAY)
    me.post(f"api/tables/{table_id}/join")
    friend.post(f"api/tables/{table_id}/start")
    me.open_table(table_id)
    with me.expect_toast("notify.on"):
        me.button("notify.offer.accept").click()
    [worker] = me.context.service_workers

    with me.page.expect_response("**/seen"):
        friend.move(table_id, "go 2")
    assert waiting(server) == ["reminder"]
    move_button(me, "go 4").click()
    expect(me.page).to_have_title("Hare & Tortoise · Hanpan")
    me.button("page.menu").click()
    me.link("page.home").click()
    # Until then the table is still on screen, and would say that it has seen the move.
    expect(me.page.locator("[data-seq]")).to_have_count(0)
    friend.move(table_id, "go 5")
    send(server, service)
    [received] = subscriber.take()
    push = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    worker.evaluate(NOTE_SHOWING)
    for title in "An earlier one", received.message["title"]:
        devtools.send(
            "ServiceWorker.deliverPushMessage", {**push, "data": json.dumps({**received.message, "title": title})}
        )
        eventually(lambda title=title: worker.evaluate("self.lastShown") == title)
        assert worker.evaluate(SHOWN) == [[title, "Hare & Tortoise with Jun"]]

    worker.evaluate(DISPATCH, "notificationclick")
    expect(me.page).to_have_title("● Your turn · Hare & Tortoise · Hanpan")
    assert (len(me.context.pages), worker.evaluate(SHOWN), me.page.evaluate("isSubscribed")) == (1, [], True)

    # The page checks its own subscription on each screen. Let it finish.
    me.page.evaluate("navigator.locks.request('hanpan.push', () => null)")
    renewed = service.subscriber()
    worker.evaluate(STAND_INS, renewed.subscription())
    worker.evaluate(DISPATCH, "pushsubscriptionchange")
    assert me.get("api/ui/push")["endpoint"] == renewed.endpoint

    me.button("page.menu").click()
    me.button("page.settings").click()
    with me.page.expect_response("**/push/off"):
        me.page.get_by_role("switch", name=me.say("page.settings.notify")).uncheck()
    assert (me.get("api/ui/push")["endpoint"], me.problems) == (None, [])


def test_an_iphones_tab_says_what_to_do_and_offers_a_message_for_whom_push_does_not_reach(device, server):
    me, friend = device("민지", screen="phone", language="ko", user_agent=IPHONE), device("서준", has_page=False)
    me.page.add_init_script(SAFARI_TAB)
    table_id = friend.create(RACE, ["me", "open"], turn_seconds=DAY)
    me.post(f"api/tables/{table_id}/join")
    friend.post(f"api/tables/{table_id}/start")
    me.open_table(table_id)
    expect(me.page.locator(".banner")).to_contain_text(me.say("notify.problem.home_screen"))
    me.button("page.close").click()
    me.button("notify.tell").click()
    expect(me.page.locator(".banner")).to_have_count(0)
    assert me.page.evaluate("shared") == f"서준 님, 토끼와 거북이 둘 차례예요! {server.url}/t/{table_id}"
