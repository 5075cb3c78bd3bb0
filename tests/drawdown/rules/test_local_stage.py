import pytest

from game.drawdown.rules import events
from tests.drawdown.specimens import PLAIN, effect, project
from tests.drawdown.tables import end_round, holding, keep, legal, only, play, refusal, stock

LOCAL = list(PLAIN["LOCAL"])


def hand(match, seat=0):
    return list(match.view().powers[seat].hand)


def stack(match, index=0):
    return list(match.view().powers[0].stacks[index])


@pytest.mark.parametrize(("communities", "count"), list(enumerate([5] * 4 + [4] * 4 + [3] * 4)))
def test_communities_in_crisis_cost_their_own_power_cards(cards, communities, count):
    match = cards.start({"communities": communities}, stage="global")
    deck = match.position()["decks"]["local"]
    keep(match)
    assert (hand(match), hand(match, 1)) == (deck[:count], deck[count : count + 5])


def test_hands_carry_over_without_limit(cards):
    match = cards.start({"hand": LOCAL[:12]})
    end_round(match)
    keep(match)
    assert (hand(match)[:12], len(hand(match))) == (LOCAL[:12], 17)


def test_the_last_cards_are_drawn_before_the_discards_are_shuffled(cards):
    match = cards.start(
        {"hand": LOCAL[2:4]}, stage="global", decks={"local": LOCAL[:2]}, discards={"local": LOCAL[4:]}
    )
    keep(match)
    printed = match.position()
    again = hand(match)[4:] + hand(match, 1) + printed["decks"]["local"]
    assert hand(match)[:4] == LOCAL[2:4] + LOCAL[:2]
    assert (sorted(again), printed["discards"]["local"]) == (sorted(LOCAL[4:]), [])
    assert again != LOCAL[4:]


def test_with_no_deck_and_no_discards_a_power_draws_what_there_is(cards):
    match = cards.start({"hand": LOCAL[3:]}, stage="global")
    keep(match)
    assert (sorted(hand(match)), hand(match, 1)) == (sorted(LOCAL), [])


def test_a_card_covers_any_stack_and_only_the_front_one_can_be_used(cards):
    match = cards.start(holding("grid-1", hand=["solar-1", "wind-1"]))
    play(match, "0 cover solar-1 0", "0 cover wind-1 4")
    assert (stack(match), stack(match, 4), hand(match)) == (["solar-1", "grid-1"], ["wind-1"], [])
    assert legal(match, "0") == ["0 use solar-1", "0 use wind-1", "0 done"]


def test_a_card_may_be_used_then_covered_and_the_new_one_used(cards):
    match = cards.start(holding("grid-1", hand=["solar-1"]))
    play(match, "0 use grid-1", "0 cover solar-1 0", "0 use solar-1")
    assert stock(match, "clean") == [7, 5]


def test_where_a_card_in_the_hand_may_go(cards):
    match = cards.start(
        holding("grid-1", hand=["solar-1"]), projects=[{"card": "pact-1"}], crises=["lull-1", "lull-2"]
    )
    assert legal(match, "0 cover") == [f"0 cover solar-1 {index}" for index in range(5)]
    assert legal(match, "0 tuck") == [f"0 tuck solar-1 {place}" for place in (0, "pact-1", "lull-1")]


def test_tags_count_in_their_own_stack_whether_in_front_covered_or_tucked(cards):
    cards.add("LOCAL", farm=project(effect("add clean", per="solar"), tags=["solar"]))
    stacks = [["solar-1"], ["solar-2"], [], [], []]
    match = cards.start({"stacks": stacks, "hand": ["farm", "solar-3", "solar-4"]}, holding("solar-5"))
    play(match, "0 cover farm 0", "0 tuck solar-3 0", "0 use farm")
    assert (stack(match), stock(match, "clean")) == (["farm", "solar-1", "solar-3"], [8, 5])


def test_a_requirement_is_met_by_tucking(cards):
    cards.add("LOCAL", farm=project(tags=["solar"], needs={"solar": 2, "grid": 1}))
    match = cards.start(holding("farm", hand=["solar-1", "grid-1"]))
    play(match, "0 tuck solar-1 0")
    assert refusal(match, "0 use farm")
    play(match, "0 tuck grid-1 0")
    assert refusal(match, "0 use farm") is None


