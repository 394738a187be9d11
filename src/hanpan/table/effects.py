"""What each kind of log entry does to a table, the same when it is written and when it is read back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from hanpan.table import entries as e
from hanpan.table import limits, positions
from hanpan.table.context import CommandContext
from hanpan.table.entries import Body, Entry
from hanpan.table.errors import NotNowError
from hanpan.table.seats import Person, Seat, labels, spectator_label
from hanpan.table.table import FormerPlayer, Pause, Table, Turn, Vote

_RECENT_CHAT = 100


def write(table: Table, context: CommandContext, body: Body) -> None:
    """Log what the caller does. Whoever calls this has already made every check but that of the log's length."""
    if table.rev >= limits.MAX_ENTRIES_FOR_CHAT and not table.new_entries:
        _check_length(table, context.caller, body)
    _append(table, Entry(table.rev + 1, context.caller.id, context.now, body))


def write_consequence(table: Table, context: CommandContext, body: Body) -> None:
    """Log what the table itself does, such as a roll or the closing of a vote."""
    _append(table, Entry(table.rev + 1, None, context.now, body))


def rebuild(table_id: str, entries: Sequence[Entry]) -> Table:
    """The table that a whole log describes."""
    first, *later = entries
    if not isinstance(first.body, e.Created):
        raise TypeError("A log begins with the creation of its table.")
    table = Table(table_id, first.body, first.at)
    _event(table, "created", name=first.body.name)
    _tell_of_position(table, first.body)
    if table.settings.rated:
        _event(table, "rated")
    catch_up(table, later)
    return table


def catch_up(table: Table, entries: Iterable[Entry]) -> None:
    """Apply entries that follow the table's last."""
    for entry in entries:
        table.rev, table.updated_at = entry.rev, entry.at
        if entry.actor:
            table.timed_out.discard(entry.actor)
            if (turn := table.current_turn) and table.seats[turn.seat].person == entry.actor:
                turn.idle_since = entry.at
        if type(entry.body) is not e.Moved:
            table.seating_rev = entry.rev
            if entry.actor == table.host or isinstance(entry.body, e.Seated | e.HostChanged | e.HostReturned):
                table.seated_at = entry.at
        _EFFECTS[type(entry.body)](table, entry, entry.body)


def reseated(table: Table, order: Sequence[int]) -> tuple[list[Seat], dict[str, Any]]:
    """The seats in this order, and the options with each seat's own following it, unless they are a position's."""
    following = {option.name for option in table.rules.options if option.per_seat and table.given_setup is None}
    options = {
        name: [value[seat] for seat in order] if name in following else value for name, value in table.options.items()
    }
    return [table.seats[seat] for seat in order], options


def _append(table: Table, entry: Entry) -> None:
    table.new_entries.append(entry)
    catch_up(table, (entry,))


def _check_length(table: Table, person: Person, body: Body) -> None:
    """Only a command's first entry is checked, so that none is left half done. There is always a way to stop."""
    if table.rev >= limits.MAX_ENTRIES and not isinstance(body, e.Stopped | e.Resigned | e.RematchCreated):
        raise NotNowError("table_too_long")
    if isinstance(body, e.Chatted | e.Reacted) or (isinstance(body, e.VoteOpened) and not table.seats_of(person.id)):
        raise NotNowError("talk_is_over")


def _event(table: Table, kind: str, /, **details: Any) -> None:
    table.events.add_table_event(table.rev, {"type": kind, **details})


def _seat_event(table: Table, kind: str, seat: int, /, **details: Any) -> None:
    if name_key := table.seats[seat].name_key:
        details["name_key"] = name_key
    if name_number := table.seats[seat].name_number:
        details["name_number"] = name_number
    _event(table, kind, seat=seat, figure=table.figures[seat], name=table.label(seat), **details)


