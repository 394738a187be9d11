"""Games by days: being offline costs nobody anything, and a player who has vanished stops nobody."""

import pytest

import hanpan
from hanpan.table import codec
from hanpan.table.commands import (
    AnswerVote,
    AskClaim,
    AskStandIn,
    AskUndo,
    AssignSeat,
    Chat,
    End,
    Erase,
    Join,
    Leave,
    PlayPending,
    Rematch,
    ReplaceAbsentHost,
    Return,
    SetOnlyMoves,
    Start,
)
from hanpan.table.effects import rebuild
from hanpan.table.time_control import DAY, OBJECTION_SECONDS, ByDays, Live
from tests.table.fixture import ANN, BEN, CHO, DAN, GEARWORKS, RACE, TableFixture, about_to_build

WEEK = 7 * DAY
each_limit = pytest.mark.parametrize("limit", [DAY, 3 * DAY, WEEK, None])


def by_days(seats=(ANN, BEN), limit=None, game=RACE, **more):
    """It has started, unless a seat is open, and everyone has closed the page."""
    game = TableFixture(game, seats, start=False, by_days=True, turn_seconds=limit, auto_forced=True, **more)
    game.connected = set()
    return game


class TestSettingUp:
    def test_a_turn_is_at_least_a_day(self):
        with pytest.raises(hanpan.HanpanError, match="at least 86400"):
            by_days(limit=DAY - 1)

    @each_limit
    def test_the_last_friend_to_sit_down_starts_it_with_nobody_else_there(self, limit):
        game = by_days([ANN, "open", "greedy", "open"], limit)
        game.do(BEN, Join())
        game.now += 2 * WEEK
        assert game.table.status == "waiting"
        game.do(CHO, Join())
        assert (game.table.status, game.seen_by(ANN)["seconds_left"]) == ("playing", limit)

    def test_the_host_starts_it_after_giving_the_last_seat_to_a_bot(self):
        game = by_days([ANN, BEN, "open"])
        game.do(ANN, AssignSeat(2, "greedy"))
        game.do(ANN, Start())
        assert game.table.status == "playing"

    def test_a_program_that_names_only_a_days_clock_still_starts_its_table_itself(self):
        assert TableFixture(RACE, [ANN, BEN], start=False, turn_seconds=DAY).table.status == "waiting"

    @each_limit
    def test_a_rematch_keeps_the_pace_and_starts_without_whoever_offered_it(self, limit):
        game = by_days(limit=limit)
        game.do(ANN, End())
        game.go_to(game.do(ANN, Rematch("next")).rematch)
        game.restart()
        game.do(BEN, Join())
        assert (game.table.status, game.table.time_control) == ("playing", ByDays(limit))

    @pytest.mark.parametrize(("seconds", "control"), [(None, Live), (600, Live), (DAY, ByDays)])
    def test_a_table_stored_without_a_pace_has_the_one_that_its_clock_gave_it(self, seconds, control):
        names = codec.Names()
        created = codec.encode(TableFixture(RACE, [ANN, BEN], turn_seconds=seconds).log[0], names)
        assert "by_days" not in created.data["settings"]
        assert rebuild("old", [codec.decode(created, names)]).time_control == control(seconds)


class TestBeingOffline:
    @each_limit
    def test_it_costs_neither_the_seat_nor_the_hosting(self, limit):
        game = by_days(limit=limit)
        game.connected = {BEN.id}
        assert game.wait((limit or WEEK) - 1) == []
        assert game.seen_by(BEN)["absent"] == game.seen_by(DAN)["claimable"] == []
        assert game.refused(BEN, AskStandIn(0)) == ("player_has_time" if limit else "player_has_week")
        assert game.refused(DAN, AskClaim(0)) == ("claim_before_time" if limit else "claim_before_week")
        assert not game.do(None, ReplaceAbsentHost()).changed

    def test_nobody_is_absent_for_the_time_that_another_takes(self):
        game = by_days()
        game.play(ANN, "go 4")
        game.connected = {BEN.id}
        game.wait(10 * WEEK)
        assert game.seen_by(BEN)["absent"] == [1]
        assert not game.do(None, ReplaceAbsentHost()).changed

    @each_limit
    def test_a_host_with_no_turn_to_miss_stays_the_host(self, limit):
        game = by_days([ANN, BEN, "open"], limit)
        game.do(ANN, Leave())
        game.connected = {BEN.id}
        for friend in CHO, DAN, None:
            game.now += WEEK - 1 if friend else 2 * WEEK
            assert not game.do(None, ReplaceAbsentHost()).changed
            if friend:
                game.do(friend, Join())
        assert (game.table.status, game.table.host) == ("playing", ANN.id)

    def test_one_who_lets_the_start_wait_a_week_lends_the_role_until_they_are_back(self):
        game = by_days([ANN, BEN, "open"], DAY)
        game.connected = {BEN.id}
        game.now += WEEK - 1
        game.do(BEN, Chat("Shall we start?"))
        game.now += 1
        game.do(None, ReplaceAbsentHost())
        game.do(BEN, AssignSeat(2, "greedy"))
        game.do(BEN, Start())
        game.connected = {ANN.id}
        game.play(ANN, "go 4")
        assert game.table.host == ANN.id

    def test_a_deleted_host_loses_it(self):
        game = by_days([ANN, BEN, "open"])
        game.do(ANN, Erase())
        game.connected = {BEN.id}
        game.do(None, ReplaceAbsentHost())
        assert game.table.host == BEN.id

    @each_limit
    def test_an_undo_waits_a_whole_turn_for_an_answer_and_moves_no_deadline(self, limit):
        game = by_days([ANN, BEN, CHO], limit)
        game.play(ANN, "go 4")
        deadline = game.table.deadline
        game.do(ANN, AskUndo(game.seq))
        game.do(BEN, AnswerVote(*game.table.votes, True))
        game.wait((limit or WEEK) - 1)
        assert (game.seen_by(ANN)["votes"][0]["waiting_for"], game.table.deadline) == ([2], deadline)
        game.wait(1)
        assert ("expired" in game.table_events(), game.moves()[0]) == (True, "go 4")


