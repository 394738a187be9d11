"""Whole games of Gearworks, played through the page."""

import pytest
from playwright.sync_api import expect

import hanpan
from tests.browser.gearworks_board import GearworksBoard
from tests.playing import first_moves
from tests.sweeps import size


def click_through(board, move, legal):
    """Makes a move by clicking, with the confirm step and the warnings off."""
    if move.kind in ("play", "cover"):
        board.place(move.card, move.cell)
        if move.ability or move.cost:
            board.action(f"choice.{move.ability or move.kind}", number=move.number).click()
    elif move.kind == "scrap":
        board.action("scrap").click()
        for card in move.cards:
            if board.card(card).get_attribute("aria-pressed") != "true":
                board.card(card).click()
        board.action("choice.scrap").click()
    elif move.kind == "buy":
        board.action(f"buy_{move.buys}").click()
        if move.buys == "plan" and "buy plan free" in legal:
            board.action("choice.free" if move.ability else "choice.buy").click()
    elif move.kind == "rejoin":
        board.action("rejoin").click()
    else:
        for drop in list(legal)[8:] if move.kind == "drop" else []:
            board.card(drop.removeprefix("drop ")).click()
        board.main.click()
        if legal.get("pass", {}).get("scraps_for_points"):
            board.action("choice.scrap_and_pass").click()


@pytest.mark.parametrize("server", [{"bot_runner": None}], indirect=True)
def test_two_people_and_a_real_level_play_to_the_end_by_clicking(server, device):
    settings = {"speed": "instant", "confirm": False, "warnings": False}
    mina, joon = device("Mina", settings=settings), device("준", screen="small", language="ko", settings=settings)
    server.begin_from(moves=first_moves("gearworks", 3, share=size(0.55, thorough=0)))
    table_id = mina.host("gearworks", ["me", "open", "level4"], joon)
    boards, adviser = [GearworksBoard(mina, table_id), GearworksBoard(joon, table_id)], hanpan.bot("greedy", seed=1)

    table = boards[0].until(lambda table: True)
    while not table["is_over"]:
        board = boards[table["turn"]]
        board.device.shows(table["seq"])
        move = adviser.choose(server.position(table_id).view(table["turn"]))
        click_through(board, move, board.table()["move_details"])
        table = board.after(table["seq"])

    assert min(table["scores"]) > 10
    assert table["seats"][2]["bot"] == "level4"
    assert not [event for event in table["events"] if event["source"] == "game" and "bot" in event]
    for board in boards:
        totals = board.page.get_by_role("row").filter(has_text=board.say("score.total")).get_by_role("cell")
        expect(totals).to_have_text([str(score) for score in sorted(table["scores"], reverse=True)])
        assert not board.device.axe_violations()


@pytest.mark.parametrize("server", [{"seed": 4}], indirect=True)
def test_a_solo_game_is_played_to_the_end_by_keyboard(device):
    me = device("Mina", settings={"speed": "instant", "confirm": True})
    board = GearworksBoard(me, me.host("gearworks", ["me"], options={"rival": "easy", "grid": "small"}))
    press, placed = me.page.keyboard.press, 0

    table = board.until(lambda table: True)
    while not table["is_over"]:
        me.shows(table["seq"])
        hand, moves = table["view"]["players"][0]["hand"], table["move_details"]
        plays = [move for move in moves.values() if move["kind"] == "play" and "ability" not in move]
        if plays:
            card = plays[0]["card"]
            for _ in (other for other in hand if other[0] == card[0] and hand.index(other) <= hand.index(card)):
                press(card[0])
            expect(me.page.locator("[data-cell]:focus")).to_have_count(1)
            press("Enter")
            expect(board.action("choice.play")).to_be_focused()
            press("Enter")
            placed += 1
        else:
            press("p")
            if "pass" in moves:
                press("Enter")
        table = board.after(table["seq"])
        assert table["is_over"] or me.page.evaluate("document.activeElement !== document.body")

    assert placed == len(board.happened("played")) > 8
    expect(me.page.get_by_text(f"= {table['guide']['rival_score']}.")).to_be_visible()
    expect(me.page.get_by_role("region", name=me.say("page.result"), exact=True)).not_to_contain_text("2nd")