def _tell_of_position(table: Table, created: e.Created) -> None:
    """Whoever chose a position knows the hidden cards that it names, and so does anyone who has played it."""
    if created.setup is None:
        return
    again = "_again" if created.figures else ""
    _event(table, f"position{again}", name=created.name)
    if not table.rules.has_secrets:
        return
    if known := positions.known_hands(table.rules, len(table.seats), table.options, created.setup):
        numbers = [seat + 1 for seat in known]
        _event(table, f"position_known{again}", name=created.name, numbers=numbers, count=len(known))
    else:
        _event(table, "position_unknown")


def _actors_seat(table: Table, entry: Entry) -> int:
    return table.seats_of(entry.actor)[0]


def _begin_turn(table: Table, at: float) -> None:
    if table.settings.rated and (last := table.current_turn):
        table.longest_turns[last.seat] = max(table.longest_turns[last.seat], at - table.played_at)
    table.played_at = at
    if table.turn is not None:
        table.current_turn = Turn(table.turn, table.stage, at, table.time_control.deadline(at))
        if table.time_control.pauses_for_votes:
            for vote in table.votes.values():
                _pause_clock(table, vote, table.time_control.turn_seconds)


def _pause_clock(table: Table, vote: Vote, seconds_left: float | None) -> None:
    turn = table.current_turn
    if turn and seconds_left and not turn.was_paused:
        turn.pause = Pause(vote.id, vote.opened_at + table.time_control.vote_seconds, seconds_left)
        turn.was_paused = True


def _seated(table: Table, entry: Entry, seated: e.Seated) -> None:
    number, after, why = seated
    before = table.seats[number]
    is_freed = why == "removed" and table.may_be_freed(number)
    if why in ("left", "removed"):
        _seat_event(table, "freed" if is_freed else why, number)
    if why == "removed" and table.started:
        table.former_players[number] = FormerPlayer(table.label(number), entry.rev)
        names = zip(labels(table.seats), table.seats, strict=True)
        table.events.keep_names([name if seat.person else None for name, seat in names])
    if before.is_bots_own and before.bot and before.bot != after.bot:
        table.events.credit_bot(
            {move.rev for move in table.history.moves if move.seat == number and move.bot}, before.bot
        )
    table.seats[number] = after
    if why == "substituted":
        _seat_event(table, why, number, bot=after.bot, instead_of=before.bot)
    elif why not in ("left", "removed") and not after.is_open:
        _seat_event(table, why, number)
    table.freed -= {after.person}
    if is_freed and before.person:
        table.freed.add(before.person)
    elif why == "removed" and before.person and before.person != table.host and not table.seats_of(before.person):
        table.has_removed = True
        table.removed.add(before.person)
        # That is the same player's other device, unless the seat was taken from it by a vote.
        if before.former and not before.by_vote and not table.seats_of(before.former):
            table.removed.add(before.former)
    table.orders.pop(number, None)
    if why == "returned" and table.turn == number:
        _begin_turn(table, entry.at)


def _seats_moved(table: Table, _: Entry, moved: e.SeatsMoved) -> None:
    numbers = table.seats_of(moved.old)
    for number in numbers:
        seat = table.seats[number]
        # A vote leaves the host's role with the device that had the seat, until the seat's own player is back.
        if not moved.by_vote:
            player = seat.former if seat.by_vote else seat.person
            table.host, table.owner = (moved.new if each == player else each for each in (table.host, table.owner))
        code = moved.code or seat.code
        table.seats[number] = replace(seat, person=moved.new, code=code, former=moved.former, by_vote=moved.by_vote)
    for vote in table.votes.values():
        vote.voters = [moved.new if voter == moved.old else voter for voter in vote.voters]
        vote.agreed = {moved.new if voter == moved.old else voter for voter in vote.agreed}
    _seat_event(table, moved.why, numbers[0])


def _wrong_seat_code(table: Table, entry: Entry, _: e.WrongSeatCode) -> None:
    table.wrong_codes.append(entry.at)
    _event(table, "wrong_code")


