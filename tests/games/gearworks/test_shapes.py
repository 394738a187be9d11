"""The JSON of real play against the TypedDicts from which the page's types are generated."""

import json
from collections import defaultdict
from typing import get_args

import pytest
from pydantic import TypeAdapter

import hanpan
from hanpan.coach.calculator import calculate
from hanpan.coach.replay import extend, from_upload
from hanpan.core import referee
from hanpan.core.events import as_seen_by
from hanpan.games.gearworks.presentation import shapes
from hanpan.games.gearworks.rules.cards import CARD_NAMES
from hanpan.kit import definition
from hanpan.play.registry import find_game
from tests.playing import play_out

SHAPES = shapes.Shapes.__annotations__
PARTLY_KNOWN = """Game: gearworks
Players: 2
Setup: {"players": [{"hand": ["?"], "plans": ["?"]}, {}]}

holds 5r
holds B+3
"""


def starts():
    yield hanpan.start("gearworks", 4)
    yield hanpan.start("gearworks", 4, grid="small")
    yield hanpan.start("gearworks", 3, tinkerers="grinder fitter none")
    yield hanpan.start("gearworks", 2, tinkerers="fitter grinder")
    yield hanpan.start("gearworks", 1, setup={"discards": CARD_NAMES[8:], "players": [{"hand": CARD_NAMES[:8]}]})


@pytest.fixture(scope="module")
def sent():
    """For each shape, the distinct JSON texts that the players and a spectator get in a few games."""
    texts = defaultdict(set, reference={json.dumps(find_game("gearworks").page.reference())})
    for seed, position in enumerate(starts()):
        for move in play_out(position, seed, epsilon=0.3):
            after = position.copy()
            events = referee.play(after, move).events
            for seat in None, *range(after.player_count):
                view = after.view(seat)
                texts["view"].add(json.dumps(view.to_dict()))
                texts["guide"].add(json.dumps(definition.guide(view)))
                texts["details"].update(map(json.dumps, definition.move_details(view).values()))
                texts["event"].update(json.dumps(as_seen_by(event, seat).to_dict()) for event in events)
    partly_known = extend(PARTLY_KNOWN.encode(), None, [], only_new=False)
    for step in [*partly_known["steps"], *from_upload(PARTLY_KNOWN.encode(), 1, cards_open=False)["steps"]]:
        texts["guide"].add(json.dumps(step["guide"]))
        events = [{key: event[key] for key in event if key not in ("rev", "source")} for event in step["events"]]
        texts["event"].update(map(json.dumps, events))
    entry = {"parts": [], "whole": 0, "half": 0, "sparks": 2}
    question = {"players": 2, "rounds": [{"players": [{**entry, "parts": ["A", "1"], "whole": 1}, entry]}]}
    texts["question"].add(json.dumps(question))
    texts["answer"].add(json.dumps(calculate("gearworks", question)))
    return texts


@pytest.mark.parametrize("name", SHAPES)
def test_what_is_sent_has_the_declared_types_and_no_other_key(sent, name):
    adapter = TypeAdapter(SHAPES[name])
    for text in sent[name]:
        # Validation drops the keys that aren't declared.
        assert adapter.dump_python(adapter.validate_json(text, strict=True), mode="json") == json.loads(text)


@pytest.mark.parametrize("name", SHAPES)
def test_every_declared_key_is_sent(sent, name):
    assert {key for text in sent[name] for key in json.loads(text)} == set(SHAPES[name].__annotations__)


def test_every_declared_event_type_happens(sent):
    assert {json.loads(text)["type"] for text in sent["event"]} == set(get_args(shapes.EventType))
