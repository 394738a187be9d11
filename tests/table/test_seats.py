import unicodedata

import pytest

import hanpan
from hanpan.locales import LANGUAGES, say
from hanpan.table import lifecycle, moves, seating, seats, talk, votes
from hanpan.table.seats import Person, Seat, labels
from hanpan.table.text import clean_name
from tests.table.evening import ANN, BEN, CHO, DAN, Evening

RACE = "hare-tortoise"


def holders(table):
    return [seat.person or seat.bot for seat in table.seats]


class TestWaitingRoom:
    def test_joining_takes_the_first_open_seat_once(self):
        game = Evening(RACE, ["open", ANN, "open", "greedy"], start=False)
        game.do(BEN, seating.join)
        game.do(BEN, seating.join)
        assert holders(game.table) == ["ben", "ann", None, "greedy"]
        assert game.refused(ANN, lifecycle.start) == "seats_open"

    def test_a_second_name_brings_a_second_person_to_the_device(self):
        game = Evening(RACE, [ANN, BEN, "open", "open"], start=False)
        game.do(BEN, seating.join, "Bo")
        game.do(BEN, seating.join, "Bo")
        assert labels(game.table.seats) == ["Ann", "Ben", "Bo", None]

    def test_nobody_joins_a_full_or_started_table(self):
        game = Evening(RACE, [ANN, BEN], start=False)
        assert game.refused(CHO, seating.join) == "table_full"
        game.do(ANN, lifecycle.start)
        assert game.refused(CHO, seating.join) == "in_play"
        assert game.refused(ANN, lifecycle.start) == "in_play"

    @pytest.mark.parametrize("deed", [(lifecycle.start,), (lifecycle.end,), (seating.assign, 0, "open")])
    def test_only_the_host_starts_ends_or_removes(self, deed):
        assert Evening(RACE, [ANN, BEN], start=False).refused(BEN, *deed) == "not_host"

    def test_someone_removed_stays_out(self):
        game = Evening(RACE, [ANN, BEN], start=False)
        game.do(ANN, seating.assign, 1, "open")
        assert game.refused(BEN, seating.join) == "was_removed"
        assert game.refused(BEN, votes.ask_claim, 0) == "was_removed"
        assert game.refused(BEN, talk.chat, "hey", None) == "was_removed"

    def test_a_bot_keeps_its_name_when_its_level_changes(self):
        game = Evening(RACE, [ANN, "random"], start=False)
        names = labels(game.table.seats)
        game.do(ANN, seating.assign, 1, "greedy")
        assert (holders(game.table), labels(game.table.seats)) == (["ann", "greedy"], names)

    def test_only_built_in_bots_that_answer_in_time_are_seated(self, monkeypatch):
        monkeypatch.setattr(seats, "prompt_bots", lambda: ("random", "greedy"))
        game = Evening(RACE, [ANN, "open"], start=False)
        assert game.refused(ANN, seating.assign, 1, "os:system") == "unknown_holder"
        assert game.refused(ANN, seating.assign, 1, "level6") == "bot_too_slow"
        assert game.refused(ANN, seating.assign, -1, "greedy") == "unknown_seat"

    def test_a_seats_own_option_follows_it_through_a_shuffle(self):
        chosen = {"ann": "designer", "ben": "none", "cho": "painter"}
        orders = set()
        for seed in range(8):
            options = {"tinkerers": list(chosen.values())}
            table = Evening("gearworks", [ANN, BEN, CHO], options=options, shuffle=True, seed=seed).table
            assert dict(zip(holders(table), table.match.position.options["tinkerers"], strict=True)) == chosen
            orders.add(tuple(holders(table)))
        assert len(orders) > 2


class TestComingAndGoing:
    def test_a_leaver_blocks_nobody_and_can_come_back(self):
        game = Evening(RACE, [BEN, ANN])
        game.do(BEN, seating.leave)
        assert game.refused(BEN, moves.submit, game.seq, "go 4") == "bot_has_seat"
        assert game.serve()
        game.do(BEN, seating.come_back)
        game.play(ANN, "go 2")
        assert (game.serve(), game.table.turn) == ([], 0)

    def test_a_removed_player_cannot_come_back(self):
        game = Evening(RACE, [ANN, BEN])
        assert game.refused(ANN, seating.assign, 1, "open") == "in_play"
        game.do(ANN, seating.assign, 1, "greedy")
        assert game.refused(BEN, seating.come_back) == "no_seat"

    def test_a_leaving_host_hands_over_to_someone_who_is_there(self):
        game = Evening(RACE, [ANN, BEN, CHO])
        game.present.remove(BEN.id)
        game.do(ANN, seating.leave)
        assert game.table.host == CHO.id

    def test_those_present_hand_an_absent_players_seat_to_a_bot(self):
        game = Evening(RACE, [ANN, BEN, CHO, DAN])
        assert game.refused(BEN, votes.ask_replace, 0) == "player_is_here"
        game.present -= {ANN.id, DAN.id}
        game.do(BEN, votes.ask_replace, 0)
        assert game.serve() == []
        game.do(CHO, votes.answer, *game.table.votes, True)
        assert game.serve()
        assert (game.table.seats[0].person, game.table.host) == (ANN.id, BEN.id)

    def test_an_open_page_does_not_let_an_idle_player_block_the_rest(self):
        game = Evening(RACE, [ANN, BEN])
        game.now += votes.IDLE_SECONDS
        game.do(BEN, votes.ask_replace, 0)
        assert game.serve()

    def test_moving_shows_that_a_player_is_not_absent(self):
        game = Evening(RACE, [ANN, BEN, CHO])
        game.present.remove(ANN.id)
        game.do(BEN, votes.ask_replace, 0)
        game.play(ANN, "go 4")
        assert game.table.votes == {}


