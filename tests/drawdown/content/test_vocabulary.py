"""A worked example of every word that actions, crises and effects are written in."""

import pytest

from game.drawdown.content.vocabulary import EMISSIONS, POWER_STOCKS, RESILIENCES, TAGS, TRACKS
from tests.drawdown.specimens import accepted, challenge, crisis, effect, effects, project, roll
from tests.drawdown.tables import change, end_round, flat, holding, keep, play, refusal

KINDS = {"emissions": dict.fromkeys(EMISSIONS, 3), "resilience": dict.fromkeys(RESILIENCES, 3)}
POWER = {"communities": 3, **KINDS}
PLANET = {"bands": 2, "cubes": 4, "recent": 3, "air_capture": 3, "tracks": dict.fromkeys(TRACKS, 1)}
GAMBLE = roll((2, "add dirty"), (3,), (6, effect("add clean", per="solar"), effect("draw", who="all")))


def use(*each, words="", gives, **fields):
    return project(*each, **fields), words, gives


# Three powers. The stack shows 3 solar, 1 grid and 1 energy; the hand is two wind cards and a grid card.
# The deck begins ecology, nuclear, ecology. Two crises are face down. The die shows 4.
ACTIONS = [
    *(use(f"add {name} 2", gives={f"0 {name}": 2}) for name in POWER_STOCKS),
    *(use(f"remove {name} 2", gives={f"0 {name}": -2}) for name in POWER_STOCKS),
    *(use(f"add {name} 2", gives={name: 2}) for name in ("trees", "oceans", "air_capture", "recent")),
    use("add crises 2", gives={"crises": 2}),
    *(use(f"remove {name} 2", gives={name: -2}) for name in ("trees", "oceans", "air_capture", "recent")),
    use("add cubes 2", gives={"heat": 2}),
    use("remove cubes 5", gives={"heat": -5}),
    use("remove cubes 40", gives={"heat": -34}),
    use("add bands", gives={"heat": 15, "crises": 1}),
    use("remove dirty 9", gives={"0 dirty": -5}),
    use("remove social 5", gives={"0 social": -3, "0 communities": 2}),
    use("add emissions", words="waste", gives={"0 waste": 1}),
    use("remove emissions 5", words="transport", gives={"0 transport": -3}),
    use("add resilience 2", words="ecological", gives={"0 ecological": 2}),
    use("remove emissions", "remove resilience", words="waste social", gives={"0 waste": -1, "0 social": -1}),
    use("draw 2", gives={"0 hand": 2}),
    use("search ecology 3", gives={"0 hand": 2}),
    use("search nuclear", gives={}),
    use("send clean 2", words="2", gives={"0 clean": -2, "2 clean": 2}),
    *(use(f"send {name} 5", words="1", gives={f"0 {name}": -3, f"1 {name}": 3}) for name in RESILIENCES),
    use("pass", words="2 wind-1", gives={"0 hand": -1, "2 hand": 1}),
    use("reveal", gives={"face_up": 1}),
    use("reveal 5", gives={"face_up": 2}),
    use("ignore 2", gives={"ignored": 2}),
    *(use(f"calm {name} 3", gives={name: -1}) for name in TRACKS),
    use("advance permafrost 2", gives={"permafrost": 2, "recent": 3}),
    use("advance amazon 4", gives={"amazon": 3, "trees": -3, "recent": 6}),
    use(GAMBLE, gives={"0 clean": 3, "0 hand": 1, "1 hand": 1, "2 hand": 1}),
    use(roll((4, "add dirty"), (6, "add clean")), gives={"0 dirty": 1}),
    use(roll((3, "add dirty"), (4,), (6, "add clean")), gives={}),
    use(effect("add clean 2", per="solar"), gives={"0 clean": 6}),
    use(effect("add clean 2", per="solar", every=2), gives={"0 clean": 2}),
    use(effect("add clean 2", per="solar", every=2, plus=3), gives={"0 clean": 5}),
    use(effect("add clean", per="wind", plus=2), gives={"0 clean": 2}),
    use(effect("add clean 3", per="band"), gives={"0 clean": 6}),
    use(effect("add trees", per="player"), gives={"trees": 3}),
    use("add bands", effect("add clean", per="band"), gives={"heat": 15, "crises": 1, "0 clean": 3}),
    use("add clean", effect("add trees", bonus={"solar": 3, "grid": 1}), gives={"0 clean": 1, "trees": 1}),
    use("add clean", effect("add trees", bonus={"solar": 3, "grid": 2}), gives={"0 clean": 1}),
    use(effect("add clean", who="self"), gives={"0 clean": 1}),
    use(effect("add clean", who="partner"), "add dirty", words="2", gives={"2 clean": 1, "0 dirty": 1}),
    use(effect("add clean", who="anyone"), words="0", gives={"0 clean": 1}),
    use(effect("draw", who="anyone"), effect("add clean", who="partner"), words="1",
        gives={"1 hand": 1, "1 clean": 1}),
    use(effect("remove dirty", who="all"), gives={"0 dirty": -1, "1 dirty": -1, "2 dirty": -1}),
    use("add trees", needs={"solar": 2, "energy": 1}, gives={"trees": 1}),
    use("add trees", cost={"cards": 2}, words="wind-1 grid-2", gives={"trees": 1, "0 hand": -2}),
    use("add trees", cost={"cards": 1, "tag": "grid"}, words="grid-2", gives={"trees": 1, "0 hand": -1}),
    use("add trees", cost={"demand": 2}, gives={"trees": 1, "0 demand": 2}),
    use("add trees", cost={"clean": 5}, gives={"trees": 1, "0 clean": -5}),
    *(use("add trees", cost={name: 3}, gives={"trees": 1, f"0 {name}": -3}) for name in RESILIENCES),
]  # fmt: skip
LIMITS = [("once", 1), ("solar", 3), ("grid", 1), ("wind", 0), ("unlimited", 5)]

