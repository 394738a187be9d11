"""The opponents' ratings in each game, on Elo's scale. Written by scripts/ladder.py; do not edit."""

RATINGS: dict[str, dict[str, int]] = {
    "gearworks": {
        "level1": 600,
        "level1.3": 760,
        "level1.6": 890,
        "level1.9": 990,
        "level2.2": 1130,
        "level2.5": 1280,
        "level2.8": 1390,
        "level3.1": 1500,
        "level3.4": 1570,
        "level3.7": 1720,
        "level4": 1800,
        "level5": 1850,
        "level6": 1850,
    },
    "hare-tortoise": {
        "level1": 600,
        "level1.3": 680,
        "level1.6": 790,
        "level1.9": 900,
        "level2.2": 1000,
        "level2.5": 1140,
        "level2.8": 1250,
        "level3.1": 1360,
        "level3.4": 1460,
        "level3.7": 1600,
        "level4": 1630,
        "level5": 1640,
        "level6": 1640,
    },
}
