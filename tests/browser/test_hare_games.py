"""Whole races, played on the page."""

import pytest
from playwright.sync_api import expect

import hanpan
from tests.browser.racing import GAME, confirm_button, move_button, pawn, turns
from tests.playing import first_moves, play_out
from tests.sweeps import size

LETTERS = {"take": "t", "give": "g", "back": "x"}


@pytest.mark.parametrize("server", [{"bot_runner": None}], indirect=True)
def test_two_people_and_a_real_level_race_to_the_end_by_clicking(device, server):
    ada = device("Ada", settings={"speed": "instant", "warnings": False})
    minji = device("민지", screen="small", language="ko", settings={"speed": "instant"})
    server.begin_from(moves=first_moves(GAME, 3, share=size(0.6, thorough=0)))
    table_id = ada.host(GAME, ["me", "open", "level4"], minji)

    for player, move in turns(server, table_id, {0: ada, 1: minji}):
        if player is ada:
            move_button(ada, move).click()
            continue
        assert minji.overflow() == (0, 0)
        expect(minji.page.locator("[data-move]").first).to_be_visible()
        while not move_button(minji, move).is_visible():
            minji.page.get_by_role("button", name=minji.say("hare-tortoise.more")).tap()
        move_button(minji, move).tap()
        confirm_button(minji).tap()

    table = ada.table(table_id)
    assert sorted(table["places"]) == [1, 2, 3]
    assert table["seats"][2]["bot"] == "level4"
    assert not [event for event in table["events"] if event["source"] == "game" and "bot" in event]
    for player in (ada, minji):
        expect(player.button("page.rematch")).to_be_visible()
        rows = player.page.get_by_role("table").locator("tbody tr")
        for seat, runner in enumerate(table["view"]["runners"]):
            expect(pawn(player, seat)).to_have_attribute("data-at", str(runner["square"]))
            cells = rows.nth(runner["place"] - 1).locator("td").all_inner_texts()
            start, gained, spent, left = map(int, cells[-4:])
            assert start + gained - spent == left == runner["carrots"]
        assert not player.axe_violations()


def test_a_race_to_the_finish_stones_is_played_by_keyboard_alone(device, server):
    ada = device("Ada")
    table_id = ada.host(GAME, ["me", "greedy"], options={"finish": "stones", "lettuce": "rank", "stuck": "restart"})
    keyboard = ada.page.keyboard

    for _, move in turns(server, table_id, {0: ada}):
        kind, *number = move.split()
        keyboard.type(LETTERS.get(kind) or str(int(number[0]) + (63 if kind == "home" else 0)).zfill(2))
        expect(move_button(ada, move)).to_have_attribute("aria-pressed", "true")
        expect(confirm_button(ada)).to_be_focused()
        keyboard.press("Enter")

    expect(ada.button("page.rematch")).to_be_visible()
    winner = ada.table(table_id)["places"].index(1)
    expect(pawn(ada, winner)).to_have_attribute("data-at", "64")


def test_every_runners_carrots_add_up_in_the_result(device, server):
    ada = device("Ada")
    met = set()
    races = [(2, 54, {"stuck": "restart"}), (3, 3, {"lettuce": "rank"}), (4, 4, {"finish": "stones"}), (6, 6, {})]
    for players, seed, options in races:
        *moves, last = map(str, play_out(hanpan.start(GAME, players, **options), seed, 0.5))
        server.begin_from(moves=moves)
        table_id = ada.host(GAME, ["me"] * players, options=options)
        move_button(ada, last).click()
        rows = ada.page.get_by_role("table").locator("tbody tr")
        expect(rows).to_have_count(players)
        for runner in ada.table(table_id)["view"]["runners"]:
            start, gained, spent, left = map(int, rows.nth(runner["place"] - 1).locator("td").all_inner_texts()[-4:])
            assert start + gained - spent == left == runner["carrots"]
        met.add(ada.page.locator(".log").text_content())
    for event in ("loses a carrot", "starts again", "gets back", "gives up", "number square", "eats a lettuce"):
        assert any(event in log for log in met), event
