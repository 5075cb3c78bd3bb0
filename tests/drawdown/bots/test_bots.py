"""How the bots behave and how well they play. The set positions use specimens, so retuning changes none."""

from itertools import pairwise

import pytest

from game.core.luck import Stream
from game.core.rules import LEVELS, Company
from game.core.thinking import conclude
from game.drawdown.bots import choosing
from game.drawdown.bots.difficulty import DIFFICULTIES
from game.drawdown.bots.planning import Planner
from game.drawdown.content.editions import FIRST
from game.drawdown.rules import legality
from game.drawdown.rules.card_uses import usables
from tests.drawdown.content.trials import standard, trials, win_rate
from tests.drawdown.specimens import crisis, effect, project, roll
from tests.drawdown.tables import ending, holding, keep, new, play, stock
from tests.repetition import repeats

every_level = pytest.mark.parametrize("level", LEVELS)
every_thinker = pytest.mark.parametrize("level", DIFFICULTIES)
A_CARD = {"cards": 1}
SPARE = ["nuclear-1", "nuclear-2", "nuclear-3"]
"""With `dud`, cards that are good only to pay with."""
FAR = {"trees": 0, "oceans": 0}
"""Drawdown is some rounds away."""


@pytest.fixture
def deck(cards):
    dud = project("remove waste", tags=["nuclear"])
    cards.add(
        "LOCAL",
        **dict.fromkeys(SPARE, dud),
        dud=dud,
        sunny=project("remove waste", tags=["solar"]),
        panels=project(effect("add clean 2", per="solar"), tags=["solar"], cost=A_CARD, limit="unlimited"),
        windmill=project("add clean", cost=A_CARD, limit="unlimited"),
        closure=project("remove dirty", limit="unlimited"),
        filters=project("remove industry", cost=A_CARD, limit="unlimited"),
        scrubber=project(
            effect("remove industry", per="solar"), tags=["solar"], cost=A_CARD, limit="unlimited"
        ),
        cable=project(effect("add clean", who="partner"), cost=A_CARD, limit="unlimited"),
        nurses=project(effect("remove communities 2", who="anyone"), cost=A_CARD),
        buyout=project(effect("remove dirty 3", who="partner")),
        dykes=project("add resilience", cost=A_CARD),
        gamble=project(roll((1, "add communities"), (6, "add trees 5"))),
    )
    return cards


def choice(table, seat, level, seed):
    return conclude(choosing.choose(table, seat, level, Company(), Stream.named(seed, "bot")))


def bots_act(match):
    actions = []
    while match.view().stage == "local" and (action := match.bot_action()):
        match.play(action)
        actions.append(str(action))
    return actions


def beside_a_person(deck, level, own, person=None, **position):
    return deck.start(own, person or holding("nuclear-6"), seats=(level, "human"), **FAR | position)


def uses_of(card, actions):
    return sum(action.startswith(f"0 use {card}") for action in actions)


@every_level
def test_people_choose_the_global_project(level):
    assert new(seats=(level, "human")).bot_action() is None


@every_level
@pytest.mark.parametrize("seed", range(4))
def test_bots_play_before_the_people_and_after_their_done(level, seed):
    match = new(4, seed, seats=(level, "human", level, "human"))
    while not match.outcome():
        table = match.view()
        if table.stage != "local":
            match.play(match.bot_action() or match.legal()[0])
            continue
        assert not {action.split()[1] for action in bots_act(match)} & {"done", "resume"}
        if match.outcome():
            break
        play(match, "1 done")
        assert match.bot_action() is None
        play(match, "3 done")
        assert not any("resume" in action for action in bots_act(match))
        assert match.view().stage != "local" or match.outcome()


@every_thinker
def test_a_bot_keeps_still_while_a_person_plays(deck, level):
    match = beside_a_person(deck, level, holding("filters", hand=SPARE), holding("dud", hand=["sunny"]))
    assert match.bot_action()
    play(match, "1 tuck sunny 0")
    assert match.bot_action() is None
    play(match, "1 done")
    assert uses_of("filters", bots_act(match)) == 3


@every_level
def test_it_discards_to_a_crisis_without_waiting_for_people(deck, level):
    deck.add("CRISES", cuts=crisis("discard"))
    match = deck.start({}, {}, seats=("human", level), crises=["cuts"])
    play(match, "0 done")
    bots_act(match)
    assert match.actors() == [0, 1]
    assert match.bot_action()[:2] == (1, "discard")


