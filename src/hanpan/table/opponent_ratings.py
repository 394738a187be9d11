"""The opponents' ratings in each game, on Elo's scale. Written by scripts/ladder.py; do not edit."""

RATINGS: dict[str, dict[str, int]] = {
    "gearworks": {
        "level1": 600,
        "level1.3": 770,
        "level1.6": 920,
        "level1.9": 1040,
        "level2.2": 1190,
        "level2.5": 1340,
        "level2.8": 1460,
        "level3.1": 1570,
        "level3.4": 1680,
        "level3.7": 1710,
        "level4": 1850,
        "level5": 1890,
        "level6": 1970,
    },
    "hare-tortoise": {
        "level1": 600,
        "level1.3": 660,
        "level1.6": 770,
        "level1.9": 900,
        "level2.2": 1030,
        "level2.5": 1120,
        "level2.8": 1210,
        "level3.1": 1330,
        "level3.4": 1450,
        "level3.7": 1560,
        "level4": 1580,
        "level5": 1580,
        "level6": 1580,
    },
}
