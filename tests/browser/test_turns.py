import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.racing import move_button
from tests.browser.scenes import RACE, bar, logged

NORMAL_SPEED = {"speed": "normal", "confirm": False}

# Headless browsers show no notifications and always have the focus, so both are stood in for. They get no push.
NOTIFICATIONS = """
    window.notified = [];
    window.lookedAt = true;
    document.hasFocus = () => window.lookedAt;
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    ServiceWorkerRegistration.prototype.showNotification = async title => window.notified.push(title);
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException('No push service', 'AbortError'));
"""


def test_an_undo_shows_everyone_which_move_and_needs_their_consent(device):
    me, friend = device("Mina"), device("Jun")
    me.host(RACE, ["me", "open"], friend)
    move_button(me, "go 2").click()
    move_button(friend, "go 5").click()
    expect(bar(me)).to_contain_text("Your turn")

    me.button("page.undo").click()
    question = re.compile("take back this move.*Mina goes to square 2 ")
    expect(friend.page.locator(".banner")).to_contain_text(question)
    expect(friend.spoken).to_contain_text(question)
    friend.button("page.vote.decline").click()
    expect(logged(me, "Jun said no.")).to_be_visible()

    me.button("page.undo").click()
    friend.button("page.vote.agree").click()
    expect(move_button(me, "go 2")).to_be_visible()
    expect(friend.page.locator("del")).to_contain_text(["Mina goes to square 2 ", "Jun goes to square 5 "])


def test_undo_is_not_offered_across_a_roll(device):
    me, friend = device("Mina"), device("Jun", has_page=False)
    me.host(RACE, ["me", "open"], friend)
    move_button(me, "go 1").click()
    expect(logged(me, "Mina rolls")).to_be_visible()
    expect(me.button("page.undo")).to_be_disabled()
    with me.expect_toast("error.undo_after_reveal"):
        me.button("page.undo").click(force=True)


def test_the_clock_is_right_on_a_device_whose_own_is_wrong_and_a_bot_moves_when_it_runs_out(device, server):
    me, friend = device("Mina"), device("Jun")
    me.page.clock.set_system_time(datetime.now() + timedelta(hours=5))
    me.host(RACE, ["me", "open"], friend, turn_seconds=600)
    expect(me.page.get_by_role("timer")).to_contain_text(re.compile(r"\b[89]:\d\d"))
    server.pass_time(601)
    expect(logged(me, "Mina ran out of time")).to_be_visible()
    expect(logged(friend, "Chosen by a bot: level 3.")).to_contain_text("Mina goes to square")
    expect(bar(friend)).to_contain_text("Your turn")


def test_a_game_under_way_can_be_analysed_only_where_everyone_may_have_hints(device):
    me, friend = device("Mina"), device("Jun")
    table_id = me.host(RACE, ["me", "open"], friend)
    for screen in (f"analysis/{RACE}", "review", "again"):
        expect(friend.open(f"{screen}#t={table_id}").get_by_text(me.say("page.analyse.after_game"))).to_be_visible()

    me.button("page.players").click()
    for name in ("Mina", "Jun"):
        me.button("page.hint.allow", name=name).click()
        expect(me.button("page.hint.allow", name=name)).to_have_attribute("aria-pressed", "true")
    friend.open(f"analysis/{RACE}#t={table_id}")
    expect(move_button(friend, "go 2")).to_be_visible()


def test_the_turn_alert_depends_on_whether_the_page_is_looked_at(device):
    friend, me = device("Jun", has_page=False), device("Mina", settings={"speed": "instant", "notify": True})
    me.page.add_init_script(NOTIFICATIONS)
    table_id = friend.host(RACE, ["me", "open"], me)
    expect(me.page).to_have_title("Hare & Tortoise · Hanpan")
    friend.move(table_id, "go 2")
    expect(me.page).to_have_title("● Your turn · Hare & Tortoise · Hanpan")
    me.shows(me.move(table_id, "go 5")["seq"])

    me.page.evaluate("window.lookedAt = false")
    friend.move(table_id, "take")
    assert me.page.wait_for_function("() => notified.length && notified").json_value() == ["Your turn"]


def test_bots_moves_are_shown_one_at_a_time_and_can_be_skipped(device):
    me = device("Mina", settings=NORMAL_SPEED)
    me.stop_time()
    table_id = me.host(RACE, ["me", "level1", "level1", "level1"])
    start = me.table(table_id)["seq"]
    move_button(me, "go 2").click()
    me.shows(start + 1)
    # The title follows the table, not the board: all three bots have moved by now.
    expect(me.page).to_have_title(re.compile("Your turn"))
    moves_shown = logged(me, "goes to square")
    expect(moves_shown).to_have_count(1)
    me.page.clock.fast_forward(5_000)
    expect(moves_shown).to_have_count(2)
    me.button("page.skip").click()
    expect(move_button(me, "take")).to_be_visible()
    me.shows(me.table(table_id)["seq"])


def test_others_moves_are_spoken_and_the_focus_stays_put(device):
    friend, me = device("Jun", has_page=False), device("Mina")
    table_id = friend.host(RACE, ["me", "open"], me)
    reference = me.button("hare-tortoise.reference")
    reference.focus()
    friend.move(table_id, "go 2")
    expect(me.spoken.locator("p")).to_have_text(
        [re.compile("seat code"), "Jun goes to square 2 and pays 3.", "Your turn"]
    )
    expect(reference).to_be_focused()

    me.page.keyboard.press("Enter")
    expect(me.page.get_by_role("dialog")).to_be_visible()
    friend.post(f"api/ui/tables/{table_id}/chat", {"text": "Take your time"})
    expect(me.page.get_by_role("dialog").get_by_role("log")).to_have_text("Jun: Take your time")
    me.page.keyboard.press("Escape")
    expect(reference).to_be_focused()


def test_the_bars_controls_keep_their_places_as_the_turn_passes(device):
    me, friend = device("Mina", screen="small"), device("A friend with a very long name indeed", has_page=False)
    table_id = me.host(RACE, ["me", "open"], friend, turn_seconds=600)

    def places():
        return [me.box(button) for button in bar(me).get_by_role("button").all()]

    me.wait_for_font()
    before = places()
    me.shows(me.move(table_id, "go 2")["seq"])
    assert places() == before
    assert me.box(bar(me))["height"] == 44
