"""Beside a Gearworks box: the score pad, and the owner's own deck."""

from playwright.sync_api import expect

from tests.browser.scenes import check


def enter(me, name, parts, sparks, whole=0):
    card = me.page.get_by_role("group", name=name, exact=True)
    for part in parts:
        card.get_by_role("button", name=me.say("gearworks.score.part", part=part), exact=True).click()
    for _ in range(whole):
        card.get_by_role("button", name=me.say("analysis.more", label=me.say("gearworks.page.score.whole"))).click()
    card.get_by_role("radio", name=str(sparks)).check()


def test_a_score_pad_refuses_corrects_survives_a_reload_and_is_listed(device):
    me = device(screen="phone", language="ko")
    page = me.open("score/gearworks")
    page.get_by_role("radio", name="2").check()
    for number, name in enumerate(["민지", "서준"], 1):
        page.get_by_label(me.say("player", number=number)).fill(name)
    me.button("page.start").click()
    enter(me, "민지", "A", 3, whole=1)
    other_tab = me.context.new_page()
    other_tab.goto(page.url)
    other_tab.get_by_role("group", name="서준", exact=True).get_by_role("button", name="부품 B").click()
    other_tab.close()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("button", name="부품 B", pressed=True)).to_be_visible()
    enter(me, "서준", "12", 0)
    page.reload()
    me.button("gearworks.score.submit", round=1).click()
    expect(page.get_by_role("alert")).to_have_text(me.say("error.pad_too_few_parts", round=1, needed=2, won=1))
    enter(me, "민지", "C", 4)
    check(me, me.button("gearworks.score.submit", round=1))
    me.button("gearworks.score.submit", round=1).click()
    expect(page.get_by_text(me.say("gearworks.score.leader", name="서준", round=2))).to_be_visible()
    expect(page.get_by_text(me.say("gearworks.page.end.lost", count=1))).to_be_visible()
    for number in (2, 3):
        expect(me.button("gearworks.score.submit", round=number)).to_be_visible()
        enter(me, "민지", "", 1)
        enter(me, "서준", "", 1)
        me.button("gearworks.score.submit", round=number).click()
    expect(page.get_by_role("heading", name=me.say("page.tables.winners", names=["민지"]))).to_be_visible()
    me.button("gearworks.score.correct", round=1).click()
    enter(me, "서준", "", 0, whole=1)
    me.button("gearworks.score.submit", round=1).click()
    expect(page.locator(".total td")).to_have_text(["12", "10"])
    expect(me.open("companion").get_by_text(me.say("page.tables.winners", names=["서준"]))).to_be_visible()


def enter_deck(me, *pairs):
    page = me.open("deck/gearworks")
    for part in "".join(pairs):
        page.get_by_role("button", name=f"{me.say(f'gearworks.part.{part}')} {part}", exact=True).click()


def test_a_deck_is_entered_shared_and_played_and_a_link_leaves_ones_own_alone(device):
    owner, friend = device(screen="phone"), device("Jun", screen="phone")
    enter_deck(owner, "21", "12", "12")
    check(owner, owner.link("deck.play"))
    owner.button("deck.share").click()
    link = owner.page.get_by_role("textbox").input_value().removeprefix(f"{owner.url}/")
    enter_deck(friend, "AC")
    expect(friend.open(link[:-1]).get_by_text(friend.say("error.deck_link_damaged"))).to_be_visible()
    friend.open("companion")
    friend.open(link)
    friend.link("deck.play").click()
    page = friend.page
    expect(page.get_by_role("radio", name=friend.say("gearworks.option.contraptions.given"))).to_be_checked()
    page.get_by_role("radio", name=friend.say("gearworks.option.contraptions.own")).check()
    expect(page.get_by_text(friend.say("gearworks.option.contraptions.cards", count=1))).to_be_visible()
    page.get_by_role("radio", name=friend.say("gearworks.option.contraptions.given")).check()
    page.get_by_role("radio", name="1", exact=True).check()
    friend.button("page.start").click()
    expect(page.locator("[data-seq] .contraption-card").first).to_contain_text("Wind-up Mouse")
    assert friend.table(page.url.rpartition("/")[2])["options"]["contraptions"] == ["1+2"] * 3
