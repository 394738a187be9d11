"""The race on the smallest phone, by keyboard and by screen reader."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.harness import measure
from tests.browser.racing import GAME, SIX, confirm_button, inspector, move_button, pawn, race_from, square

_OVERFLOWING_TEXTS = """() => [...document.querySelectorAll('#ht-inspector, .tile .face, .slot, .stock, [data-goal]')]
    .filter(each => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
    .map(each => each.textContent)"""

# Each visible line of text in an element: its words, its size and its box. Drawings and shortened names are left out.
_LINES = """root => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), lines = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, range = new Range();
        const style = getComputedStyle(parent), size = parseFloat(style.fontSize);
        if (!node.data.trim() || parent.closest('.sr-only, svg, .pawns') || style.textOverflow === 'ellipsis') continue;
        range.selectNode(node);
        const holder = parent.closest('button:not(.spot *), li, #ht-inspector');
        const frame = (holder ?? root).getBoundingClientRect();
        for (const {left, right, top, bottom} of range.getClientRects()) {
            const middle = (top + bottom) / 2;
            const box = {left, right, top: middle - size * 0.35, bottom: middle + size * 0.35};
            const cut = left < frame.left - 1 || right > frame.right + 1
                || (holder && (box.top < frame.top || box.bottom > frame.bottom));
            lines.push({text: node.data, size, cut, ...box});
        }
    }
    return lines;
}"""


def unreadable(device, element, smallest):
    """The texts in an element that are smaller than this, reach out of their box, or overlap another."""
    element.wait_for()
    device.wait_for_font()
    lines = measure(element, _LINES)
    assert lines
    overlapping = [
        (one["text"], other["text"])
        for one, other in combinations(lines, 2)
        if min(one["right"], other["right"]) - max(one["left"], other["left"]) > 1
        and min(one["bottom"], other["bottom"]) > max(one["top"], other["top"])
    ]
    return [line for line in lines if line["cut"] or line["size"] < smallest] + overlapping


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_board_the_race_card_and_the_result_follow_text_at_twice_the_size(device, server, language):
    ada = device("Ada", screen="phone", language=language, settings={"speed": "instant"})
    ada.context.new_cdp_session(ada.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    race_from(server, ada, [(55, 28, 3), *SIX[1:]], stuck="restart")
    board = ada.page.locator(".race")
    assert not unreadable(ada, board, smallest=20)
    for move in ("go 57", "go 62", "back 50", "give"):
        move_button(ada, move).tap()
        assert not unreadable(ada, board, smallest=20)
    assert measure(board, "board => board.scrollWidth <= board.clientWidth")
    ada.page.keyboard.press("r")
    assert not unreadable(ada, ada.page.get_by_role("dialog").locator(".card"), smallest=20)

    race_from(server, ada, [(61, 10, 0), (2, 10, 1)])
    move_button(ada, "home").tap()
    confirm_button(ada).tap()
    assert not unreadable(ada, ada.page.locator(".breakdown"), smallest=20)


@pytest.mark.parametrize(("width", "height"), [(1280, 590), (1366, 800), (800, 560)])
def test_no_labels_overlap_at_the_start_on_a_desktop(device, width, height):
    ada = device("Ada", viewport={"width": width, "height": height})
    ada.host(GAME, ["me", *["greedy"] * 5])
    expect(move_button(ada, "go 13")).to_be_visible()
    assert not unreadable(ada, ada.page.locator(".race"), smallest=10)


@pytest.mark.parametrize(("language", "scheme"), [("ko", "light"), ("en", "dark")])
def test_a_turn_among_six_fits_the_smallest_phone(device, server, language, scheme):
    ada = device("Ada", screen="small", language=language, color_scheme=scheme, settings={})
    race_from(server, ada, [(21, 160, 2), *SIX[1:]])
    places = [ada.box(control) for control in (confirm_button(ada), move_button(ada, "take"))]
    for move in ("go 25", "go 32", "go 38", "back 19", "give"):
        move_button(ada, move).tap()
        expect(move_button(ada, move)).to_be_in_viewport(ratio=1)
        assert not measure(ada.page, _OVERFLOWING_TEXTS)
    assert places == [ada.box(control) for control in (confirm_button(ada), move_button(ada, "take"))]
    for index in (0, 64):
        expect(square(ada, index)).to_be_in_viewport(ratio=1)
    assert ada.overflow() == (0, 0)
    assert not ada.small_targets()
    assert not ada.axe_violations()


def test_a_rich_runner_turns_pages_to_reach_every_square(device, server):
    ada = device("Ada", screen="small")
    table_id = race_from(server, ada, [(2, 400, 1), (1, 10, 1)])
    offered = set()
    for _ in range(2):
        offered |= set(ada.page.locator("[data-move]").evaluate_all("all => all.map(each => each.dataset.move)"))
        assert not ada.small_targets()
        ada.page.get_by_role("button", name="More").tap()
    assert offered == set(ada.table(table_id)["legal_moves"])


def test_the_desktop_board_passes_axe_with_large_enough_targets(device, server):
    ada = device("Ada")
    race_from(server, ada, SIX)
    ada.wait_for_font()
    move_button(ada, "go 25").hover()
    assert not measure(ada.page, _OVERFLOWING_TEXTS)
    assert not ada.small_targets()
    assert not ada.axe_violations()


def test_arrows_step_through_the_moves_and_the_focus_outlasts_the_turn(device, server):
    ada = device("Ada")
    race_from(server, ada, SIX)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"):
        ada.page.keyboard.press(key)
    expect(move_button(ada, "go 26")).to_be_focused()
    expect(inspector(ada)).to_contain_text("Carrot square 26")
    ada.page.keyboard.press("Enter")
    expect(pawn(ada, 0)).to_have_attribute("data-at", "26")
    expect(confirm_button(ada)).to_be_focused()


def test_a_screen_reader_can_walk_the_track_and_ask_how_things_stand(device, server):
    ada = device("Ada")
    race_from(server, ada, SIX)
    track = ada.page.get_by_role("slider")
    track.press("ArrowRight")
    track.press("ArrowRight")
    expect(track).to_have_attribute("aria-valuetext", "Lettuce square 22: Ada")
    for key, answer in {
        "s": "Christopher: 1st, on square 23. Carrots 17, lettuces 3. Ada: 2nd",
        "b": "Tortoise square 24. Hare square 25.",
        "h": "44 squares to go · 2 lettuces to get rid of.",
    }.items():
        ada.page.keyboard.press(key)
        expect(ada.spoken).to_contain_text(answer)


def test_the_focus_stays_on_the_board_when_a_runner_finishes(device, server):
    ada, friend = device("Ada"), device("Bo", has_page=False)
    server.begin_from({"runners": [{"square": square, "carrots": 10} for square in (61, 2, 5)]})
    ada.host(GAME, ["me", "open", "greedy"], friend)
    move_button(ada, "home").press("Enter")
    expect(pawn(ada, 0)).to_have_attribute("data-at", "64")
    expect(ada.page.get_by_role("slider")).to_be_focused()
