"""The rules page, as someone at a real table uses it on a phone."""

from playwright.sync_api import expect

from tests.browser.scenes import GEARWORKS, RACE, check


def test_an_argument_is_settled_and_its_link_leads_to_the_rule(device):
    me = device(screen="phone", language="ko")
    page = me.open(f"rules/{RACE}?lettuce=rank")
    title = me.say(f"{RACE}.book.lettuce_leave.title")
    me.button("rules.search").click()
    page.keyboard.insert_text("상추 먹고 바로 가도 돼?")
    answer = page.get_by_role("search").locator(".rule").first
    expect(answer).to_contain_text(title)
    expect(answer).to_contain_text(me.say("rules.source.printed"))
    check(me, answer)
    answer.get_by_role("button").click()
    page.goto(page.get_by_role("dialog").get_by_role("textbox").input_value())
    expect(page.locator(".rule.current").get_by_text(title)).to_be_in_viewport()
    expect(page.get_by_text(me.say(f"{RACE}.book.lettuce.rank"))).to_have_count(1)


def test_the_readers_choices_need_no_request_and_outlast_a_reload(device):
    me = device(screen="phone")
    page = me.open(f"rules/{GEARWORKS}")
    check(me, page.get_by_text(me.say("gearworks.page.book.aim", columns=5, lines=9)))
    page.route("**/api/**", lambda route: route.abort())
    choices = [
        page.get_by_role("radio", name=name, exact=True) for name in (me.say("gearworks.option.grid.small"), "1")
    ]
    for choice in choices:
        choice.check()
    small = page.get_by_text(me.say("gearworks.page.book.aim", columns=4, lines=8))
    expect(small).to_be_visible()
    page.unroute("**/api/**")
    contents = page.get_by_role("navigation", name=me.say("rules.contents"))
    contents.get_by_text(me.say("gearworks.page.book.chapter.solo"), exact=True).click()
    me.link("gearworks.page.book.rival_tie.title").click()
    page.reload()
    expect(page.get_by_text(me.say("gearworks.page.book.rival_tie"))).to_be_in_viewport()
    expect(small).to_be_visible()
    for choice in choices:
        expect(choice).to_be_checked()
    me.button("gearworks.reference").click()
    expect(page.get_by_role("dialog")).to_contain_text(me.say("gearworks.page.ref.tie_rival"))
