"""Whatever people try, from whatever position, the game stays sound."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.actions import TABLE, Action
from game.core.rules import LEVELS
from game.terraform.content.board import SPACES
from game.terraform.content.vocabulary import CARDS, COLOURS, TERRAINS
from tests.terraform.conformance import components
from tests.terraform.tables import new_game, start

beings = st.fixed_dictionaries(
    {
        "at": st.sampled_from(SPACES),
        "colour": st.sampled_from(COLOURS),
        "reached": st.integers(0, 5),
        "stunned": st.booleans(),
    }
)
options = st.fixed_dictionaries(
    dict.fromkeys(("pairs", "fading_boosts", "open_hands"), st.booleans()) | {"reach": st.integers(0, 3)}
)


def every_action(seat):
    yield from (Action(seat, "colour", (colour,)) for colour in COLOURS)
    yield from (Action(seat, "step", (space,)) for space in SPACES)
    yield from (Action(seat, "discard", (card,)) for card in CARDS)
    yield from (Action(seat, "play", (card, place)) for card in CARDS for place in (*SPACES, *range(5)))


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    company=st.lists(beings, min_size=2, max_size=4, unique_by=lambda being: being["at"]),
    levels=st.permutations(["human", "human", *LEVELS]),
    cards=st.permutations([*TERRAINS] * 15 + [""] * 10),
    phase=st.sampled_from(("colours", "terraform", "movement")),
    options=options,
    seed=st.integers(0, 2**64 - 1),
    picks=st.lists(st.integers(0, 999), min_size=50, max_size=50),
)
def test_any_game_stays_sound(company, levels, cards, phase, options, seed, picks):
    terrain = {space: card for space, card in zip(SPACES, cards, strict=False) if card}
    match = start(
        *company,
        phase=phase,
        terrain=terrain,
        boosts=list(terrain)[seed % 9 :: 12],
        seats=levels[: len(company)],
        options=options,
        seed=seed,
    )
    dealt, shown = components(match.position()), {seat: match.view(seat) for seat in (TABLE, 0)}
    for number, pick in enumerate(picks):
        if match.outcome():
            break
        legal = match.legal()
        if number % 10 == 0:
            assert set(legal) == {each for each in every_action(legal[0].seat) if not match.refusal(each)}
        happened = match.play(match.bot_action() or legal[pick % len(legal)])
        for seat, view in shown.items():
            for event in happened:
                event.apply(view)
            assert view == match.view(seat), "a screen that applies the events must arrive at the same table"
        position = match.position()
        assert components(position) == dealt
        assert [each.cards for each in shown[TABLE].beings] == [
            len(each["hand"]) for each in position["beings"]
        ]


def test_the_log_has_a_heading_for_each_phase():
    match = new_game(seats=("easy", "easy"))
    while match.view().round == 1:
        match.play(match.bot_action())
    assert [match.game.tell(event, match.names) for event in match.events() if event.heads] == [
        "Choosing colours",
        "Round 1: Terraform",
        "Round 1: Set",
        "Round 1: Movement",
        "Round 2: Terraform",
    ]
