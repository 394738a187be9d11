"""A turn on the Gearworks board: what it shows, what it explains, and what it sends."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gearworks_board import CONFIRMING, GearworksBoard

GRID = {"A1": "2r", "C1": "5b", "A3": "3g", "C2": "4y"}
HAND = ["1y", "3r", "6s", "7g", "9b"]


@pytest.fixture
def begin(server, device):
    """Mina's turn against a person who never moves."""

    def make(tinkerer="none", settings=None, round=1, **me):
        mina = device("Mina", settings=settings)
        server.begin_from({"players": [{"hand": HAND, **me}, {"hand": ["8s"]}], "grid": GRID, "round": round})
        table_id = mina.create("gearworks", ["me", "open"], options={"tinkerers": [tinkerer, "none"]})
        device("Joon").post(f"api/tables/{table_id}/join")
        mina.post(f"api/tables/{table_id}/start")
        mina.open_table(table_id)
        return GearworksBoard(mina, table_id)

    return make


def mine(table):
    return table["view"]["players"][0]


def test_a_card_lights_its_cells_and_a_dark_cell_says_why(begin):
    board = begin(plans=["B+3"], sparks=1)
    board.card("7g").click()
    moves = [move for move in board.table()["move_details"].values() if move.get("card") == "7g"]
    lit = board.page.locator("[data-cell].lit").evaluate_all("cells => cells.map(cell => cell.dataset.cell)")
    assert sorted(lit) == sorted(move["cell"] for move in moves)
    expect(board.cell("C3")).to_have_accessible_name("C3: empty. Your card fits here. It clicks.")

    for cell, reason in [
        ("A2", "Column A has a green card already."),
        ("B1", "Row 1 would read 2, 7, 5, but its numbers must never fall or never rise."),
        ("C1", "That costs 2 sparks; you have 1."),
    ]:
        board.cell(cell).click()
        expect(board.prompt).to_have_text(reason)
        expect(board.device.spoken).to_contain_text(reason)
    board.line("1").click()
    expect(board.prompt).to_contain_text("Row 1: wheel. Nobody controls it. It rises to the right. A1: red 2.")
    expect(board.line("B")).to_have_accessible_name(re.compile("Wanted for your Signal Tower"))
    expect(board.page.locator("[data-line] .wanted")).to_have_count(2)
    assert board.table()["view"]["grid"].keys() == GRID.keys()


def test_with_the_confirm_step_a_placement_waits_for_a_second_tap(begin):
    board = begin(settings=CONFIRMING)
    seq, pass_box = board.table()["seq"], board.device.box(board.main)
    board.place("7g", "C3")
    expect(board.prompt).to_contain_text("Click! 4 + 3 = 7")
    assert board.device.box(board.main) == pass_box
    board.device.button("gearworks.page.cancel").click()
    board.main.dblclick()
    expect(board.action("choice.pass")).to_be_visible()
    board.place("7g", "D3")
    assert board.table()["seq"] == seq

    board.cell("D3").click()
    table = board.after(seq)
    assert (table["turn"], table["view"]["control"]) == (1, {"D": 0, "3": 0})
    expect(board.cell("D3")).to_have_accessible_name("D3: green 7. The last move.")


def test_the_turn_ends_by_itself_only_straight_after_a_tap(begin):
    board = begin()
    seq = board.device.move(board.id, "play 7g D3")["seq"]
    board.device.shows(seq)
    board.device.open_table(board.id)
    board.cell("E4").click()
    expect(board.prompt).to_have_text("E4: empty. Your cards that fit: yellow 1, red 3, steel 6, blue 9.")
    assert board.table()["seq"] == seq
    expect(board.main).to_have_text("End turn")
    board.main.click()
    assert board.after(seq)["turn"] == 1


def test_a_clicks_spark_can_be_spent_in_the_same_turn_as_the_table_says(begin):
    board = begin(sparks=0)
    board.place("7g", "C3")
    expect(board.prompt).to_have_text(board.say("prompt.clicked"))
    board.action("buy_card").click()
    assert board.happened("bought_card")
    expect(board.main).to_have_text("End turn")


def test_an_enter_that_is_held_down_plays_nothing(begin):
    board = begin(sparks=5)
    seq, keyboard = board.table()["seq"], board.page.keyboard
    board.card("7g").focus()
    for focused in (board.cell("C3"), board.action("choice.play")):
        keyboard.down("Enter")
        expect(focused).to_be_focused()
        for _ in range(3):
            keyboard.down("Enter")
        keyboard.up("Enter")
        expect(focused).to_be_focused()
    expect(board.prompt).to_contain_text("your sparks are full")
    assert board.table()["seq"] == seq