def _host_changed(table: Table, _: Entry, changed: e.HostChanged) -> None:
    table.host = table.seats[changed.seat].person
    _seat_event(table, "host_changed", changed.seat)


def _host_returned(table: Table, _: Entry, __: e.HostReturned) -> None:
    table.host = table.owner
    if seats := table.seats_of(table.host):
        _seat_event(table, "host_changed", seats[0])
    else:
        _event(table, "host_returned")


def _resigned(table: Table, _: Entry, resigned: e.Resigned) -> None:
    number, bot, forfeit = resigned
    table.seats[number] = replace(table.seats[number], bot=bot)
    table.resigned.append(number)
    if forfeit:
        table.forfeited.add(number)
    table.orders.pop(number, None)
    _seat_event(table, "forfeited" if forfeit else "resigned", number)


def _started(table: Table, entry: Entry, started: e.Started) -> None:
    table.seats, table.options = reseated(table, started.order)
    table.figures = [table.figures[seat] for seat in started.order]
    table.setup = started.setup
    table.first_seats, table.anchors = table.seats[:], started.anchors
    table.history = table.new_history()
    table.history.seq = 1
    table.started = True
    _event(table, "started")
    _begin_turn(table, entry.at)


def _moved(table: Table, entry: Entry, moved: e.Moved) -> None:
    (move, by, bot), turn = moved, table.current_turn
    stood_in, timed_out = None, by in e.AFTER_TIME_OUT
    if turn and by in ("bot", "clock"):
        seat = table.seats[turn.seat]
        # An entry that names no bot was chosen by the one that was due.
        bot = bot or seat.bot or table.time_control.stand_in
        stood_in = bot if seat.person or bot != seat.bot else None
    if turn and timed_out and turn.timed_out != by and (person := table.seats[turn.seat].person):
        turn.timed_out = by
        table.timed_out.add(person)
        _seat_event(table, "timed_out" if by == "clock" else "timed_out_draft", turn.seat)
    table.events.add_game_events(entry.rev, table.history.play(entry.rev, move, by, bot).events, stood_in, timed_out)
    stage = table.stage
    if table.orders:
        table.orders = {seat: order for seat, order in table.orders.items() if order.stage == stage}
        # A draft is for the position that its player was looking at.
        own = turn and table.orders.get(turn.seat)
        if turn and own and own.draft and (by != "draft" or table.turn != turn.seat):
            del table.orders[turn.seat]
    # Someone who plays alone is always to move, so there the clock times each move.
    if turn is None or (turn.seat, turn.stage) != (table.turn, stage) or len(table.seats) == 1:
        _begin_turn(table, entry.at)


def _undone(table: Table, entry: Entry, undone: e.Undone) -> None:
    seats = {move.seat for move in table.history.moves if move.rev >= undone.from_rev and move.seat is not None}
    decision = table.history.take_back(undone.from_rev)
    assert decision.seat is not None
    table.events.take_back(undone.from_rev)
    table.orders = {
        seat: order
        for seat, order in table.orders.items()
        if seat != decision.seat and order.stage == table.stage and not order.draft
    }
    _seat_event(table, "undone", decision.seat, from_rev=undone.from_rev, move=decision.move, seats=sorted(seats))
    _begin_turn(table, entry.at)


def _stopped(table: Table, entry: Entry, stopped: e.Stopped) -> None:
    table.stopped, table.played_at = stopped.why, entry.at
    table.history.seq += 1
    _event(table, stopped.why)


def _rematch_created(table: Table, entry: Entry, rematch: e.RematchCreated) -> None:
    table.rematch = rematch.table
    _seat_event(table, "rematch", _actors_seat(table, entry), table=rematch.table)