# Three powers at 4 bands. Social resilience is 0, 1 and 5. One grid card lies behind the crisis.
PER_BAND = effect("add communities", per="band", less="social")
HALVE, CANCEL = ({"needs": {"grid": 1}, "does": does} for does in ("halve", "cancel"))
STRIKES = [
    (crisis(PER_BAND), {"0 communities": 4, "1 communities": 3}),
    (crisis(PER_BAND | {"every": 3, "plus": 1}), {"0 communities": 2, "1 communities": 1}),
    (crisis(PER_BAND | {"plus": 1}, relief=HALVE), {"0 communities": 2, "1 communities": 1}),
    (crisis(PER_BAND, "remove trees", relief=CANCEL), {}),
    (crisis("remove trees 5", "advance amazon", relief=HALVE), {"trees": -2}),
    (crisis("remove trees", relief=CANCEL | {"needs": {"grid": 2}}), {"trees": -1}),
    (crisis("remove trees", relief=CANCEL | {"needs": {"cards": 1}}), {}),
    (crisis(effect("remove oceans", per="player")), {"oceans": -3}),
    (crisis(effect("remove clean 2", less="ecological")), {"0 clean": -2, "1 clean": -2}),
    (crisis(effect("add demand", less="infrastructure")), {"0 demand": 1, "2 demand": 1}),
    (crisis(effect("discard 3", less="social")), {"0 owed": 3, "1 owed": 2}),
    (crisis("add dirty", "calm amazon", target={"least": "social"}), {"0 dirty": 1, "amazon": -1}),
    (crisis("add dirty", target={"most": "social"}), {"2 dirty": 1}),
]
TARGETS = [
    *((name, {name: 11}, {name: 7}) for name in ("demand", "dirty", "clean", "communities")),
    *((kind, {group: {kind: 4}}, {group: {kind: 2}}) for group, kinds in KINDS.items() for kind in kinds),
    ("emissions", {"emissions": {"waste": 1, "buildings": 6}}, {"emissions": {"waste": 4, "industry": 0}}),
    (
        "resilience",
        {"resilience": {"social": 1, "ecological": 6}},
        {"resilience": {"social": 0, "ecological": 5}},
    ),
    ("carbon", {"dirty": 7, "emissions": {"waste": 5}}, {"dirty": 9, "emissions": {"waste": 0}}),
]


def acting(cards, card):
    cards.add("LOCAL", card=card)
    stack = holding("card", "solar-1", "solar-2", "grid-1", "solar-3", hand=["wind-1", "wind-2", "grid-2"])
    deck = {"local": ["ecology-1", "nuclear-1", "ecology-2"]}
    crises = ["lull-1", "lull-2", "lull-3"]
    return cards.start(stack | POWER, POWER, POWER, dice=[4], crises=crises, decks=deck, **PLANET)


@pytest.mark.parametrize(("card", "words", "gives"), ACTIONS)
def test_an_action(cards, card, words, gives):
    match = acting(cards, card)
    before = flat(match)
    play(match, f"0 use card {words}")
    assert change(before, flat(match)) == gives