class TestVanishing:
    def test_when_the_days_run_out_a_bot_plays_one_turn_and_the_seat_stays_its_players(self):
        game = by_days(limit=3 * DAY)
        assert set(game.wait(3 * DAY)) == {"clock"}
        assert (game.table.turn, game.table.seats[0].player, game.seen_by(BEN)["absent"]) == (1, ANN.id, [0])
        game.do(ANN, Chat("Sorry!"))
        assert game.seen_by(BEN)["absent"] == []

    def test_with_no_limit_a_bot_may_stand_in_after_a_week_until_the_player_is_back(self):
        game = by_days()
        assert game.wait(WEEK) == []
        game.restart()
        game.do(BEN, AskStandIn(0))
        assert game.play_pending()
        game.do(ANN, Return())
        assert (game.table.turn, game.table.seats[0].player) == (1, ANN.id)

    def test_a_page_that_was_left_open_does_not_hold_the_game_up(self):
        game = by_days()
        game.connected = {ANN.id}
        game.wait(WEEK)
        game.do(BEN, AskStandIn(0))
        assert (game.wait(OBJECTION_SECONDS - 1), game.wait(1)[0]) == ([], "bot")

    def test_nor_does_a_second_player_who_has_vanished(self):
        game = by_days([ANN, BEN, CHO])
        game.wait(WEEK)
        game.do(CHO, AskStandIn(0))
        assert (game.wait(WEEK - 1), game.wait(1)[0]) == ([], "bot")
        game.wait(WEEK)
        game.do(CHO, AskStandIn(1))
        assert (game.play_pending()[0], game.table.turn, game.table.host) == ("bot", 2, CHO.id)

    @pytest.mark.parametrize("saved_by", ["a refusal", "a visit"])
    def test_that_vote_is_carried_only_if_nobody_speaks_up(self, saved_by):
        game = by_days([ANN, BEN, CHO])
        game.wait(WEEK)
        game.do(CHO, AskStandIn(0))
        if saved_by == "a refusal":
            game.do(BEN, AnswerVote(*game.table.votes, False))
        else:
            game.connected = {ANN.id}
        assert (game.wait(WEEK), game.table.votes, game.table.seats[0].bot) == ([], {}, None)


class TestOnlyMoves:
    @staticmethod
    def at_building(plans, automatic):
        """Ann has won the parts of columns A and B."""
        setup = about_to_build()
        setup["players"][0]["plans"] = plans
        game = TableFixture(GEARWORKS, [ANN, BEN], setup=setup, turn_seconds=DAY, auto_forced=True)
        game.do(ANN, SetOnlyMoves(0, automatic))
        game.restart()
        game.play(ANN, "pass")
        game.play(BEN, "pass")
        return game

    def test_having_nothing_to_build_stays_secret_unless_its_player_chooses_speed(self):
        assert self.at_building(["C+3"], automatic=False).play_pending() == []
        game = self.at_building(["C+3"], automatic=True)
        assert [game.seen_by(person)["automatic"] for person in (ANN, BEN)] == [True, False]
        assert game.play_pending()[0] == "automatic"

    def test_a_real_choice_is_left_to_its_player(self):
        game = self.at_building(["A+3"], automatic=True)
        assert (game.play_pending(), game.seen_by(ANN)["automatic"]) == ([], False)

    def test_the_others_are_shown_what_they_would_be_if_the_player_had_moved_at_once(self):
        automatic, by_hand = self.at_building(["C+3"], automatic=True), self.at_building(["C+3"], automatic=False)
        by_hand.play(ANN, "done")
        pending = automatic.service.pending_move(automatic.now)
        automatic.do(None, PlayPending(pending, pending.move))
        seen = []
        for game in automatic, by_hand:
            game.play_pending()
            table = game.seen_by(BEN)
            seen.append({**table, "rev": 0, "seat_code": 0, "events": [{**each, "rev": 0} for each in table["events"]]})
        assert seen[0] == seen[1]

    def test_it_is_only_for_ones_own_seat_and_asking_twice_changes_nothing(self):
        game = by_days(game=GEARWORKS)
        assert game.refused(BEN, SetOnlyMoves(0, True)) == "not_your_seat"
        assert [game.do(ANN, SetOnlyMoves(0, on)).changed for on in (True, True, False)] == [True, False, True]
