"""Setting up and playing Hare & Tortoise on the page."""

from playwright.sync_api import expect

import hanpan

GAME = "hare-tortoise"
# The first runner is third on a square that pays the third, and so begins its turn with 60 carrots.
SIX = [(20, 30, 2), (23, 17, 3), (22, 143, 2), (18, 45, 1), (16, 42, 3), (5, 1200, 2)]


def race_from(server, player, runners, **options):
    """A table at which `player` holds every seat. A runner is (square, carrots, lettuces), and the first is to move."""
    keys = ("square", "carrots", "lettuces", "place")
    server.begin_from({"runners": [dict(zip(keys, runner, strict=False)) for runner in runners]})
    names = ["민지", "Christopher", "Ada", "도토리", "Maple", "Pip"][: len(runners)]
    return player.host(GAME, ["me"] * len(runners), names=names, options=options, auto_forced=False)


def move_button(player, move):
    return player.page.locator(f'[data-move="{move}"]').first


def confirm_button(player):
    return player.page.locator("[data-confirm]")


def square(player, index):
    return player.page.locator(f'[data-square="{index}"]')


def inspector(player):
    return player.page.locator("#ht-inspector")


def pawn(player, seat):
    return player.page.locator(f'[data-runner="{seat}"]')


def turns(server, table_id, players):
    """Each decision of these players, by seat, until the race ends: who is to move, and a sound move for them."""
    greedy = hanpan.bot("greedy", seed=1)
    host = players[0]
    while not (table := host.table(table_id))["is_over"]:
        player = players.get(table["turn"])
        theirs = player and player.table(table_id)
        # Between the two looks the server may have made a forced move, and the bots theirs.
        if theirs and theirs["seq"] == table["seq"] and len(theirs["legal_moves"]) > 1:
            player.shows(table["seq"])
            yield player, str(greedy.choose(server.position(table_id).view(table["turn"])))
        expect(host.page.locator("[data-seq]")).not_to_have_attribute("data-seq", str(table["seq"]))