@every_thinker
def test_it_gives_up_a_dead_card_and_not_its_engine(deck, level):
    deck.add("CRISES", cuts=crisis("discard"))
    own = {"stacks": [["scrubber", "sunny"], ["dud"], [], [], []]}
    match = deck.start(own, {}, seats=(level, "human"), crises=["cuts"], **FAR)
    play(match, "1 done")
    bots_act(match)
    assert str(match.bot_action()) == "0 discard dud"


@every_thinker
def test_a_bot_waits_for_what_a_later_bot_may_hand_it(deck, level):
    deck.add("LOCAL", cable=project(effect("add clean 2", who="partner")))
    match = deck.start(holding("closure"), holding("cable"), seats=(level, level), round=6, **FAR)
    actions = bots_act(match)
    assert actions[:3] == ["1 use cable 0", "0 use closure", "0 use closure"]


@every_level
def test_the_same_view_and_stream_give_the_same_legal_move(level):
    match = new(3, seats=(level,) * 3)
    keep(match)
    table = match.view()
    first, second = (choice(table, 2, level, seed=1) for _twice in range(2))
    assert first == second
    assert not legality.refusal(table, first)
    assert table == match.view()


@every_thinker
def test_a_bot_pauses_between_plans(monkeypatch, level):
    plans, plan = [], Planner.plan
    monkeypatch.setattr(Planner, "plan", lambda *given: plans.append(1) or plan(*given))
    match = new(4, seats=(level,) * 4)
    keep(match)
    stretches = []
    while match.view().round == 1:
        so_far = [len(plans), *(len(plans) for _pause in match.bot_thinking()), len(plans)]
        stretches += [after - before for before, after in pairwise(so_far)]
        match.play(match.bot_action())
    assert 0 < max(stretches) <= 2


def test_random_picks_each_kind_of_action_equally_often(deck):
    table = deck.start(holding("filters", hand=SPARE)).view()
    picks = [choice(table, 0, "random", seed) for seed in range(2000)]
    assert set(picks) == set(legality.legal(table, 0))
    for verb in "use", "cover", "tuck", "done":
        assert sum(pick.verb == verb for pick in picks) == pytest.approx(500, abs=70)


@every_thinker
def test_it_meets_its_demand(deck, level):
    match = beside_a_person(deck, level, holding("windmill", hand=SPARE, demand=12))
    bots_act(match)
    assert match.view().powers[0].shortfall == 0


@every_thinker
def test_it_retires_the_dirty_energy_that_it_can_spare(deck, level):
    match = beside_a_person(deck, level, holding("closure", clean=8, communities=8))
    bots_act(match)
    assert stock(match, "dirty")[0] == 2


@every_thinker
def test_it_meets_a_fatal_demand_before_it_cuts_carbon(deck, level):
    own = {
        "stacks": [["filters"], ["windmill"], [], [], []],
        "hand": SPARE[:1],
        "demand": 11,
        "communities": 11,
    }
    assert bots_act(beside_a_person(deck, level, own, round=6)) == ["0 use windmill nuclear-1"]


@every_thinker
def test_it_takes_no_gamble_that_could_lose_at_once(deck, level):
    assert bots_act(beside_a_person(deck, level, holding("gamble", communities=11))) == []
    assert bots_act(beside_a_person(deck, level, holding("gamble"))) == ["0 use gamble"]


def test_it_tucks_before_it_uses(deck):
    own = holding("scrubber", hand=[*SPARE, "sunny"], emissions={"industry": 12})
    actions = bots_act(beside_a_person(deck, "hard", own))
    assert actions[0] == "0 tuck sunny 0"
    assert uses_of("scrubber", actions) == 3


def test_it_covers_a_dead_stack_and_not_a_live_one(deck):
    deck.add("LOCAL", **dict.fromkeys(("oak", "ash", "elm", "yew"), project("add trees")))
    stacks = [["oak"], ["ash"], ["dud"], ["elm"], ["yew"]]
    own = {"stacks": stacks, "hand": ["filters", *SPARE], "emissions": {"industry": 12}}
    assert "0 cover filters 2" in bots_act(beside_a_person(deck, "hard", own))


