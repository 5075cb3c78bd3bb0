"""Whatever people try, from whatever position, the game stays sound and the bots stay polite."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.actions import Action
from game.core.rules import LEVELS
from game.market.rules import legality
from tests.market.conformance import components
from tests.market.tables import bots_act, start

firms = st.fixed_dictionaries(
    {
        "space": st.integers(0, 26),
        "money": st.integers(0, 200).map(lambda hundreds: 100 * hundreds),
        "allowances": st.integers(0, 15),
        "pollution": st.integers(0, 15),
    }
) | st.fixed_dictionaries({"finished": st.just(True), "pollution": st.integers(0, 10)})


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    players=st.lists(st.tuples(firms, st.sampled_from(("human", *LEVELS))), min_size=2, max_size=6),
    bank=st.integers(1, 20),
    scrubbers=st.booleans(),
    seed=st.integers(0, 2**64 - 1),
    picks=st.lists(st.integers(0, 999), min_size=60, max_size=60),
)
def test_any_game_stays_sound(players, bank, scrubbers, seed, picks):
    holdings, seats = zip(*players, strict=True)
    match = start(*holdings, seats=seats, bank=bank, options={"scrubbers": scrubbers}, seed=seed)
    dealt, shown = components(match.position()), match.view()
    for pick in picks:
        if match.outcome():
            break
        mine = [action for action in match.legal() if action.seat in match.people]
        for event in match.play(match.bot_action(invited=pick % 2 == 0) or mine[pick % len(mine)]):
            event.apply(shown)
        table = match.view()
        assert shown == table, "a screen that applies the events must arrive at the same table"
        assert components(match.position()) == dealt
        assert not any(match.refusal(action) for action in match.legal())
        for seat, firm in enumerate(table.firms):
            assert firm.spare >= 0 or not firm.finished
            assert not (firm.offer and legality.cannot_honour(firm, firm.offer))
            assert firm.offers_made <= 2 or seat in match.people

    for person in sorted(match.people):
        if not match.refusal(Action(person, "pass")):
            match.play(Action(person, "pass"))
    bots_act(match, invited=False)
    assert match.view().phase == "turn"
