"""What needs the table's consent: an undo, a lost seat given back, a bot for an absent player.

A vote's voters are fixed when it is asked, and each must agree. For an undo they are all the other players. The other
two can't wait for the absent, so the time control says who has a say, and whether a stand-in needs every answer.
"""

from collections.abc import Sequence, Set

from hanpan.table import commands, seating
from hanpan.table.context import CommandContext
from hanpan.table.effects import write, write_consequence
from hanpan.table.entries import SeatsMoved, Undone, VoteAgreed, VoteClosed, VoteEnding, VoteKind, VoteOpened
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.history import PlayedMove
from hanpan.table.table import Table, Vote
from hanpan.table.time_control import OBJECTION_SECONDS
from hanpan.table.undo import undo_point

_MAX_OPEN_CLAIMS = 6


def why_no_undo(table: Table, person: str, held: Sequence[int]) -> str | None:
    """The code of the reason why the player who has these seats can't ask for an undo now."""
    if table.votes and _is_open(table, "undo", person):
        return "undo_asked"
    decision = undo_point(table, held)
    return decision if isinstance(decision, str) else None


def ask_undo(table: Table, command: commands.AskUndo, context: CommandContext) -> None:
    person = context.caller.id
    table.require_seats(context.caller)
    if _is_open(table, "undo", person):
        return
    if command.seq != table.history.seq:
        raise NotNowError("stale_seq", seq=table.history.seq)
    decision = undo_point(table, table.seats_of(person))
    if not isinstance(decision, PlayedMove):
        raise NotNowError(decision)
    assert decision.seat is not None
    if voters := [other for other in table.players if other != person]:
        _open(table, VoteOpened("undo", decision.seat, person, None, decision.rev, decision.move, voters), context)
    else:
        write(table, context, Undone(decision.rev))


def ask_claim(table: Table, command: commands.AskClaim, context: CommandContext) -> None:
    me = context.caller
    table.require_status("waiting", "playing")
    table.require_not_removed(me)
    if table.seats_of(me.id):
        raise NotNowError("already_seated")
    holder = _holder(table, command.seat)
    if refusal := _why_no_claim(table, holder, context.connected, context.now):
        raise NotNowError(refusal)
    if _is_open(table, "claim", me.id):
        return
    if sum(vote.kind == "claim" for vote in table.votes.values()) >= _MAX_OPEN_CLAIMS:
        raise NotNowError("too_many_votes")
    voters = _with_say(table, [*table.players, holder], context.connected, context.now)
    _open(table, VoteOpened("claim", command.seat, holder, me.name, voters=voters), context)


def claimable(table: Table, connected: Set[str], now: float) -> list[int]:
    """The seats that someone without one may ask the table for."""
    holders = () if table.status == "over" else enumerate(seat.person for seat in table.seats)
    return [number for number, holder in holders if holder and not _why_no_claim(table, holder, connected, now)]


def _why_no_claim(table: Table, holder: str, connected: Set[str], now: float) -> str | None:
    # The voters are the holder's opponents, and one of them may be the asker.
    if table.rules.has_secrets:
        return "claim_shows_cards"
    if table.settings.rated and table.started:
        return "rated_no_claim"
    if table.time_control.has_time_left(table.activity(holder, connected, now)):
        return "claim_before_time" if table.time_control.turn_seconds else "claim_before_week"
    return None if _with_say(table, [*table.players, holder], connected, now) else "nobody_to_ask"


def ask_stand_in(table: Table, command: commands.AskStandIn, context: CommandContext) -> None:
    seat, held = command.seat, table.require_seats(context.caller)
    table.require_status("playing")
    holder = _holder(table, seat)
    if table.seats[seat].bot or any(vote.kind == "replace" and vote.seat == seat for vote in table.votes.values()):
        return
    activity = table.activity(holder, context.connected, context.now)
    if seat not in held and not table.time_control.is_absent(activity):
        has_time = "player_has_time" if table.time_control.turn_seconds else "player_has_week"
        reason = has_time if table.time_control.has_time_left(activity) else "player_is_here"
        raise NotNowError(reason, name=table.label(seat))
    others = [person for person in table.players if person not in (holder, context.caller.id)]
    voters = _with_say(table, others, context.connected, context.now)
    if seat in held or not (voters or activity.connected):
        seating.seat_stand_in(table, seat, context)
    else:
        _open(table, VoteOpened("replace", seat, holder, voters=voters), context)


def absent_seats(table: Table, connected: Set[str], now: float) -> list[int]:
    """The seats that a player may ask a stand-in for."""
    holders = enumerate(seat.player for seat in table.seats)
    is_absent = table.time_control.is_absent
    return [number for number, holder in holders if holder and is_absent(table.activity(holder, connected, now))]


def _open(table: Table, question: VoteOpened, context: CommandContext) -> None:
    deadline = table.deadline if table.time_control.pauses_for_votes else None
    left = deadline - context.now if deadline is not None and deadline > context.now else None
    write(table, context, question._replace(holder_connected=question.holder in context.connected, seconds_left=left))


