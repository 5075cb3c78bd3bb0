import pytest

from tests.drawdown.specimens import crisis, project, roll, rule
from tests.drawdown.tables import end_round, holding, keep, play


def test_the_whole_local_stage_can_be_taken_back_move_by_move_but_not_the_draw(cards):
    cards.add("LOCAL", dam=project("add crises", "pass", cost={"cards": 1}))
    cards.add("GLOBAL", boon={"switch": {"cards": 1}, "rules": [rule("tag", 1, "wind")]})
    hand = ["dam", *(f"wind-{n}" for n in range(1, 6))]
    match = cards.start({"hand": hand}, stage="global", offered=["boon"], crises=["lull-1"])
    keep(match)
    moves = ["0 cover dam 1", "1 use us-0", "1 done", "0 use dam wind-1 1 wind-2", "1 resume"]
    moves += ["0 tuck wind-3 boon", "0 tuck wind-4 lull-1", "0 tuck wind-5 0", "0 done"]
    before = []
    for move in moves:
        before.append((match.position(), match.view()))
        play(match, move)
    while before:
        match.undo()
        assert (match.position(), match.view()) == before.pop()
    assert match.undoable() == []


@pytest.mark.parametrize("seen", ["draw", "search nuclear", "reveal", roll((6,))], ids=str)
def test_a_card_seen_or_a_die_rolled_is_final(cards, seen):
    cards.add("LOCAL", peek=project(seen))
    match = cards.start(holding("peek"), crises=["lull-1", "lull-2"])
    play(match, "1 use us-0", "0 use peek")
    assert match.undoable() == []
    play(match, "1 use us-1")
    match.undo()
    assert (match.undoable(), len(match.steps)) == ([], 2)


def test_switching_on_a_forecast_is_final(cards):
    cards.add("GLOBAL", radar={"switch": {"cards": 1}, "rules": [rule("forecast")]})
    match = cards.start({"hand": ["wind-1"]}, projects=[{"card": "radar"}], crises=["lull-1", "lull-2"])
    play(match, "0 tuck wind-1 radar")
    assert match.undoable() == []


def test_choosing_a_project_and_the_last_done_are_final(cards):
    match = cards.new()
    keep(match)
    assert match.undoable() == []
    end_round(match)
    assert match.undoable() == []


def test_a_discard_can_be_taken_back_until_the_stage_goes_on(cards):
    cards.add("CRISES", blow=crisis("discard"))
    match = cards.start(crises=["blow"])
    end_round(match)
    before = match.position()
    play(match, "0 discard china-0")
    match.undo()
    assert match.position() == before
    play(match, "0 discard china-1", "1 discard us-1")
    assert match.undoable() == []
