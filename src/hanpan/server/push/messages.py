"""A notification's words, in its subscriber's language. They are made of names, places and the clock alone."""

import hashlib
from typing import NamedTuple, get_args

import orjson

from hanpan.locales import say
from hanpan.store.outbox import Delivery
from hanpan.table.entries import VoteKind
from hanpan.table.seats import ERASED_NAME, labels
from hanpan.table.time_control import DAY

_MIN_TTL_SECONDS = 60
_MAX_TTL_SECONDS = 7 * DAY
# The longest that a service takes.
_TOPIC_LENGTH = 32


class Message(NamedTuple):
    """What web/src/service-worker/notifications.ts is given, and how a service should keep it for an offline device.

    It keeps it for `ttl` seconds, or until there is another of its `topic`.
    """

    payload: bytes
    ttl: int
    topic: str


def message(delivery: Delivery, now: float) -> Message:
    scene, language = delivery.scene, delivery.subscription.language
    named = zip(labels(scene.seats, language), scene.seats, strict=True)
    others = [name for name, seat in named if name and seat.person != delivery.person_id]
    payload = {
        "title": say(*_title(delivery, now), language),
        "body": say("push.with" if others else "push.alone", {"game": scene.game, "names": others}, language),
        "path": f"t/{delivery.table_id}",
        "language": language,
        "timestamp": round(now * 1000),
    }
    ttl = min(max(_lifetime(delivery, now), _MIN_TTL_SECONDS), _MAX_TTL_SECONDS)
    # The service reads the topic. A table's id is its invitation, and one topic for all would show who plays together.
    topic = hashlib.sha256(f"{delivery.table_id} {delivery.credential}".encode()).hexdigest()[:_TOPIC_LENGTH]
    return Message(orjson.dumps(payload), round(ttl), topic)


def _lifetime(delivery: Delivery, now: float) -> float:
    """For how long the message can still be true."""
    scene = delivery.scene
    if delivery.kind in ("turn", "reminder"):
        return _MAX_TTL_SECONDS if scene.deadline is None else scene.deadline - now
    if delivery.kind in ("replaced", "forfeited"):
        return _MAX_TTL_SECONDS
    if delivery.kind in get_args(VoteKind):
        due = zip(scene.seats, scene.answers_due, strict=True)
        return max((at - now for seat, at in due if at and seat.person == delivery.person_id), default=0)
    return DAY


def _title(delivery: Delivery, now: float) -> tuple[str, dict[str, object]]:
    scene, kind, seat = delivery.scene, delivery.kind, delivery.seat
    own = [number for number, each in enumerate(scene.seats) if each.person == delivery.person_id]
    about = {"name": None if seat is None else labels(scene.seats, delivery.subscription.language)[seat]}
    if kind == "reminder":
        minutes = max(round(((scene.deadline or now) - now) / 60), 1)
        unit, count = ("minutes", minutes) if minutes < 120 else ("hours", round(minutes / 60))
        return f"push.reminder.{unit}", {"count": count}
    if kind == "turn" and len(own) > 1:
        return "push.turn.shared", {**about}
    if kind == "over" and len(own) == 1 and (place := scene.places[own[0]]):
        return "push.over.won" if place == 1 else "push.over.placed", {"place": place}
    if kind == "invited":
        return "push.invited", {"name": scene.creator or ERASED_NAME}
    if kind in ("claim", "replace") and seat in own:
        return f"push.{kind}.mine", {}
    return f"push.{kind}", {**about}
