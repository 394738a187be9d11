"""The opponents' ratings in each game, on Elo's scale. Written by scripts/ladder.py; do not edit."""

RATINGS: dict[str, dict[str, int]] = {
    "gearworks": {
        "level1": 600,
        "level1.3": 750,
        "level1.6": 910,
        "level1.9": 1050,
        "level2.2": 1180,
        "level2.5": 1310,
        "level2.8": 1420,
        "level3.1": 1530,
        "level3.4": 1610,
        "level3.7": 1610,
        "level4": 1750,
        "level5": 1760,
        "level6": 1760,
    },
    "hare-tortoise": {
        "level1": 600,
        "level1.3": 690,
        "level1.6": 790,
        "level1.9": 910,
        "level2.2": 1020,
        "level2.5": 1100,
        "level2.8": 1170,
        "level3.1": 1240,
        "level3.4": 1360,
        "level3.7": 1480,
        "level4": 1510,
        "level5": 1510,
        "level6": 1510,
    },
}
