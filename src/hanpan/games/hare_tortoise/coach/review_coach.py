"""What a review asks of Hare & Tortoise: a slip's habit, and how a line of a few turns ends."""

from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.ai.features import Projection
from hanpan.games.hare_tortoise.coach.habits import habit_in
from hanpan.games.hare_tortoise.rules.state import Race
from hanpan.kit.coach import Phrase
from hanpan.kit.review_coach import Ending, ReviewCoach

# The solo tables give this or more for a runner that can't finish without starting again.
_NEVER = 99


class RaceReviewCoach(ReviewCoach[Race]):
    habit_in = staticmethod(habit_in)

    def ends_line(self, start: Race, state: Race, turns: int, length: int) -> bool:
        return state.place[start.mover] > 0 or turns >= length

    def ending(self, start: Race, end: Race, turns: int) -> Ending:
        """The figures: the best place still to be had, the lead in turns over the quickest rival, and the turns."""
        seat = start.mover
        if place := end.place[seat]:
            if place == end.players:
                return Ending([_phrase("last")], (-place, -_NEVER, -_NEVER))
            phrase = _phrase("finished" if turns else "finished.now", place=place, count=turns)
            return Ending([phrase], (-place, _NEVER, -turns))
        projection = Projection()
        projection.update(end)
        needed = {other: projection.turns[other] for other in range(end.players) if not end.place[other]}
        own = needed.pop(seat)
        rival = min(needed, key=needed.__getitem__)
        held = {"count": end.carrots[seat], "lettuces": end.lettuces[seat]}
        phrases = [_phrase("racing", turns=turns, square=end.square[seat], **held)]
        finishers = [other for other in range(end.players) if end.place[other] and not start.place[other]]
        phrases += [_phrase("beaten", other=other, place=end.place[other]) for other in finishers]
        if max(own, needed[rival]) < _NEVER:
            phrases.append(_phrase("to_go", own=own, other=rival, theirs=needed[rival]))
        return Ending(phrases, (-end.best_free_place(), needed[rival] - own, -own))


def _phrase(name: str, **params: object) -> Phrase:
    return {"key": f"{GAME_ID}.ending.{name}", "params": params}