@pytest.mark.parametrize(("limit", "times"), LIMITS)
def test_a_limit(cards, limit, times):
    match = acting(cards, project("remove dirty", limit=limit))
    play(match, *["0 use card"] * times)
    assert refusal(match, "0 use card")


@pytest.mark.parametrize(("card", "gives"), STRIKES)
def test_a_crisis(cards, card, gives):
    cards.add("CRISES", blow=card)
    kinds = {"social": 0}, {"social": 1, "infrastructure": 1}, {"social": 5, "ecological": 2}
    match = cards.start(
        *({"resilience": each} for each in kinds),
        bands=4, ignored=4, crises=["blow"], behind_crises=[["grid-1"]], tracks={"amazon": 1},
    )  # fmt: skip
    before = flat(match)
    end_round(match)
    next_round = {} if match.view().stage == "crisis" else {"ignored": -4, "crises": 3}
    assert change(before, flat(match)) == gives | next_round


@pytest.mark.parametrize(("measure", "most", "least"), TARGETS, ids=[row[0] for row in TARGETS])
@pytest.mark.parametrize(("aim", "seat"), [("most", 1), ("least", 2)])
def test_a_target(cards, measure, most, least, aim, seat):
    def power(changes):
        usual = dict.fromkeys(("demand", "dirty", "clean", "communities"), 8) | changes
        return usual | {group: kinds | changes.get(group, {}) for group, kinds in KINDS.items()}

    cards.add("CRISES", blow=crisis("discard", target={aim: measure}))
    match = cards.start(power({}), power(most), power(least), crises=["blow"], trees=99, dice=[1, 6, 6])
    end_round(match)
    assert match.actors() == [seat]


def test_standing_effects_fall_on_each_holder_and_on_the_planet_once(cards):
    each_round = effects("ignore", "reveal", "calm amazon", "remove dirty", effect("add trees", per="player"))
    card = challenge(on_start=effects("draw 2", "advance amazon", "add cubes 3"), each_round=each_round)
    cards.add("CHALLENGES", card=card)
    plain, match = cards.new(), cards.new(challenges=["card"])
    assert change(flat(plain), flat(match)) == {"0 hand": 2, "1 hand": 2, "amazon": 1, "heat": 3}
    before = flat(match)
    keep(match)
    assert change(before, flat(match)) == {
        "0 hand": 5, "1 hand": 5, "ignored": 1, "face_up": 1, "amazon": -1,
        "0 dirty": -1, "1 dirty": -1, "trees": 2,
    }  # fmt: skip


def test_every_word_that_the_readers_accept_has_an_example():
    acts, strikes = [row[0] for row in ACTIONS], [row[0] for row in STRIKES]
    shown = [each for card in acts + strikes for each in card["effects"]]
    fields = {key for each in shown for key in each}

    def values(key, among=shown):
        return {each[key] for each in among if key in each}

    def of(do):
        return values("what", [each for each in shown if each["do"] == do])

    examples = [
        ("LOCAL", project("?"), values("do")),
        ("LOCAL", project(roll((6, "?"))), values("do")),
        ("CRISES", crisis("?"), values("do")),
        ("CHALLENGES", challenge(on_start=effects("?")), values("do")),
        ("LOCAL", project({"?": 1}), fields),
        ("LOCAL", project(roll((6, {"?": 1}))), fields),
        ("CRISES", crisis({"?": 1}), fields),
        *(("LOCAL", project(f"{do} ?"), of(do)) for do in ("add", "remove", "send", "calm")),
        ("LOCAL", project(effect("draw", per="?")), values("per") | set(TAGS)),
        ("LOCAL", project(effect("draw", who="?")), values("who")),
        ("CRISES", crisis(effect("discard", less="?")), values("less")),
        ("LOCAL", project(**{"?": 1}), {"id", "title"}.union(*acts)),
        ("CRISES", crisis("discard", **{"?": 1}), {"id", "title"}.union(*strikes)),
        ("LOCAL", project(cost={"?": 1}), {key for card in acts for key in card.get("cost", {})}),
        ("LOCAL", project(limit="?"), {*dict(LIMITS), *TAGS}),
        ("CRISES", crisis("discard", relief={"does": "?"}), {HALVE["does"], CANCEL["does"]}),
        ("CRISES", crisis("discard", target={"?": 1}), {"most", "least"}),
        ("CRISES", crisis("discard", target={"most": "?"}), {row[0] for row in TARGETS}),
    ]
    assert [lacking for deck, card, known in examples if (lacking := accepted(deck, card) - known)] == []
