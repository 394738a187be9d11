"""What a review remarks on when the game is over."""

from collections.abc import Iterator, Sequence

from hanpan.games.gearworks import GAME_ID
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import PLAYING
from hanpan.kit.coach import Phrase


def unscrapped_cards(states: Sequence[GearworksState], end: GearworksState) -> Iterator[tuple[int, Phrase]]:
    """Cards in hand score nothing, and each two of them would have been a spark at the player's last pass."""
    last_passes = {
        state.turn: index for index, state in enumerate(states) if state.turn >= 0 and state.phase == PLAYING
    }
    for seat, index in last_passes.items():
        player = end.seats[seat]
        if gain := min(player.hand_size // 2, MAX_SPARKS - player.sparks):
            yield index, {"key": f"{GAME_ID}.remark.unscrapped", "params": {"cards": player.hand_size, "count": gain}}