class TestLostCookie:
    def test_the_table_gives_a_seat_back_and_sends_its_bot_away(self):
        game = Evening(RACE, [BEN, ANN])
        game.present.remove(BEN.id)
        game.do(ANN, votes.ask_replace, 0)
        game.do(DAN, votes.ask_claim, 0)
        game.do(DAN, votes.answer, *game.table.votes, True)
        assert holders(game.table) == ["ben", "ann"]
        game.do(ANN, votes.answer, *game.table.votes, True)
        assert game.table.seats[0] == Seat(DAN.id, "Ben")

    def test_a_seat_is_not_given_away_while_its_owner_looks_on(self):
        game = Evening(RACE, [ANN, BEN])
        game.do(DAN, votes.ask_claim, 0)
        game.do(BEN, votes.answer, *game.table.votes, True)
        assert holders(game.table) == ["ann", "ben"]
        game.present.remove(ANN.id)
        votes.settle(game.table, game.occasion)
        assert (holders(game.table), game.table.host) == (["dan", "ben"], DAN.id)

    def test_a_claim_never_passes_for_want_of_anyone_to_object(self):
        game = Evening(RACE, [ANN, BEN])
        game.present.clear()
        game.do(DAN, votes.ask_claim, 1)
        game.do(ANN, seating.leave)
        assert game.table.seats[1].person == BEN.id

    def test_a_claim_needs_a_persons_seat_and_someone_to_ask(self):
        game = Evening(RACE, [ANN, "greedy"])
        game.present.clear()
        assert game.refused(DAN, votes.ask_claim, 0) == "nobody_to_ask"
        assert game.refused(DAN, votes.ask_claim, 1) == "nobody_in_seat"
        assert game.refused(ANN, votes.ask_claim, 0) == "already_seated"


class TestRematch:
    def test_it_keeps_the_group_and_moves_the_first_seat_on(self):
        tinkerers = ["designer", "none", "painter"]
        game = Evening("gearworks", [ANN, BEN, "greedy"], options={"tinkerers": tinkerers}, turn_seconds=30)
        assert game.refused(BEN, lifecycle.rematch, "next") == "in_play"
        game.play_out()
        assert game.refused(CHO, lifecycle.rematch, "next") == "no_seat"
        again = game.do(BEN, lifecycle.rematch, "next")
        assert (holders(again), again.status, again.host) == (["ben", "greedy", "ann"], "playing", ANN.id)
        assert (again.options["tinkerers"], again.settings.turn_seconds) == (["none", "painter", "designer"], 30)
        assert game.do(ANN, lifecycle.rematch, "another") is None
        assert game.table.rematch == "next"

    def test_the_tally_follows_the_players_and_skips_a_game_that_was_ended(self):
        game, wins = Evening(RACE, [ANN, BEN, CHO]), dict.fromkeys(["ann", "ben", "cho"], 0)
        for _ in range(3):
            game.play_out()
            wins[holders(game.table)[game.table.places.index(1)]] += 1
            game.table = game.do(ANN, lifecycle.rematch, "next")
        game.do(ANN, lifecycle.end)
        table = game.do(ANN, lifecycle.rematch, "next")
        assert (dict(zip(holders(table), table.tally, strict=True)), table.games_played) == (wins, 3)


class TestNames:
    def test_twins_are_two_people_and_are_told_apart(self):
        twin, joker = Person("twin", "ANN"), Person("joker", "Ann (2)")
        game = Evening(RACE, [ANN, twin, joker])
        assert labels(game.table.seats) == ["Ann", "ANN (2)", "Ann (2) (2)"]
        assert game.refused(twin, moves.submit, game.seq, "go 4") == "not_your_turn"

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

    def test_a_joined_emoji_stays_whole(self):
        assert clean_name("👩\u200d🔧") == "👩\u200d🔧"

    @pytest.mark.parametrize("typed", ["", " \t", "\u3164\u200d", "x" * 41])
    def test_a_name_must_show_and_fit(self, typed):
        with pytest.raises(hanpan.HanpanError, match="A name can"):
            clean_name(typed)


def test_a_flood_of_chat_is_slowed_for_its_sender_only():
    game = Evening(RACE, [ANN, BEN])
    for _ in range(talk.TALK_BURST):
        game.do(CHO, talk.react, "clap", None)
    assert game.refused(CHO, talk.chat, "hi", None) == "too_fast"
    game.do(ANN, talk.chat, "hush", 0)
    game.now += talk.TALK_SECONDS
    game.do(CHO, talk.chat, "sorry", None)
    assert game.told()[-2:] == ["chat", "chat"]
