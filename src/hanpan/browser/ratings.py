"""Ratings in the browser. The page keeps the results, and has the rated ones worked through in their order."""

from hanpan.table.results import INITIAL, GameResult, Rating, RatingInfo


def rate(results: list[GameResult], before: RatingInfo | None) -> list[GameResult]:
    """These rated results of one game with the guest's ratings filled in, from their rating `before` the first."""
    # It imports openskill, which the page fetches for this call.
    from hanpan.table.rating import updated

    current = Rating(before["value"], before["deviation"], before["games"]) if before else INITIAL
    for result in results:
        seats = result["seats"]
        ratings = [Rating(seat["before"]["value"]) if seat["bot"] and seat["before"] else current for seat in seats]
        for seat, old, new in zip(seats, ratings, updated(ratings, [seat["place"] for seat in seats]), strict=True):
            if seat["is_mine"]:
                seat["before"], seat["after"], current = old.info(), new.info(), new
    return results