def test_a_limit_of_a_tag_grows_with_the_stack_and_all_limits_start_again_each_round(cards):
    cards.add("LOCAL", farm=project(tags=["solar"], limit="solar"))
    match = cards.start({"stacks": [["farm"], ["wind-1"], [], [], []], "hand": ["solar-1", "wind-2"]})
    play(match, "0 use farm", "0 use wind-1")
    assert legal(match, "0 use") == []
    play(match, "0 tuck solar-1 0", "0 tuck wind-2 1")
    assert legal(match, "0 use") == ["0 use farm"]
    play(match, "0 use farm")
    end_round(match)
    keep(match)
    play(match, "0 use farm", "0 use farm", "0 use wind-1")
    assert stock(match, "clean") == [11, 5]


def test_costs_come_from_the_hand_in_any_order_and_go_to_the_discards(cards):
    cards.add("LOCAL", dam=project(cost={"cards": 2}, limit="unlimited"))
    match = cards.start(holding("dam", "grid-1", hand=["wind-1", "wind-2", "wind-3"]))
    assert legal(match, "0 use") == [f"0 use dam wind-{a} wind-{b}" for a, b in ((1, 2), (1, 3), (2, 3))]
    assert refusal(match, "0 use dam grid-1 wind-1")
    play(match, "0 use dam wind-3 wind-1")
    assert (hand(match), match.position()["discards"]["local"]) == (["wind-2"], ["wind-1", "wind-3"])


def test_a_gift_reaches_a_partner_who_is_done_and_may_play_on(cards):
    cards.add("LOCAL", post=project("pass"))
    match = cards.start(holding("post", hand=["wind-1"]), players=3)
    assert legal(match, "0 use") == ["0 use post 1 wind-1", "0 use post 2 wind-1"]
    play(match, "2 done", "0 use post 2 wind-1", "2 resume", "2 cover wind-1 0", "2 use wind-1")
    assert (hand(match), stock(match, "clean")) == ([], [5, 5, 6])


def test_only_choices_that_do_something_are_legal(cards):
    cards.add("LOCAL", aid=project(effect("remove emissions", who="anyone")))
    match = cards.start(
        holding("aid"), {"emissions": {"industry": 0, "waste": 1}}, {"emissions": {"industry": 0}}
    )
    assert legal(match, "0 use") == ["0 use aid 0 industry", "0 use aid 1 waste"]


def test_a_bonus_that_is_not_met_asks_for_nothing(cards):
    bonus = {"bonus": {"grid": 1}}
    aid = project(effect("remove dirty", who="anyone"), effect("add clean", who="partner", **bonus))
    gamble = effect("roll", outcomes=[{"up_to": 6, "effects": [effect("add resilience")]}], **bonus)
    cards.add("LOCAL", aid=aid, bet=project("add clean", gamble))
    assert legal(cards.start(holding("aid"), {"dirty": 0}), "0 use") == ["0 use aid 0"]
    assert legal(cards.start(holding("aid", "grid-1")), "0 use") == ["0 use aid 1"]
    assert legal(cards.start(holding("bet")), "0 use") == ["0 use bet"]


def test_powers_act_in_any_order_and_the_stage_ends_when_all_are_done_at_once(cards):
    match = cards.start(players=3)
    play(match, "2 use us-0", "0 done", "1 done", "0 resume", "2 done")
    assert (match.view().stage, legal(match, "1")) == ("local", ["1 resume"])
    play(match, "0 use europe-0")
    began = only(play(match, "0 done"), events.StageBegan)
    assert [(each.stage, each.round) for each in began] == [
        ("emissions", 1), ("crisis", 1), ("growth", 1), ("global", 2),
    ]  # fmt: skip


def test_taking_back_done_does_not_renew_a_limit(cards):
    match = cards.start(holding("wind-1"))
    play(match, "0 use wind-1", "0 done", "0 resume")
    assert legal(match, "0") == ["0 done"]


def test_an_action_works_while_any_part_does_but_a_gift_must_be_there(cards):
    both, gift = project("remove dirty", "remove communities"), project("send social", "draw")
    cards.add("LOCAL", both=both, gift=gift)
    match = cards.start(holding("both", dirty=0, communities=2))
    play(match, "0 use both")
    assert match.view().powers[0].stocks["communities"] == 1
    assert legal(cards.start(holding("both", dirty=0, communities=0)), "0 use") == []
    assert legal(cards.start(holding("gift", resilience={"social": 0})), "0 use") == []
