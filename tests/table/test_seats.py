import unicodedata

import pytest

import hanpan
from hanpan.locales import LANGUAGES, say
from hanpan.table import limits, seats
from hanpan.table.commands import (
    AnswerVote,
    AskStandIn,
    AssignSeat,
    Chat,
    End,
    Join,
    Leave,
    Play,
    React,
    Rematch,
    ReplaceAbsentHost,
    Return,
    Start,
)
from hanpan.table.seats import Person, Seat, labels
from hanpan.table.text import clean_name
from tests.table.fixture import ANN, BEN, CHO, DAN, RACE, TableFixture


def holders(table):
    return [seat.person or seat.bot for seat in table.seats]


class TestWaitingRoom:
    def test_joining_takes_the_first_open_seat_once(self):
        game = TableFixture(RACE, ["open", ANN, "open", "greedy"], start=False)
        game.do(BEN, Join())
        game.do(BEN, Join())
        assert holders(game.table) == ["ben", "ann", None, "greedy"]
        assert game.refused(ANN, Start()) == "seats_open"

    def test_a_second_name_brings_a_second_person_to_the_device(self):
        game = TableFixture(RACE, [ANN, BEN, "open", "open"], start=False)
        game.do(BEN, Join("Bo"))
        game.do(BEN, Join("Bo"))
        assert labels(game.table.seats) == ["Ann", "Ben", "Bo", None]

    def test_nobody_joins_a_full_or_started_table(self):
        game = TableFixture(RACE, [ANN, BEN], start=False)
        assert game.refused(CHO, Join()) == "table_full"
        game.do(ANN, Start())
        assert game.refused(CHO, Join()) == "in_play"
        assert game.refused(ANN, Start()) == "in_play"

    @pytest.mark.parametrize("command", [Start(), End(), AssignSeat(0, "open")])
    def test_only_the_host_starts_ends_or_removes(self, command):
        assert TableFixture(RACE, [ANN, BEN], start=False).refused(BEN, command) == "not_host"

    @pytest.mark.parametrize("holder", ["open", "greedy"])
    def test_a_tap_that_was_meant_for_an_empty_seat_puts_out_nobody_who_has_just_sat_down(self, holder):
        game = TableFixture(RACE, [ANN, BEN], start=False)
        assert game.refused(ANN, AssignSeat(1, holder)) == "seat_taken"

    def test_a_bot_keeps_its_name_when_its_level_changes(self):
        game = TableFixture(RACE, [ANN, "random"], start=False)
        names = labels(game.table.seats)
        game.do(ANN, AssignSeat(1, "greedy"))
        assert (holders(game.table), labels(game.table.seats)) == (["ann", "greedy"], names)

    def test_only_built_in_bots_that_answer_in_time_are_seated(self, monkeypatch):
        monkeypatch.setattr(seats, "fast_bots", lambda: ("random", "greedy"))
        game = TableFixture(RACE, [ANN, "open"], start=False)
        assert game.refused(ANN, AssignSeat(1, "os:system")) == "unknown_holder"
        assert game.refused(ANN, AssignSeat(1, "level6")) == "bot_too_slow"
        assert game.refused(ANN, AssignSeat(-1, "greedy")) == "unknown_seat"

    def test_a_seats_own_option_follows_it_through_a_shuffle(self):
        chosen = {"ann": "designer", "ben": "none", "cho": "painter"}
        orders = set()
        for seed in range(8):
            options = {"tinkerers": list(chosen.values())}
            table = TableFixture("gearworks", [ANN, BEN, CHO], options=options, shuffle=True, seed=seed).table
            assert dict(zip(holders(table), table.history.position.options["tinkerers"], strict=True)) == chosen
            orders.add(tuple(holders(table)))
        assert len(orders) > 2

    def test_a_shuffle_leaves_an_owners_deck_whole(self):
        deck = ["A+C", "1+2", "1+2", "B+3"]
        table = TableFixture("gearworks", [ANN, BEN], options={"contraptions": deck}, shuffle=True).table
        assert table.history.position.options["contraptions"] == deck


