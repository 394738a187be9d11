"""What a review asks of Hare & Tortoise: a slip's habit, and how a line of a few turns ends."""

from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.coach.clear_track import NEVER, turns_to_home
from hanpan.games.hare_tortoise.coach.habits import habit_in
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.state import Race
from hanpan.kit.coach import Phrase
from hanpan.kit.review_coach import Ending, ReviewCoach


class RaceReviewCoach(ReviewCoach[Race]):
    habit_in = staticmethod(habit_in)

    def ends_line(self, start: Race, state: Race, turns: int, length: int) -> bool:
        return state.place[start.mover] > 0 or turns >= length

    def ending(self, start: Race, end: Race, turns: int) -> Ending:
        """The figures: the best place still to be had, the lead in turns over the quickest rival, and the turns."""
        seat = start.mover
        if place := end.place[seat]:
            if place == end.players:
                own = turns_to_home(end, seat, place - 1)
                short = [_phrase("short", count=own)] if own < NEVER else []
                return Ending([_phrase("last"), *short], (-place, -NEVER, -own))
            phrase = _phrase("finished" if turns else "finished.now", place=place, count=turns)
            return Ending([phrase], (-place, NEVER, -turns))
        needed = {other: _turns_needed(end, other) for other in range(end.players) if not end.place[other]}
        own = needed.pop(seat)
        rival = min(needed, key=needed.__getitem__)
        held = {"count": end.carrots[seat], "lettuces": end.lettuces[seat]}
        phrases = [_phrase("racing", turns=turns, square=end.square[seat], **held)]
        finishers = [other for other in range(end.players) if end.place[other] and not start.place[other]]
        phrases += [_phrase("beaten", other=other, place=end.place[other]) for other in finishers]
        if max(own, needed[rival]) < NEVER:
            phrases.append(_phrase("to_go", own=own, other=rival, theirs=needed[rival]))
        return Ending(phrases, (-end.best_free_place(), needed[rival] - own, -own))


def _turns_needed(race: Race, seat: int) -> int:
    """On a clear track, with the pay-out that is due as the ranks stand. The runner to move has had its own."""
    payout = 0 if seat == race.mover else board.payout(race.square[seat], race.rank(seat))
    return turns_to_home(race, seat, race.best_free_place(), payout)


def _phrase(name: str, **params: object) -> Phrase:
    return {"key": f"{GAME_ID}.ending.{name}", "params": params}
