import base64

from playwright.sync_api import expect

import hanpan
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


def test_one_enter_sends_a_line_whose_last_syllable_is_still_composing(device):
    me = device("민지", language="ko")
    table_id = me.host(RACE, ["me", "level1"])
    field = me.page.get_by_label("메시지 입력")
    field.fill("안")
    keyboard = me.context.new_cdp_session(me.page)
    keyboard.send("Input.imeSetComposition", {"text": "녕", "selectionStart": 1, "selectionEnd": 1})
    me.page.keyboard.press("Enter")
    keyboard.send("Input.insertText", {"text": "녕"})
    expect(logged(me, "민지: 안녕")).to_be_visible()
    # Chrome follows the end of the syllable with a second keydown.
    me.page.keyboard.press("Enter")

    # Safari ends the syllable first, and marks the Enter with 229.
    field.fill("좋아")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(logged(me, "민지: 좋아")).to_be_visible()

    keyboard.send("Input.imeSetComposition", {"text": "네", "selectionStart": 1, "selectionEnd": 1})
    me.button("page.chat.send").click()
    expect(logged(me, "민지: 네")).to_be_visible()
    expect(field).to_have_value("")
    assert [event["text"] for event in me.table(table_id)["events"] if event["type"] == "chat"] == [
        "안녕",
        "좋아",
        "네",
    ]


def test_a_linked_record_that_breaks_a_rule_is_refused_in_korean(device):
    me, game = device(language="ko"), hanpan.Game(RACE, players=2)
    game.play("go 2")
    data = base64.urlsafe_b64encode(f"{game.record()}go 2\n".encode()).decode().rstrip("=")
    refusal = me.open(f"review#r={data}").get_by_role("main")
    expect(refusal).to_contain_text("번째 줄: 2번 칸")
    expect(refusal).not_to_contain_text("quare")