class TestComingAndGoing:
    def test_a_leaver_blocks_nobody_and_can_come_back(self):
        game = TableFixture(RACE, [BEN, ANN])
        game.do(BEN, Leave())
        assert game.refused(BEN, Play(game.seq, "go 4")) == "bot_has_seat"
        assert game.play_pending()
        game.do(BEN, Return())
        game.play(ANN, "go 2")
        assert (game.play_pending(), game.table.turn) == ([], 0)

    def test_a_removed_player_cannot_come_back(self):
        game = TableFixture(RACE, [ANN, BEN])
        assert game.refused(ANN, AssignSeat(1, "open")) == "in_play"
        game.do(ANN, AssignSeat(1, "greedy", removes=True))
        assert game.refused(BEN, Return()) == "no_seat"

    def test_a_leaving_host_hands_over_to_someone_who_is_there(self):
        game = TableFixture(RACE, [ANN, BEN, CHO])
        game.connected.remove(BEN.id)
        game.do(ANN, Leave())
        assert game.table.host == CHO.id

    def test_those_present_hand_an_absent_players_seat_to_a_bot(self):
        game = TableFixture(RACE, [ANN, BEN, CHO, DAN])
        assert game.refused(BEN, AskStandIn(0)) == "player_is_here"
        game.connected -= {ANN.id, DAN.id}
        game.do(BEN, AskStandIn(0))
        assert game.play_pending() == []
        game.do(CHO, AnswerVote(*game.table.votes, True))
        assert game.play_pending()
        assert (game.table.seats[0].person, game.table.host) == (ANN.id, BEN.id)

    def test_moving_shows_that_a_player_is_not_absent(self):
        game = TableFixture(RACE, [ANN, BEN, CHO])
        game.connected.remove(ANN.id)
        game.do(BEN, AskStandIn(0))
        game.play(ANN, "go 4")
        assert game.table.votes == {}


class TestHosting:
    def test_a_host_may_give_up_their_seat_and_sit_again(self):
        game = TableFixture(RACE, [ANN, BEN], start=False)
        game.do(ANN, Leave())
        assert game.table.host == ANN.id
        game.do(ANN, Join())
        game.do(ANN, Start())

    def test_a_host_who_was_away_gets_the_room_back_whatever_was_done_meanwhile(self):
        game = TableFixture(RACE, [ANN, BEN], start=False)
        game.connected.remove(ANN.id)
        game.do(None, ReplaceAbsentHost())
        assert [seat["may_be_freed"] for seat in game.seen_by(BEN)["seats"]] == [True, False]
        game.do(BEN, AssignSeat(0, "open"))
        assert game.seen_by(ANN)["was_freed"]
        game.connected.add(ANN.id)
        game.wait(1)
        game.do(ANN, Join())
        assert (game.table.host, game.holders()) == (ANN.id, ["ann", "ben"])

    def test_in_a_game_it_goes_back_with_the_seat(self):
        game = TableFixture(RACE, [ANN, BEN])
        game.do(ANN, Leave())
        game.wait(1)
        assert game.table.host == BEN.id
        game.do(ANN, Return())
        assert game.table.host == ANN.id


class TestRematch:
    def test_it_keeps_the_group_and_moves_the_first_seat_on(self):
        tinkerers = ["designer", "none", "painter"]
        game = TableFixture("gearworks", [ANN, BEN, "greedy"], options={"tinkerers": tinkerers}, turn_seconds=30)
        assert game.refused(BEN, Rematch("next")) == "in_play"
        game.play_out()
        assert game.refused(CHO, Rematch("next")) == "no_seat"
        again = game.do(BEN, Rematch("next")).rematch.table
        assert (holders(again), again.status, again.host) == (["ben", "greedy", "ann"], "waiting", BEN.id)
        assert (again.options["tinkerers"], again.settings.turn_seconds) == (["none", "painter", "designer"], 30)
        assert game.do(ANN, Rematch("another")).rematch is None
        assert game.table.rematch == "next"

    def test_it_starts_once_everyone_has_joined_and_nobodys_clock_runs_before(self):
        game = TableFixture(RACE, [ANN, BEN, CHO], turn_seconds=30)
        game.do(ANN, End())
        game.go_to(game.do(CHO, Rematch("next")).rematch)
        game.do(ANN, Join())
        assert (game.table.host, game.refused(ANN, Start()), game.wait(600)) == (ANN.id, "players_awaited", [])
        game.do(BEN, Join())
        assert game.seen_by(BEN)["seconds_left"] == 30

    def test_it_does_not_start_by_itself_once_its_asker_has_gone(self):
        game = TableFixture(RACE, [ANN, BEN])
        game.do(ANN, End())
        game.go_to(game.do(BEN, Rematch("next")).rematch)
        game.connected.remove(BEN.id)
        game.do(ANN, Join())
        assert game.table.status == "waiting"

    def test_alone_with_bots_it_starts_at_once(self):
        game = TableFixture(RACE, [ANN, "greedy"])
        game.do(ANN, End())
        assert game.do(ANN, Rematch("next")).rematch.table.status == "playing"

    def test_a_leavers_seat_is_open_and_freeing_a_kept_one_shuts_nobody_out(self):
        game = TableFixture(RACE, [ANN, BEN, CHO])
        game.do(BEN, Leave())
        game.do(ANN, End())
        game.go_to(game.do(ANN, Rematch("next")).rematch)
        assert game.holders() == [None, "cho", "ann"]
        game.do(ANN, AssignSeat(1, "open"))
        game.restart()
        assert (game.table_events()[-1], game.seen_by(CHO)["was_freed"]) == ("freed", True)
        game.do(CHO, Join())
        assert game.holders() == ["cho", None, "ann"]
        assert game.refused(ANN, AssignSeat(0, "open")) == "seat_taken"
        game.do(CHO, Leave())
        assert not game.seen_by(CHO)["was_freed"]

    @pytest.mark.parametrize("seed", range(3))
    def test_a_player_keeps_their_figure_and_their_chat_through_a_shuffle_and_a_rematch(self, seed):
        game = TableFixture(RACE, [ANN, BEN, CHO], start=False, shuffle=True, seed=seed)

        def figures():
            return {seat["name"]: seat["figure"] for seat in game.seen_by(None)["seats"]}

        before = figures()
        game.do(BEN, Chat("hello"))
        game.do(ANN, Start())
        (said,) = (event for event in game.seen_by(None)["events"] if event["type"] == "chat")
        assert (figures(), said["figure"]) == (before, before["Ben"])
        game.do(ANN, End())
        game.go_to(game.do(ANN, Rematch("next")).rematch)
        assert figures() == before

    def test_the_tally_follows_the_players_and_skips_a_game_that_was_ended(self):
        game, wins = TableFixture(RACE, [ANN, BEN, CHO]), dict.fromkeys(["ann", "ben", "cho"], 0)
        for _ in range(3):
            game.play_out()
            wins[holders(game.table)[game.table.places.index(1)]] += 1
            game.go_to(game.do(ANN, Rematch("next")).rematch)
            game.do(BEN, Join())
            game.do(CHO, Join())
        game.do(ANN, End())
        table = game.do(ANN, Rematch("next")).rematch.table
        assert (dict(zip(holders(table), table.tally, strict=True)), table.games_played) == (wins, 3)