@every_thinker
def test_it_keeps_a_card_that_has_no_good_use(deck, level):
    assert bots_act(beside_a_person(deck, level, holding("windmill", hand=SPARE, dirty=0, clean=15))) == []


def test_it_keeps_and_switches_on_a_worthwhile_global_project(deck):
    deck.add("GLOBAL", forests={"switch": {"nuclear": 2}, "each_round": [effect("add trees 3")]})
    match = beside_a_person(deck, "hard", holding("filters", hand=SPARE), projects=[{"card": "forests"}])
    bots_act(match)
    assert match.view().projects[0].met
    match = deck.new(seats=("hard", "hard"), position={"offered": ["pact-1", "forests"]})
    assert str(match.bot_action()) == "0 keep forests"


def test_it_answers_the_forecast(deck):
    flood = effect("add communities 4", less="infrastructure")
    deck.add(
        "CRISES", flood=crisis(flood), storm=crisis(flood, relief={"needs": {"solar": 1}, "does": "cancel"})
    )
    for forecast, answer in ("storm", "0 tuck sunny storm"), ("flood", "0 use dykes sunny infrastructure"):
        own = holding("dykes", hand=["sunny"], communities=6)
        assert bots_act(beside_a_person(deck, "hard", own, crises=[forecast])) == [answer]


@every_thinker
@pytest.mark.parametrize(
    ("card", "trouble"), [("cable", {"demand": 11, "communities": 11}), ("nurses", {"communities": 11})]
)
def test_it_saves_a_person_who_is_done_and_about_to_lose(deck, level, card, trouble):
    own = {"stacks": [["filters"], [card], [], [], []], "hand": SPARE[:1]}
    match = beside_a_person(deck, level, own, holding("dud", done=True, **trouble))
    assert bots_act(match)[0] == f"0 use {card} nuclear-1 1"
    assert not match.outcome()


@every_thinker
def test_it_never_leaves_a_person_short_of_energy(deck, level):
    assert bots_act(beside_a_person(deck, level, holding("buyout"), holding("dud", hand=SPARE))) == []
    assert bots_act(beside_a_person(deck, level, holding("buyout"), holding("dud", clean=8))) == [
        "0 use buyout 1"
    ]


@every_thinker
def test_it_goes_all_in_when_drawdown_is_in_reach(deck, level):
    deck.add("GLOBAL", school={"switch": {"nuclear": 1}, "rules": [{"rule": "draw", "amount": 3}]})
    powers = holding("filters", hand=SPARE[:2]), holding("dud")
    match = deck.start(*powers, seats=(level, level), trees=9, projects=[{"card": "school"}])
    bots_act(match)
    assert ending(match) == "drawdown"


def test_bots_can_win_a_standard_game():
    assert win_rate(trials(6, standard(2), "normal")) > 0


@pytest.mark.parametrize("set_up", FIRST.set_ups, ids=lambda set_up: "-".join(set_up.powers) or "solo")
def test_the_short_game_starts_with_engines_that_work(set_up):
    powers = list(set_up.powers or ["us"])
    match = new(len(powers), powers=powers, short=True)
    table = match.view()
    assert table.round == 4
    assert any(each.met for each in table.projects)
    assert not any(
        each.card in FIRST.actions and FIRST.actions[each.card].needs_partner for each in table.projects
    )
    for seat, power in enumerate(table.powers):
        assert all(1 <= len(stack) <= 3 for stack in power.stacks)
        for usable in usables(table, seat):
            lock = legality.lock(table, usable)
            assert not lock or lock.kind == "cost", FIRST.projects[usable.card].title


@pytest.mark.parametrize(("levels", "solos", "pairs"), [(LEVELS[:3], 40, 0), *repeats((LEVELS, 150, 30))])
def test_each_level_beats_the_one_below(levels, solos, pairs):
    rates = [
        win_rate(trials(solos, standard(1), level) + trials(pairs, standard(2), level)) for level in levels
    ]
    assert rates[0] < 0.02
    assert all(better > worse + 0.05 for worse, better in pairwise(rates))


@pytest.mark.parametrize("players", [1, *repeats(2, 3, 4)])
def test_the_short_game_is_fair(players):
    games = trials(60, standard(players), short=True)
    assert 0.5 <= win_rate(games) <= 0.9
    assert sum(game.round == 4 for game in games) <= 6
    assert win_rate(trials(100, standard(players), "random", short=True)) < 0.02
