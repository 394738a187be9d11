"""Gearworks with Mina and Jun on one device, and Ada by link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gearworks_board import GearworksBoard
from tests.browser.scenes import GEARWORKS, HANDS, cards_in_sight, choose_from_menu, confirm


@pytest.fixture
def begin(server, device):
    """Gives the shared device's board, and Ada's device."""

    def begin(screen="phone", players=HANDS["players"], moves=(), **setup):
        server.begin_from({"players": [*players, {"hand": ["1s"]}], **setup}, moves)
        shared, ada = device("Mina", screen=screen), device("Ada", has_page=False)
        table_id = shared.host(GEARWORKS, ["me", "me", "open"], ada, names=[None, "Jun", None])
        return GearworksBoard(shared, table_id), ada

    return begin


def show_hand(board, name):
    board.device.button("page.hand.show", name=name).click()
    expect(board.page.locator("[data-card]").first).to_be_visible()


def expect_covered(board):
    expect(board.device.button("page.hand.show", name="Jun")).to_be_visible()
    expect(board.page.locator("[data-card], .plans .contraption-card, .wanted")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_hand_and_all_said_of_it_are_covered_when_the_turn_goes_to_someone_elsewhere(begin, screen):
    board, _ = begin(screen, moves=["pass"])
    expect(board.page.get_by_text("Pass the device to Jun")).to_be_visible()
    expect_covered(board)
    show_hand(board, "Jun")
    for key in "wh":
        board.page.keyboard.press(key)
    expect(board.device.spoken).to_contain_text("blue 9")
    board.place("4g", "A1")

    expect_covered(board)
    board.page.keyboard.press("h")
    board.cell("C3").click()
    expect(board.prompt).to_have_text("C3: empty.")
    board.page.locator('[data-seat="1"]').click()
    assert not re.search("blue 9|Picture Reel", board.page.content())


def test_each_player_can_look_at_their_own_hand_and_hide_it_while_waiting(begin):
    board, ada = begin(moves=["play 2y A1", "end", "pass"])
    for name, hand in [("Mina", ["7r"]), ("Jun", ["4g", "9b"])]:
        show_hand(board, name)
        assert cards_in_sight(board.device) == hand
        board.device.button("page.hand.hide").click()
        expect_covered(board)

    show_hand(board, "Jun")
    ada.move(board.id, "pass")
    expect(board.page.get_by_text("Pass the device to Mina")).to_be_visible()
    expect_covered(board)
    assert not re.search("green 4|blue 9|Picture Reel", board.page.content())


def test_a_hand_that_is_being_looked_at_is_covered_before_the_next_is_dealt(begin):
    board, ada = begin(moves=["pass", "pass"])
    show_hand(board, "Jun")
    board.page.evaluate(
        """() => new MutationObserver(() => document.querySelectorAll('[data-card]')
            .forEach(card => (window.shown ??= new Set()).add(card.dataset.card)))
            .observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    ada.move(board.id, "pass")
    board.device.shows(board.until(lambda table: table["view"]["round"] == 2)["seq"])
    expect_covered(board)
    assert set(board.page.evaluate("[...(window.shown ?? [])]")) <= {"4g", "9b"}


def test_a_hand_that_is_being_looked_at_goes_with_its_seat_to_another_device(begin, device):
    board, _ = begin()
    show_hand(board, "Mina")
    choose_from_menu(board.device, "page.handover")
    other = device()
    other.page.goto(board.page.get_by_label("Private link").input_value())
    expect(board.device.button("page.seat.take_back")).to_be_visible()
    expect(board.page.locator("[data-card]")).to_have_count(0)
    # The old device may hear of it before the new one has its cookie.
    expect(other.button("page.hand.show", name="Mina")).to_be_visible()
    board.device.shows(other.move(board.id, "pass")["seq"])

    board.device.button("page.seat.take_back").click()
    expect_covered(board)


def test_a_hand_that_is_being_looked_at_goes_when_its_player_is_removed(server, device):
    server.begin_from({"players": [{"hand": ["1s"]}, *HANDS["players"]]})
    ada, shared = device("Ada"), device("Mina")
    table_id = ada.create(GEARWORKS, ["me", "open", "open"])
    for name in ("Mina", "Jun"):
        shared.post(f"api/tables/{table_id}/join", {"name": name})
    ada.post(f"api/tables/{table_id}/start")
    for each in (ada, shared):
        each.open_table(table_id)
    board = GearworksBoard(shared, table_id)
    show_hand(board, "Jun")
    ada.button("page.players").click()
    ada.page.get_by_role("dialog").get_by_role("listitem").filter(has_text="Jun").get_by_text("Remove").click()
    confirm(ada, "page.seat.remove")
    expect(board.card("2y")).to_be_visible()
    assert cards_in_sight(shared) == ["2y", "7r"]


def test_a_waiting_player_can_prepare_their_building(begin):
    players = [{"hand": ["2y"], "plans": ["A+1"]}, {"hand": ["4g"], "plans": ["B+2"]}]
    board, _ = begin(players=players, control={"A": 0, "B": 1, "2": 1}, moves=["pass"] * 3)
    show_hand(board, "Jun")
    board.main.click()
    expect(board.main).to_contain_text("Ready")
    board.device.button("page.hand.hide").click()
    show_hand(board, "Mina")
    board.main.click()
    built = [player["built"] for player in board.until(lambda table: table["view"]["round"] == 2)["view"]["players"]]
    assert built == [[{"plan": "A+1", "parts": ["A"]}], [{"plan": "B+2", "parts": ["B", "2"]}], []]
    expect_covered(board)


def test_an_enter_key_that_is_still_held_down_does_not_show_the_next_hand(begin):
    board, _ = begin("desktop")
    show_hand(board, "Mina")
    board.page.keyboard.down("Enter")
    board.device.move(board.id, "pass")
    button = board.device.button("page.hand.show", name="Jun")
    expect(button).to_be_enabled()
    expect(button).to_be_focused()
    board.page.keyboard.down("Enter")
    expect_covered(board)
    board.page.keyboard.up("Enter")
    board.page.keyboard.press("Enter")
    expect(board.card("4g")).to_be_visible()