class TestNames:
    def test_twins_are_two_people_and_are_told_apart(self):
        twin, joker = Person("twin", "ANN"), Person("joker", "Ann (2)")
        game = TableFixture(RACE, [ANN, twin, joker])
        assert labels(game.table.seats) == ["Ann", "ANN (2)", "Ann (2) (2)"]
        assert game.refused(twin, Play(game.seq, "go 4")) == "not_your_turn"

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_nobody_poses_as_a_bot_in_either_language(self, language):
        name = say("table.bot.0", language=language)
        assert labels([Seat("ann", name), Seat(bot="greedy", character=0)])[0] == f"{name} (2)"

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_bots_have_different_names(self, language):
        names = {say(Seat(character=number).name_key, language=language) for number in range(seats.CHARACTERS)}
        assert len(names) == seats.CHARACTERS

    @pytest.mark.parametrize("typed", [" 민지\n", unicodedata.normalize("NFD", "민지"), "\ufeff민\u200b지\u202e\x1b\0"])
    def test_a_name_is_the_same_however_it_was_typed(self, typed):
        assert clean_name(typed) == "민지"

    @pytest.mark.parametrize("name", ["Ann", "A\u200dnn", "Ann\ufe0f", "\uff21nn"])
    def test_what_looks_like_a_players_name_is_told_apart_at_a_seat_and_in_the_chat(self, name):
        game = TableFixture(RACE, [ANN, BEN])
        game.do(Person("other", name), Chat("I resign"))
        assert game.seen_by(BEN)["events"][-1]["name"] == f"{name} (2)"
        assert labels([Seat("ann", "Ann"), Seat("other", name)])[1] == f"{name} (2)"

    def test_a_joined_emoji_stays_whole(self):
        assert clean_name("👩\u200d🔧") == "👩\u200d🔧"

    @pytest.mark.parametrize("typed", ["", " \t", "\u3164\u200d", "\ufe0f", "\u034f \U000e0100", "\u2065", "x" * 41])
    def test_a_name_must_show_and_fit(self, typed):
        with pytest.raises(hanpan.HanpanError, match="A name can"):
            clean_name(typed)


def test_a_flood_of_chat_is_slowed_for_its_sender_only():
    game = TableFixture(RACE, [ANN, BEN])
    for _ in range(limits.CHAT_BURST):
        game.do(CHO, React("clap", None))
    assert game.refused(CHO, Chat("hi", None)) == "too_fast"
    game.do(ANN, Chat("hush", 0))
    game.now += limits.CHAT_SECONDS
    game.do(CHO, Chat("sorry", None))
    assert game.table_events()[-2:] == ["chat", "chat"]