def test_an_undo_takes_back_a_placement_with_its_automatic_end(server, device):
    players = {"hand": HAND}, {"hand": ["8s"]}
    board = GearworksBoard.begin(server, device("Mina"), *players, seats=["me", "me"], grid=GRID)
    board.device.button("page.hand.show", name="Mina").click()
    seq = board.table()["seq"]
    board.place("7g", "D3")
    seq = board.after(seq)["seq"]
    board.page.keyboard.press("u")
    table = board.after(seq)
    assert (table["turn"], table["view"]["placed"], mine(table)["hand"]) == (0, False, HAND)


def test_with_the_automatic_end_off_a_player_scraps_and_buys_after_placing(begin):
    board = begin(sparks=2, settings={"speed": "instant", "switches": {"gearworks.page.auto_end": False}})
    board.place("7g", "D3")
    board.action("scrap").click()
    board.card("1y").click()
    board.card("9b").click()
    board.action("choice.scrap").click()
    board.action("buy_card").click()
    board.action("buy_plan").click()
    board.main.click()
    table = board.until(lambda table: table["turn"] == 1)
    assert table["view"]["discards"] == ["1y", "9b"]
    assert (mine(table)["sparks"], mine(table)["hand_size"], mine(table)["plan_count"]) == (0, 3, 1)


@pytest.mark.parametrize(
    ("tinkerer", "card", "cell", "answer", "label", "sparks"),
    [
        ("painter", "7g", "A4", "Paint it", "green 7", 2),
        ("grinder", "6s", "B1", "Grind to 5", "steel 6 ground to 5", 2),
        ("fitter", "9b", "C1", "As fitter", "blue 9", 1),
        ("fitter", "9b", "C1", "Cover", "blue 9", 0),
    ],
)
def test_an_ability_or_a_cover_is_never_spent_without_asking(begin, tinkerer, card, cell, answer, label, sparks):
    board = begin(tinkerer, sparks=2)
    board.place(card, cell)
    board.page.locator(".tools button").filter(has_text=answer).click()
    table = board.until(lambda table: table["turn"] == 1)
    assert (mine(table)["sparks"], mine(table)["ability_used"]) == (sparks, answer != "Cover")
    expect(board.cell(cell)).to_have_accessible_name(f"{cell}: {label}. The last move.")


def test_the_designer_draws_one_contraption_for_free(begin):
    board = begin("designer", sparks=0)
    board.action("buy_plan").click()
    board.action("choice.free").click()
    (drawn,) = board.happened("drew_plan")
    expect(board.page.locator(".player-area .contraption-card")).to_contain_text(
        board.device.say(f"gearworks.plan.{drawn['plan']}")
    )
    expect(board.action("buy_plan")).to_be_disabled()
    board.action("buy_plan").click(force=True)
    expect(board.prompt).to_have_text("That costs 2 sparks; you have 0.")


def test_sparks_that_the_limit_would_take_are_pointed_out(begin):
    board = begin("painter", sparks=5)
    board.place("7g", "C3")
    expect(board.prompt).to_contain_text("It clicks (4 + 3 = 7), but your sparks are full.")
    board.main.click()
    expect(board.prompt).to_contain_text("the limit will cost you 1 spark")


def test_a_pass_in_the_last_round_offers_to_scrap_for_points(begin):
    board = begin(sparks=1, round=3)
    board.main.click()
    expect(board.prompt).to_have_text("Leftover cards score nothing. Scrap 4 for 2 more points?")
    board.action("choice.scrap_and_pass").click()
    me = mine(board.until(lambda table: table["turn"] == 1))
    assert (me["sparks"], me["hand_size"], me["out"]) == (3, 1, True)


def test_a_player_who_is_out_sees_where_a_card_would_fit_and_rejoins(begin):
    board = begin(sparks=1, out=True)
    board.card("7g").click()
    expect(board.cell("C3")).to_have_accessible_name(re.compile("It clicks"))
    board.action("rejoin").click()
    expect(board.main).to_have_text("Pass")
    board.cell("C3").click()
    assert board.happened("clicked")


def test_the_board_a_line_and_the_standings_can_be_asked_for(begin):
    board = begin(sparks=3, plans=["A+2"])
    for key, answer in [
        ("b", "Round 1 of 3. A1: red 2. C1: blue 5. C2: yellow 4. A3: green 3."),
        ("Shift+C", "Column C: lens. Nobody controls it. C1: blue 5. C2: yellow 4."),
        ("Shift+Digit4", "Row 4: pipe. Nobody controls it. It may rise or fall. No cards."),
        ("s", "1st, Mina: score 3, sparks 3, gear cards 5, contraptions 1. 2nd, Joon: score 0"),
        ("w", "The Jumping Frog wants the spring (column A) and the key (row 2)."),
    ]:
        board.page.keyboard.press(key)
        expect(board.device.spoken).to_contain_text(answer)
    board.cell("A1").focus()
    for arrow in ("Right", "Down", "Down", "Left", "Left", "Left"):
        board.page.keyboard.press(f"Arrow{arrow}")
    expect(board.line("3")).to_be_focused()
