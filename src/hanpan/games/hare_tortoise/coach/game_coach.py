"""The coach of Hare & Tortoise: the words for hints, reviews and puzzles. Here a turn is always one move."""

from collections.abc import Sequence
from pathlib import Path

from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.coach import forced_wins
from hanpan.games.hare_tortoise.coach.drawbacks import drawbacks
from hanpan.games.hare_tortoise.coach.forecast import Forecast
from hanpan.games.hare_tortoise.coach.outcome import odds, outcome
from hanpan.games.hare_tortoise.coach.reasons import reasons
from hanpan.games.hare_tortoise.coach.threats import threats
from hanpan.games.hare_tortoise.presentation.notation import WORDS
from hanpan.games.hare_tortoise.presentation.view import BOARD
from hanpan.games.hare_tortoise.rules.codes import move_kind
from hanpan.games.hare_tortoise.rules.state import MOVING, Race
from hanpan.kit.coach import Coach, Phrase


class RaceCoach(Coach[Race, Forecast]):
    puzzles = Path(__file__).with_name("puzzles.jsonl")
    outcome = staticmethod(outcome)
    reasons = staticmethod(reasons)
    drawbacks = staticmethod(drawbacks)
    odds = staticmethod(odds)
    threats = staticmethod(threats)

    def forecast(self, known: Race, turn: Sequence[int]) -> Forecast:
        return Forecast(known, turn[0])

    def steps(self, known: Race, turn: Sequence[int]) -> list[Phrase]:
        after = known.after_move(turn[0])
        name: str = WORDS[move_kind(turn[0])]
        square = after.square[known.mover]
        params = {"square": square} if name in ("go", "back") else {}
        if name == "go":
            name = BOARD[square].kind
        elif name == "home" and known.stones:
            name, params = "stone", {"place": after.place[known.mover]}
        return [{"key": f"{GAME_ID}.step.{name}", "params": params}]

    def makes_a_puzzle(self, known: Race) -> bool:
        """Finishing first when one can is no puzzle."""
        return known.phase == MOVING and not forced_wins.can_win(known)

    def proof(self, known: Race, turn: Sequence[int]) -> Phrase | None:
        turns = forced_wins.turns_to_forced_win(known, turn[0])
        return {"key": f"{GAME_ID}.proof", "params": {"count": turns}} if turns else None
