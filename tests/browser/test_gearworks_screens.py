"""The Gearworks board on each kind of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.gearworks_board import CONFIRMING, GearworksBoard
from tests.browser.harness import measure
from tests.browser.scenes import close_sheet
from tests.browser.test_large_text import TEXT_FAULTS

EIGHT = ["1r", "2y", "3g", "4b", "5s", "6r", "7y", "8g"]
PLANS = ["A+1", "B+2", "C+3", "D+4", "A+E"]
GRID = {"A2": "3r", "B1": "9s", "D4": {"card": "2g", "number": 3}, "E3": "6b"}
RICH = {"built": [{"plan": "B+C", "parts": ["B", "C"]}, {"plan": "E+2", "parts": ["2"]}], "loose": ["A", "4"]}

_HIDDEN = """() => [...document.querySelectorAll('.gearworks button, .gearworks .contraption-card')]
    .filter(each => !each.closest('[inert]') && each.checkVisibility({visibilityProperty: true}))
    .filter(each => {
        const box = each.getBoundingClientRect()
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
        return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight || !each.contains(top)
    })
    .map(each => each.outerHTML.slice(0, 160))"""


def faults(device):
    """What is off the screen, covered, too small to touch, or against axe-core's rules."""
    assert device.overflow() == (0, 0)
    return measure(device.page, _HIDDEN) + device.small_targets() + device.axe_violations()


@pytest.mark.parametrize(("language", "scheme"), [("ko", "light"), ("en", "dark")])
def test_a_turn_fits_the_smallest_phone_with_eight_cards_and_with_thirteen(server, device, language, scheme):
    me = device("민지", screen="small", language=language, color_scheme=scheme, settings=CONFIRMING)
    others = [{"out": True, **RICH}, {"out": True}, {"out": True}]
    board = GearworksBoard.begin(server, me, {"hand": EIGHT, "plans": PLANS, "sparks": 2}, *others, grid=GRID)
    main_box = me.box(board.main)
    expect(me.page.locator("[data-card]")).to_have_count(8)
    board.place("5s", "C3")
    assert not faults(me)

    board.main.click()
    board.action("choice.pass").click()
    cards = me.page.locator("[data-card]")
    expect(cards).to_have_count(13)
    for index in range(8, 13):
        cards.nth(index).click()
    assert not faults(me)
    assert me.box(board.main) == main_box
    board.main.click()
    expect(cards).to_have_count(8)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_whole_round_and_the_sheets_follow_text_at_twice_the_size(server, device, language):
    me = device("민지", screen="phone", language=language, settings=CONFIRMING)
    me.context.new_cdp_session(me.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    players = {"hand": EIGHT, "plans": PLANS, "sparks": 2}, {"out": True, **RICH}, {"out": True}, {"out": True}
    board = GearworksBoard.begin(server, me, *players, grid=GRID, control={"A": 0, "1": 0, "B": 1, "C": 1, "2": 1})

    def unreadable(landmark):
        expect(landmark).to_be_visible()
        me.wait_for_font()
        # The bar is not the board's, a gear card is a picture, and the grid is inert while the summary lies over it.
        skipped = "header:not(.gearworks *), .toast, .card, [inert]"
        return measure(me.page, TEXT_FAULTS, {"skipped": skipped, "leastFontSize": 20})

    board.place("5s", "C3")
    assert not unreadable(board.action("choice.play"))
    for opener in ('[data-seat="0"]', '[data-seat="1"]', "[data-supply]"):
        me.page.locator(opener).click()
        assert not unreadable(me.page.get_by_role("dialog"))
        close_sheet(me)
    board.main.click()
    board.action("choice.pass").click()
    assert not unreadable(board.part("A", "A+1"))
    board.main.click()
    cards = me.page.locator("[data-card]")
    for index in reversed(range(8, 13)):
        cards.nth(index).click()
    assert not unreadable(board.main)
    board.main.click()
    assert not unreadable(me.page.get_by_text(board.say("end.why.catch_up")))


def test_the_reference_card_and_the_sheets_name_our_stand_ins(server, device):
    me = device("Mina", screen="phone")
    board = GearworksBoard.begin(server, me, {"hand": EIGHT, "plans": PLANS, **RICH}, grid=GRID, discards=["9r"])
    sheet = me.page.get_by_role("dialog")
    for opener, words in [
        (me.button("gearworks.reference"), "The Rival (our stand-in)"),
        (me.page.locator('[data-seat="0"]'), board.say("stand_ins")),
        (me.page.locator('[data-seat="1"]'), board.say("stand_ins")),
        (me.page.locator("[data-supply]"), "Gear cards in the deck: 32."),
    ]:
        opener.click()
        expect(sheet).to_contain_text(words)
        assert not me.axe_violations() + me.small_targets()
        me.page.keyboard.press("Escape")


def test_each_contraption_has_an_illustration_of_its_own(server, device):
    me = device("Mina")
    GearworksBoard.begin(server, me, {"hand": EIGHT})
    me.button("gearworks.reference").click()
    illustrations = me.page.locator("dialog .plans .contraption-card .illustration")
    expect(illustrations).to_have_count(25)
    assert len(set(illustrations.evaluate_all("all => all.map(each => each.innerHTML)"))) == 25


def test_a_television_shows_the_table_and_no_hand(server, device):
    board = GearworksBoard.begin(
        server, device("Mina", has_page=False), {"hand": EIGHT, "plans": PLANS}, RICH, {}, {}, grid=GRID
    )
    television = device(screen="television")
    television.open_table(board.id, "/tv")
    expect(television.page.locator('[data-cell="D4"]')).to_have_accessible_name("D4: green 2 ground to 3.")
    expect(television.page.locator("[data-card], .contraption-card, [data-main]")).to_have_count(0)
    assert not faults(television)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_gears_turn_and_a_spark_flies_unless_motion_is_reduced(server, device, motion, moves):
    me = device("Mina", reduced_motion=motion, settings={"speed": "normal"})
    board = GearworksBoard.begin(server, me, {"hand": ["7g", "1b", "2b"]}, grid={"A3": "3r", "C2": "4y"})
    me.page.evaluate("""() => {
        window.seen = new Set()
        addEventListener('transitionrun', event => event.target.closest('[data-cell]') && seen.add(event.propertyName))
        new MutationObserver(() => document.querySelector('body > [data-spark]') && seen.add('spark'))
            .observe(document.body, {childList: true})
    }""")
    board.place("7g", "C3")
    expect(me.spoken).to_contain_text("Click!")
    me.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert set(me.page.evaluate("[...seen]")) == ({"rotate", "spark"} if moves else set())
