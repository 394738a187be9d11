from playwright.sync_api import expect

from tests.browser.scenes import RACE, logged


def press_in_hangul_mode(device, key, code):
    device.page.evaluate(
        "init => document.body.dispatchEvent(new KeyboardEvent('keydown', init))",
        {"key": key, "code": code, "bubbles": True},
    )


def test_shortcuts_work_in_hangul_mode(device):
    me = device("민지", language="ko")
    me.host(RACE, ["me", "level1"])
    expect(me.spoken).not_to_contain_text("민지")
    press_in_hangul_mode(me, "ㄴ", "KeyS")
    expect(me.spoken).to_contain_text("민지")
    # Windows gives this name to every key while its input method is on.
    press_in_hangul_mode(me, "Process", "KeyR")
    expect(me.page.get_by_role("dialog", name="레이스 카드")).to_be_visible()


def test_the_enter_that_ends_a_syllable_sends_nothing_and_the_next_sends_it_once(device):
    me = device("민지", language="ko")
    table_id = me.host(RACE, ["me", "level1"])
    field = me.page.get_by_label("메시지 입력")
    field.fill("안")
    keyboard = me.context.new_cdp_session(me.page)
    keyboard.send("Input.imeSetComposition", {"text": "녕", "selectionStart": 1, "selectionEnd": 1})
    me.page.keyboard.press("Enter")
    expect(field).to_have_value("안녕")
    keyboard.send("Input.insertText", {"text": "녕"})
    me.page.keyboard.press("Enter")
    expect(logged(me, "민지: 안녕")).to_be_visible()

    keyboard.send("Input.imeSetComposition", {"text": "네", "selectionStart": 1, "selectionEnd": 1})
    me.button("page.chat.send").click()
    expect(logged(me, "민지: 네")).to_be_visible()
    expect(field).to_have_value("")
    assert [event["text"] for event in me.table(table_id)["events"] if event["type"] == "chat"] == ["안녕", "네"]
