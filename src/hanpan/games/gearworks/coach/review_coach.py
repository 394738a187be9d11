"""What a review asks of Gearworks: a slip's habit, and how a line to the end of the round ends."""

from hanpan.games.gearworks import GAME_ID
from hanpan.games.gearworks.coach.habits import habit_in
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.rival import rival_score
from hanpan.games.gearworks.rules.scoring import built_with_both_parts, built_with_one_part, score
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import OVER, PLAYING
from hanpan.kit.coach import Phrase
from hanpan.kit.review_coach import Ending, ReviewCoach


class GearworksReviewCoach(ReviewCoach[GearworksState]):
    habit_in = staticmethod(habit_in)
    line_lengths = (1,)  # In rounds.

    def ends_line(self, start: GearworksState, state: GearworksState, turns: int, length: int) -> bool:
        return state.round >= start.round + length and state.phase == PLAYING

    def ending(self, start: GearworksState, end: GearworksState, turns: int) -> Ending:
        """The figures: the place at the game's end, the lead in points, and before the end what is still in hand."""
        seat = start.mover
        me = end.seats[seat]
        others = {other: score(player) for other, player in enumerate(end.seats) if other != seat}
        rival = max(others, key=others.__getitem__, default=None)
        lead = score(me) - (rival_score(end) if rival is None else others[rival])
        gap = "ahead" if lead > 0 else "behind" if lead else "level"
        params = {"count": score(me), "gap": abs(lead)}
        phrases = [
            _phrase("parts", count=_parts_scored(me) - _parts_scored(start.seats[seat])),
            _phrase(f"{gap}.solo", **params) if rival is None else _phrase(gap, other=rival, **params),
        ]
        if end.phase != OVER:
            phrases.append(_phrase("in_hand", cards=me.hand_size, plans=me.contraption_count))
            return Ending(phrases, (0, lead, me.hand_size, me.contraption_count))
        place = end.standings()[seat]
        last = _phrase("place", place=place) if others else _phrase("won" if place == 1 else "lost")
        return Ending([*phrases, last], (-place, lead, 0, 0))


def _parts_scored(player: Player) -> int:
    return 2 * built_with_both_parts(player) + built_with_one_part(player) + player.loose_count


def _phrase(name: str, **params: object) -> Phrase:
    return {"key": f"{GAME_ID}.ending.{name}", "params": params}