def answer(table: Table, command: commands.AnswerVote, context: CommandContext) -> None:
    person, vote = context.caller.id, table.votes.get(command.vote)
    if vote is None:
        raise NotNowError("vote_closed")
    if person == vote.asker.id:
        if not command.agree:
            write(table, context, VoteClosed(vote.id, "withdrew"))
    elif can_answer(vote, person):
        write(table, context, VoteAgreed(vote.id) if command.agree else VoteClosed(vote.id, "declined"))
    elif person not in vote.agreed:
        raise NotAllowedError("not_your_vote")


def can_answer(vote: Vote, person: str | None) -> bool:
    return person not in (vote.asker.id, *vote.agreed) and person in (*vote.voters, vote.holder)


def waiting_for(vote: Vote, now: float) -> list[str]:
    """The people whose word is still needed. The seat's own player can settle it alone."""
    if vote.holder in vote.agreed:
        return []
    may_object = bool(seconds_to_object(vote, now))
    return [person for person in vote.voters if person not in vote.agreed] + [vote.holder] * may_object


def seconds_to_object(vote: Vote, now: float) -> float | None:
    """How long a stand-in still waits for a player who was connected when it was asked for."""
    if vote.kind != "replace" or not vote.holder_connected:
        return None
    return max(OBJECTION_SECONDS - (now - vote.opened_at), 0)


def seconds_left(table: Table, vote: Vote, now: float) -> float:
    """Until the vote expires. The computer's clock may have been set either way."""
    return max(table.time_control.vote_seconds - abs(table.waited(vote.opened_at, now)), 0)


def answer_due(table: Table, person: str | None) -> float | None:
    """When the first of the votes that this person can answer expires."""
    opened = min((vote.opened_at for vote in table.votes.values() if can_answer(vote, person)), default=None)
    return None if opened is None else opened + table.time_control.vote_seconds + table.down_seconds(opened)


def settle(table: Table, context: CommandContext) -> None:
    """Carry out what has been agreed to, and drop what events have overtaken."""
    for vote in list(table.votes.values()):
        if why := _why_it_lapses(table, vote, context):
            write_consequence(table, context, VoteClosed(vote.id, why))
        elif not waiting_for(vote, context.now) or not seconds_left(table, vote, context.now):
            write_consequence(table, context, VoteClosed(vote.id, "carried"))
            _carry_out(table, vote, context)
            # That may have decided a vote that was looked at before this one.
            settle(table, context)
            return


def _with_say(table: Table, people: list[str], connected: Set[str], now: float) -> list[str]:
    has_say = table.time_control.has_say
    return [person for person in dict.fromkeys(people) if has_say(table.activity(person, connected, now))]


def _carry_out(table: Table, vote: Vote, context: CommandContext) -> None:
    if vote.from_rev is not None:
        write_consequence(table, context, Undone(vote.from_rev))
    elif vote.kind == "replace":
        seating.seat_stand_in(table, vote.seat, context)
    else:
        seat = table.seats[vote.seat]
        owner = seat.former if seat.by_vote else vote.holder
        claimed = SeatsMoved(vote.holder, vote.asker.id, "claimed", former=owner, by_vote=True)
        write_consequence(table, context, claimed)
        seating.dismiss_stand_ins(table, table.seats_of(vote.asker.id), context._replace(person=vote.asker))


def _why_it_lapses(table: Table, vote: Vote, context: CommandContext) -> VoteEnding | None:
    if table.status == "over" or table.seats[vote.seat].person != vote.holder:
        return "lapsed"
    needs_every_answer = vote.kind != "replace" or table.time_control.stand_in_needs_every_answer
    if needs_every_answer and not seconds_left(table, vote, context.now):
        return "expired"
    if any(voter != vote.holder and voter not in table.players for voter in vote.voters if voter not in vote.agreed):
        return "voter_left"
    moved = [move.seat for move in table.history.moves if move.rev > vote.id and move.by in ("person", "order")]
    if vote.kind == "undo":
        decision = undo_point(table, table.seats_of(vote.asker.id))
        is_same = isinstance(decision, PlayedMove) and decision.rev == vote.from_rev
        return "played_on" if moved else None if is_same else "lapsed"
    if vote.kind == "replace" and table.seats[vote.seat].bot:
        return "lapsed"
    if vote.kind == "claim" and (table.seats_of(vote.asker.id) or table.rules.has_secrets):
        return "lapsed"
    if vote.holder in vote.agreed:
        return None
    holder, control = table.activity(vote.holder, context.connected, context.now), table.time_control
    has_come = holder.connected and not vote.holder_connected
    is_here = not control.is_absent(holder) if vote.kind == "replace" else control.has_time_left(holder)
    return "player_back" if has_come or is_here or vote.seat in moved else None


def _holder(table: Table, seat: int) -> str:
    if person := table.seat_at(seat).person:
        return person
    raise NotNowError("nobody_in_seat")


def _is_open(table: Table, kind: VoteKind, asker: str) -> bool:
    return any(vote.kind == kind and vote.asker.id == asker for vote in table.votes.values())
