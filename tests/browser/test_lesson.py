"""The review's lesson: a player's own game, the likely lines after a slip, and learning from mistakes."""

import base64
import json

import pytest
from playwright.sync_api import expect

from hanpan.coach import attempts
from hanpan.coach.review import decisions
from tests.browser.scenes import RACE, check, close_sheet, make_move

# Mina can win at once, and twice dawdles instead. So does Tom, once.
RUNNERS = [{"square": 63, "carrots": 11}, {"square": 61, "carrots": 16}]
SETUP = json.dumps({"runners": RUNNERS})
RECORD = f"Game: {RACE}\nPlayers: Mina, Tom\nSetup: {SETUP}\n\ngive\ngive\nback 56\nhome\n"
LINK = f"review#r={base64.urlsafe_b64encode(RECORD.encode()).decode()}"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 4)
    monkeypatch.setattr(attempts, "_WORK", 4)


def spot_in(url):
    data = url.partition("#g=")[2].partition(".")[0]
    return data and json.loads(base64.urlsafe_b64decode(f"{data}==").splitlines()[0])


def test_the_loser_is_shown_a_habit_and_what_would_have_happened(device):
    me = device(screen="phone", language="ko")
    page = me.open(LINK)
    expect(page.get_by_role("heading", name=me.say("review.own_game", name="Mina"))).to_be_visible()
    habit = page.locator("[data-habit]")
    check(me, habit)
    expect(habit).to_contain_text(me.say(f"{RACE}.habit.finish", times=2))
    habit.get_by_role("button", name="3").click()
    me.shows(2)
    expect(page.get_by_text(me.say("review.move", number=3), exact=True)).to_be_visible()
    assert me.overflow() == (0, 0)
    me.button("review.why").click()
    played = page.locator("[data-side=played] button")
    expect(played).to_contain_text(me.say(f"{RACE}.ending.last"))
    check(me, played)
    played.click()
    me.button("page.replay.last").click()
    check(me, page.locator("[data-ending]"))
    page.get_by_role("radio", name=me.say("review.side.better")).check()
    expect(page.locator("[data-ending]")).to_contain_text(me.say(f"{RACE}.ending.finished.now", place=1))
    page.go_back()
    expect(me.button("review.why")).to_be_visible()
    me.shows(2)


def test_mistakes_are_played_again_one_after_another(device):
    me = device(screen="phone")
    page = me.open(LINK)
    me.button("review.drill").click()
    me.button("review.drill.show").click()
    expect(page.get_by_text(f"★ {me.say(f'{RACE}.step.home')}")).to_be_visible()
    me.button("review.drill.next").click()
    page.wait_for_url(lambda url: spot_in(url) == {"at": 2, "drill": 0, "seat": 0})
    page.reload()
    expect(page.get_by_text(me.say("review.drill.progress", position=2, total=2, number=3))).to_be_visible()
    make_move(me, RACE, "take")
    check(me, page.get_by_role("heading", name=me.say("review.drill.missed")))
    make_move(me, RACE, "back 56")
    expect(page.get_by_role("heading", name=me.say("review.drill.same"))).to_be_visible()
    make_move(me, RACE, "home")
    expect(page.get_by_role("heading", name=me.say("review.drill.found"))).to_be_visible()
    me.button("review.drill.next").click()
    expect(page.get_by_text(me.say("review.drill.score", found=1, count=2))).to_be_visible()
    me.button("review.return").click()
    expect(me.button("review.drill")).to_be_visible()


def test_a_review_of_a_file_recovers_has_keys_and_leads_back_to_the_file(device):
    me = device()
    for call in "reviews/*", "explanation?*", "continuations?*", "habits?*":
        me.page.route(f"**/study/{call}", lambda route: route.abort(), times=1)
    page = me.open("record")
    page.get_by_role("textbox").fill(RECORD)
    me.button("page.replay").click()
    me.link("page.review").click()
    page.locator("[data-habit]").get_by_role("button", name="3").click()
    expect(page.locator("[data-side=played]")).to_contain_text("tortoise square 56")
    expect(page.locator("[data-side=better] button")).to_contain_text("You finish 1st")
    expect(page.get_by_role("alert")).to_have_count(0)

    me.button("page.settings").click()
    page.get_by_role("switch", name=me.say(f"{RACE}.box_numbers")).check()
    close_sheet(me)
    expect(page.locator("[data-side=played]")).to_contain_text("tortoise square 8")
    page.get_by_role("combobox", name=me.say("review.own_game.whose")).select_option(label="Tom")
    check(me, page.get_by_role("heading", name=me.say("review.own_game", name="Tom")))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text(me.say("page.replay.next"))
    close_sheet(me)
    me.button("page.back").click()
    expect(me.link("page.review")).to_be_visible()


def test_the_table_the_replay_and_the_analysis_board_list_their_keys(device):
    me = device("Mina")
    table_id = me.host(RACE, ["me", "greedy"])
    screens = {
        f"t/{table_id}": "page.undo",
        f"t/{table_id}/replay": "page.replay.play",
        f"analysis/{RACE}": "page.replay.next",
    }
    for path, label in screens.items():
        expect(me.open(path).locator("[data-seq]")).to_be_visible()
        me.page.keyboard.press("?")
        expect(me.page.get_by_role("dialog")).to_contain_text(me.say(label))
        if path == f"t/{table_id}":
            me.post(f"api/ui/tables/{table_id}/end")
