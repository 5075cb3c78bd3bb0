"""Set-up, the EPA, the board, and the three endings."""

from collections import Counter

import pytest

from game import catalog
from game.core.formats.record import Record
from game.core.luck import Luck
from game.market.content.editions import FIRST
from game.market.rules import events, movement
from game.market.rules.interface import MarketRules
from tests.market.tables import firm, play, refusal, start

SHORT = {"pollution": 11}
FINISHED = {"finished": True}


def test_the_board_has_the_rules_count_of_each_space():
    kinds = Counter(
        space.kind + ("-back" * (space.kind == "move" and space.amount < 0)) for space in FIRST.board
    )
    once = dict.fromkeys(("start", "turnaround", "finish"), 1)
    assert kinds == {"move": 3, "move-back": 3, "market": 4, "chance": 4, "pollution": 10, **once}
    assert all(space.cause for space in FIRST.board if space.amount)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_deal(players):
    table = catalog.open_record(Record("market", players, 5)).view()
    assert [(each.money, each.allowances, each.pollution, each.space) for each in table.firms] == [
        (15_000, 10, 10, 0)
    ] * players
    assert (table.bank, table.retired, table.round) == (20, 0, 1)


def test_the_highest_roll_starts_and_only_those_tied_roll_again():
    options = {"scrubbers": False, "rounds": 0}
    state, told = MarketRules(FIRST).set_up(4, options, Luck(1, scripted_dice=[2, 5, 1, 5, 3, 3, 2, 4]))
    assert [event.leaders for event in told] == [(1, 3), (1, 3), (3,)]
    assert state.table.turn == 3


def test_play_goes_round_in_seat_order_and_skips_finished_firms():
    match = start({}, FINISHED, {}, {}, turn=2, dice=[1, 1, 1])
    seen = []
    for _turn in range(3):
        play(match, f"{match.view().turn} roll")
        seen.append((match.view().turn, match.view().round))
    assert seen == [(3, 1), (0, 1), (2, 2)]


def test_rounds_go_on_after_the_first_firm_finishes():
    match = start({"space": 25}, {}, dice=[1, 1, 2], actions=["0 roll", "1 roll", "1 roll"])
    assert (match.view().turn, match.view().round) == (1, 3)


@pytest.mark.parametrize(
    ("space", "change"),
    [(1, 1), (3, -2), (6, 2), (8, -1), (11, -3), (14, 1), (16, -2), (19, 2), (21, -1), (25, 1)],
)
def test_pollution_spaces(space, change):
    match = start({"space": space - 1}, dice=[1], actions=["0 roll"])
    assert (firm(match).space, firm(match).pollution) == (space, 10 + change)


def test_pollution_stops_at_zero():
    assert firm(start({"space": 10, "pollution": 1}, dice=[1], actions=["0 roll"])).pollution == 0


@pytest.mark.parametrize(
    ("space", "end", "acts"),
    [
        (5, 8, events.Polluted),
        (7, 4, events.MarketOpened),
        (12, 14, events.Polluted),
        (18, 16, events.Polluted),
        (20, 23, events.MarketOpened),
        (24, 22, events.DrewChance),
    ],
)
def test_a_move_space_leads_to_a_space_that_acts(space, end, acts):
    match = start({"space": space - 1}, dice=[1])
    assert acts in map(type, play(match, "0 roll"))
    assert (firm(match).space, firm(match).heading) == (end, "forward")


@pytest.mark.parametrize(("die", "end"), [(1, 23), (3, 16)])
def test_ahead_and_back_ignore_the_heading_and_keep_it(die, end):
    match = start({"space": 21, "heading": "back"}, dice=[die, 6], actions=["0 roll"])
    assert (firm(match).space, firm(match).heading) == (end, "back")


@pytest.mark.parametrize("die", [3, 4, 5, 6])
def test_a_compliant_firm_needs_no_exact_roll(die):
    match = start({"space": 23}, dice=[die], actions=["0 roll"])
    assert (firm(match).space, firm(match).finished, firm(match).pollution) == (26, True, 10)
    assert "no turn" in refusal(match, "0 roll")


@pytest.mark.parametrize(("die", "end", "pollution"), [(1, 26, 11), (2, 25, 12), (6, 21, 10)])
def test_a_short_firm_bounces_and_its_space_acts(die, end, pollution):
    after = firm(start({"space": 25, **SHORT}, dice=[die], actions=["0 roll"]))
    assert (after.space, after.heading, after.finished, after.pollution) == (end, "back", False, pollution)


