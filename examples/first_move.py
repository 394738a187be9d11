"""Does it pay to leap to the lettuce on the very first move? Plays it out, and draws first_move.png.

Usage: python examples/first_move.py [GAMES]
"""

import sys

import matplotlib.pyplot as plt

import hanpan

games = int(sys.argv[1]) if sys.argv[1:] else 300


def wins(first_move: str, seed: int) -> bool:
    game = hanpan.Game("hare-tortoise", players=4, seed=seed)
    bot = hanpan.bot("level3", seed=seed)
    game.play(first_move)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game.places()[0] == 1


moves = [str(move) for move in hanpan.start("hare-tortoise", players=4).legal_moves()]
shares = [sum(wins(move, seed) for seed in range(games)) / games for move in moves]
margins = [1.96 * (share * (1 - share) / games) ** 0.5 for share in shares]

plt.bar(moves, shares, yerr=margins, color=["#3f9147" if move == "go 10" else "#b58f4e" for move in moves])
plt.axhline(0.25, linestyle="--", color="grey")
plt.title(f"Share of wins by first move, over {games} games each (lettuce in green)")
plt.xticks(rotation=45)
plt.savefig("first_move.png", bbox_inches="tight")
print(f"Best first move: {moves[shares.index(max(shares))]}, which won {max(shares):.0%}.")
