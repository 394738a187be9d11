"""The profile and the ladder, from a newcomer's empty ones to those after a rated game."""

import pytest
from playwright.sync_api import expect

import hanpan
from hanpan.coach.review import decisions
from tests.browser.scenes import RACE, check
from tests.server.callers import eventually


@pytest.fixture
def quick_reviews(monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 4)


def play_badly_and_resign(me, server, table_id):
    bot = hanpan.bot("random", 3)
    for _ in range(7):
        table = eventually(lambda: not (now := me.table(table_id))["automatic"] and now)
        me.move(table_id, str(bot.choose(server.position(table_id).view(table["turn"]))))
    me.post(f"api/ui/tables/{table_id}/resign")


def test_a_challenge_leads_to_a_rating_an_accuracy_and_a_slip_to_look_at(device, server, quick_reviews):
    me = device(screen="phone", language="ko")
    page = me.open()
    me.link("page.profile").click()
    check(me, page.get_by_text(me.say("profile.results.none")))
    me.link("profile.ladder").click()
    expect(page.get_by_text(me.say("ladder.you.unrated"))).to_be_visible()

    me.button("ladder.challenge", bot=me.say("table.bot.12")).first.click()
    expect(page.locator("[data-seq]")).to_be_visible()
    table_id = page.url.rpartition("/")[2]
    assert me.table(table_id)["settings"]["rated"]
    play_badly_and_resign(me, server, table_id)

    me.link("page.profile").click()
    check(me, page.locator("[data-slip]").first)
    (summary,) = me.get(f"api/ui/me/accuracy/{RACE}")["games"]
    rating = me.get("api/ui/results")["ratings"][RACE]["rating"]["value"]
    expect(page.locator("[data-figure]")).to_have_text([f"{rating:.0f}?", str(int(summary["accuracy"] + 0.5))])
    me.link("profile.ladder").click()
    check(me, page.locator("[data-opponent=level1]", has_text=me.say("ladder.record", ahead=0, behind=1)))

    page.go_back()
    habit = page.locator("[data-slip]").first.get_attribute("data-slip")
    me.link("profile.slips.example").first.click()
    number = next(slip["number"] for slip in summary["slips"] if slip["habit"] == habit)
    page.wait_for_url(f"**/review#*t={table_id}")
    assert f"at={number - 1}&" in page.url or number == 1
    expect(me.button("review.why")).to_be_visible()


def test_a_game_counts_once_its_review_has_been_opened(device, server, quick_reviews):
    me = device("Mina")
    table_id = me.create(RACE, ["me", "level1"])
    me.post(f"api/tables/{table_id}/start")
    play_badly_and_resign(me, server, table_id)
    with me.page.expect_response("**/accuracy") as answer:
        me.open(f"review#t={table_id}")
    assert me.get(f"api/ui/me/accuracy/{RACE}")["games"] == [answer.value.json()]
    expect(me.page.locator("[data-accuracy] strong")).to_have_text(str(int(answer.value.json()["accuracy"] + 0.5)))