def test_a_firm_standing_on_the_finish_must_still_turn_and_roll():
    match = start({"space": 26, "heading": "back", **SHORT}, dice=[1], actions=["0 buy 1", "0 turn"])
    assert not firm(match).finished
    play(match, "0 roll")
    assert firm(match).finished


def test_a_compliant_firm_that_does_not_turn_walks_on_back():
    assert firm(start({"space": 23, "heading": "back"}, dice=[2], actions=["0 roll"])).space == 21


@pytest.mark.parametrize("die", [3, 6])
def test_the_turnaround_stops_and_turns_a_firm_heading_back(die):
    after = firm(start({"space": 16, "heading": "back"}, dice=[die], actions=["0 roll"]))
    assert (after.space, after.heading) == (13, "forward")


def test_the_turnaround_is_free_going_forward():
    match = start({"space": 11}, dice=[2])
    assert [type(event) for event in play(match, "0 roll")] == [events.Rolled, events.Moved, events.TurnBegan]


def test_only_a_firm_heading_back_can_turn():
    assert "already heading" in refusal(start(), "0 turn")


@pytest.mark.parametrize(
    ("changes", "landings"),
    [
        ({"space": 23}, [24, 25, 26, 26, 26, 26]),
        ({"space": 23, **SHORT}, [24, 25, 26, 25, 24, 23]),
        ({"space": 16, "heading": "back"}, [15, 14, 13, 13, 13, 13]),
    ],
)
def test_landing_foretells_each_die(changes, landings):
    assert [movement.landing(FIRST, firm(start(changes)), die) for die in range(1, 7)] == landings


def test_a_firm_may_buy_more_than_once_before_its_roll():
    match = start(actions=["0 buy 1", "0 buy 5"])
    assert (firm(match).money, firm(match).allowances, match.view().bank) == (0, 16, 14)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("0 buy 0", "1 or more"),
        ("0 buy 4", "only 3 left"),
        ("0 buy 3", "$7,500"),
        ("1 buy 1", "another firm"),
    ],
)
def test_what_the_epa_refuses(action, cause):
    assert cause in refusal(start({"money": 7_400}, bank=3), action)


def test_a_finished_firm_cannot_buy_from_the_epa():
    assert "no turn" in refusal(start({}, FINISHED), "1 buy 1")


def test_the_game_ends_when_the_last_firm_finishes():
    match = start({"space": 25}, {**FINISHED, "money": 15_100}, dice=[1], actions=["0 roll"])
    assert match.outcome() == ("finished", (1,))
    assert refusal(match, "table time") == "The game is over."


def test_the_game_ends_with_the_epas_last_allowance():
    match = start(bank=2, actions=["0 buy 1"])
    assert match.outcome() is None
    play(match, "0 buy 1")
    assert match.outcome() == ("bank", (1,))


def test_the_fine_can_take_a_score_below_zero_and_spare_allowances_are_worth_nothing():
    match = start({"money": 1_000, "pollution": 12}, {"money": 0, "pollution": 2}, actions=["table time"])
    assert match.scores() == [-5_000, 0]
    assert match.outcome() == ("time", (1,))


def test_equal_best_scores_share_the_win():
    match = start({"money": 18_000, **SHORT}, {"money": 14_900}, {}, actions=["table time"])
    assert match.outcome().winners == (0, 2)


def test_only_the_table_calls_time():
    assert "table time" in refusal(start(), "0 time")


def test_the_round_limit_ends_the_game_after_everyone_has_had_the_last_round():
    match = start(options={"rounds": 2}, dice=[1, 1, 2, 2], actions=["0 roll", "1 roll", "0 roll"])
    assert match.outcome() is None
    play(match, "1 roll")
    assert (match.outcome().ending, match.view().round) == ("time", 2)


@pytest.mark.parametrize(("given", "rounds"), [({}, 30), ({"rounds": 0}, 30), ({"rounds": 5}, 5)])
def test_a_game_without_people_has_a_round_limit(given, rounds):
    assert MarketRules(FIRST).unattended(given)["rounds"] == rounds


def test_a_firms_dice_do_not_depend_on_what_the_others_do():
    def dice_of_seat_1(first_firm):
        match, dice = start(first_firm, seats=("easy", "easy")), []
        while len(dice) < 4:
            told = match.play(match.bot_action())
            dice += [event.die for event in told if isinstance(event, events.Rolled) and event.seat == 1]
        return dice

    assert dice_of_seat_1({}) == dice_of_seat_1({"space": 25})
