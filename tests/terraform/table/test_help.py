"""Help opens at what is happening now, and the table keeps up with lessons and scenarios."""

import pytest

from tests.desk.hint_follower import lit
from tests.terraform.table.player import seated

SIZES = [(1366, 600), (360, 640)]


def page_opened(player):
    player.click("information", settle=False)
    (page,) = (
        node.name for key, node in player.nodes.items() if key.startswith("help:") and key[5:].isdigit()
    )
    return page


def at(phase, *beings, seats=("human", "easy"), **fields):
    player = seated(seats, position={"phase": phase, "first": 0, "beings": list(beings)}, **fields)
    player.settle()
    return player


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("phase", "page"), [("colours", "Colours"), ("terraform", "Cards"), ("movement", "Walking")]
)
def test_help_opens_at_the_present_phase(phase, page, size):
    assert page_opened(at(phase, size=size)) == page


def test_at_destination_5_help_opens_at_the_colours():
    assert page_opened(at("movement", {"at": "a5", "reached": 4}, actions=("0 step a6",))) == "Colours"


def test_help_opens_behind_the_curtain():
    player = at("terraform", seats=("human", "human"))
    assert player.stage.screen.is_curtained
    assert page_opened(player) == "Cards"


def test_while_moves_are_played_out_help_follows_what_is_on_show():
    player = at("movement")
    player.click("space:a3")
    player.click("main", settle=False)
    for _ in range(3):
        player.frame()
    assert player.stage.screen.busy
    assert player.match.view().turn != 0
    assert page_opened(player) == "Walking"


def test_a_written_walk_that_the_table_would_not_plot_is_lit_in_parts():
    steps = [{"say": "Go the long way.", "play": "0 step a2, 0 step b2, 0 step b1"}]
    scenario = {"title": "A detour", "goal": "Walk.", "thought": "Done.", "steps": steps}
    player = at("movement", {"reached": 2}, scenario=scenario)
    for _ in range(6):
        for key in lit(player):
            player.click(key)
    assert player.actions == ["0 step a2", "0 step b2", "0 step b1"]


def test_a_scenario_that_stops_on_a_bots_turn_offers_nothing_to_play():
    stars = [{"for": "Walk.", "when": ["walks = 1"]}]
    scenario = {
        "title": "A walk",
        "goal": "Walk.",
        "thought": "Done.",
        "until": ["walks = 1"],
        "stars": stars,
    }
    player = at("movement", scenario=scenario)
    for key in ("go", "space:a3", "main"):
        player.click(key)
    assert (player.host.screen, player.match.view().turn) == ("table", 1)
    assert (player.nodes["main"].name, player.stage.screen.model().may_act) == ("Skip", False)
    played = player.actions
    player.click("main")
    assert player.actions == played