def _vote_opened(table: Table, entry: Entry, opened: e.VoteOpened) -> None:
    kind, seat, holder, name, from_rev, move, voters, holder_connected, seconds_left = opened
    name = name or table.label(seat if kind == "undo" else _actors_seat(table, entry))
    asker = Person(str(entry.actor), name)
    voters = [person for person in table.players if person not in (asker.id, holder)] if voters is None else [*voters]
    vote = Vote(entry.rev, kind, asker, seat, holder, holder_connected, voters, entry.at, from_rev, move)
    table.votes[vote.id] = vote
    _pause_clock(table, vote, seconds_left)
    _event(table, f"asked_{kind}", name=name, seat=seat, about=table.label(seat))


def _vote_agreed(table: Table, entry: Entry, agreed: e.VoteAgreed) -> None:
    table.votes[agreed.vote].agreed.add(str(entry.actor))
    _seat_event(table, "agreed", _actors_seat(table, entry))


def _vote_closed(table: Table, entry: Entry, closed: e.VoteClosed) -> None:
    vote, turn = table.votes.pop(closed.vote), table.current_turn
    if turn and turn.pause and turn.pause.vote == vote.id:
        turn.deadline, turn.pause = entry.at + turn.pause.seconds_left, None
    if closed.why == "declined":
        _seat_event(table, closed.why, _actors_seat(table, entry))
    elif closed.why != "carried":
        _event(table, closed.why, name=vote.asker.name, about=table.label(vote.seat))


def _chatted(table: Table, entry: Entry, said: e.Chatted | e.Reacted) -> None:
    table.recent_chat = [*table.recent_chat[-_RECENT_CHAT:], entry]
    kind, what = (
        ("chat", {"text": said.text}) if isinstance(said, e.Chatted) else ("reacted", {"reaction": said.reaction})
    )
    if said.seat is None:
        _event(table, kind, seat=None, name=spectator_label(said.name or "", table.seats), **what)
    else:
        _seat_event(table, kind, said.seat, **what)


def _hints_set(table: Table, _: Entry, setting: e.HintsSet) -> None:
    number, allowed = setting
    table.seats[number] = replace(table.seats[number], hints=allowed)
    # An open seat has no name to tell of, and whoever comes can see which seats have hints.
    if not table.seats[number].is_open:
        _seat_event(table, "hints_on" if allowed else "hints_off", number)


def _hint_used(table: Table, _: Entry, used: e.HintUsed) -> None:
    table.hinted_seq = table.history.seq
    table.hints_used[used.seat] += 1
    _seat_event(table, "hinted", used.seat)


def _only_moves_set(table: Table, _: Entry, setting: e.OnlyMovesSet) -> None:
    table.seats[setting.seat] = replace(table.seats[setting.seat], auto_only_moves=setting.automatic)


def _erased(table: Table, _: Entry, erased: e.Erased) -> None:
    table.erased.add(erased.person)
    for number in table.seats_of(erased.person):
        # The code of a seat that a vote gave is its first player's.
        if not table.seats[number].by_vote:
            table.seats[number] = replace(table.seats[number], code=None)


_EFFECTS: dict[type[Body], Callable[[Table, Entry, Any], None]] = {
    e.Seated: _seated,
    e.SeatsMoved: _seats_moved,
    e.WrongSeatCode: _wrong_seat_code,
    e.HostChanged: _host_changed,
    e.HostReturned: _host_returned,
    e.Resigned: _resigned,
    e.Started: _started,
    e.Moved: _moved,
    e.Undone: _undone,
    e.Stopped: _stopped,
    e.RematchCreated: _rematch_created,
    e.VoteOpened: _vote_opened,
    e.VoteAgreed: _vote_agreed,
    e.VoteClosed: _vote_closed,
    e.Chatted: _chatted,
    e.Reacted: _chatted,
    e.HintsSet: _hints_set,
    e.HintUsed: _hint_used,
    e.OnlyMovesSet: _only_moves_set,
    e.Erased: _erased,
}
