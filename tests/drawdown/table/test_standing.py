"""What the table shows of waiting carbon, goals and resilience, in the pixels and to a screen reader."""

import json

import pytest

from game.drawdown.content.editions import FIRST
from tests.desk.fit import CHROMEBOOK, PHONE, assert_all_fits, lines_of_text
from tests.drawdown.table.player import keys, seated
from tests.drawdown.words.test_win_prospects import CLEAN, MISSES


def table(power=None, challenges=(), *, size=CHROMEBOOK, text_scale=1, query="", actions=(), **position):
    """Two people emit 12 carbon, and the sinks take in 18."""
    powers = [CLEAN | {"hand": []} | (power or {}), CLEAN | {"hand": []}]
    return seated(
        ["human", "human"],
        names=("Ana", "Bo"),
        options={"challenges": list(challenges)},
        position={"stage": "local", "crises": [], "trees": 10, "oceans": 8, "powers": powers} | position,
        settings=json.dumps({"text_scale": text_scale}),
        size=size,
        query=query,
        actions=actions,
    )


def seen(player):
    return [words.strip() for words, _rect, _style in lines_of_text(player)]


@pytest.mark.parametrize(
    ("size", "text_scale", "words"),
    [
        (CHROMEBOOK, 1, "12 emitted + 37 waiting"),
        (CHROMEBOOK, 2, "37 of it is waiting"),
        ((1024, 700), 1, "37 of it is waiting"),
        (PHONE, 1, "37 of it is waiting"),
        (PHONE, 2, "37"),
    ],
)
def test_waiting_carbon_is_shown_apart_from_the_powers_own(size, text_scale, words):
    player = table(recent=37, size=size, text_scale=text_scale)
    assert words in seen(player)
    assert player.reads(
        r"If the round ended now: carbon 49, sinks 18\. 12 emitted \+ 37 waiting\. The planet warms to 1\.5"
    )
    assert player.reads(r"49 carbon against 18 sinks\. 12 emitted \+ 37 waiting\.")
    assert_all_fits(player)
    player.click("planet")
    assert player.reads("counts once, at the next Emissions stage")


def test_a_game_that_opens_in_the_crisis_stage_keeps_released_carbon_for_the_next_round():
    crises = ["peat-fires", "budget-cuts"]
    position = {"crises": crises, "behind_crises": [[], []], "recent": 2}
    player = table({"hand": ["heat-pumps"]}, actions=("0 done", "1 done"), **position)
    assert player.nodes["outlook"].name.startswith(
        "This round: carbon 14, sinks 18. 12 emitted + 2 waiting. 6 more waits for next round. Drawdown"
    )


@pytest.mark.parametrize(("challenge", "power", "position", "words"), MISSES)
def test_with_a_goal_missed_the_table_promises_no_win_and_done_warns(challenge, power, position, words):
    player = table(power, [challenge], **position)
    assert not player.reads("in reach|Drawdown, at")
    assert "No win: a challenge is not met" in seen(player)
    assert_all_fits(player)
    player.click("challenges")
    assert player.reads(f"Not met yet. {words}")
    for key in ("close", "power:1"):
        player.click(key)
    assert player.reads(f"^No win yet. {words}$")
    player.click("main")
    assert (player.host.screen, player.reads(f"^{words}$"), player.actions) == ("confirm", True, [])


@pytest.mark.parametrize("size", [CHROMEBOOK, PHONE])
def test_the_mat_shows_the_resilience_that_a_goal_counts(size):
    player = table(
        {"resilience": {"social": 4, "ecological": 0, "infrastructure": 1}}, ["built-to-last"], size=size
    )
    assert player.reads(
        r"and 1 infrastructure resilience\. Only to soften crises, cards add \+2 infrastructure"
    )
    assert ("(+2)" in seen(player), "3" in seen(player)) == (True, False)
    assert_all_fits(player)


@pytest.mark.parametrize(("size", "text_scale"), [(CHROMEBOOK, 1), (PHONE, 1), (PHONE, 2)])
def test_a_shield_on_every_kind_of_resilience_fits(size, text_scale):
    spare = iter(FIRST.local)
    projects = [
        {
            "card": card,
            "tucked": [
                next(each for each in spare if tag in (*FIRST.local[each].tags, "cards"))
                for tag, count in FIRST.global_projects[card].switch
                for _ in range(count)
            ],
        }
        for card in ("seed-vault", "health-network", "delta-alliance")
    ]
    player = table(challenges=["built-to-last"], projects=projects, size=size, text_scale=text_scale)
    assert player.reads(r"add \+2 social resilience, \+2 ecological resilience and \+4 infrastructure")
    assert_all_fits(player)


def test_a_powers_option_names_no_kind_that_is_still_to_be_chosen():
    player = table({"stacks": [["town-councils"], [], [], [], []], "hand": ["heat-pumps"]})
    player.click("use:0")
    options = [player.nodes[key].name for key in keys(player, "answer:")]
    assert options == ["Ana. Resilience: 6 to 7.", "Bo. Resilience: 6 to 7."]


def test_a_use_for_everyone_shows_what_each_gets():
    player = table({"stacks": [["energy-island", "taller-towers"], [], [], [], []], "hand": ["heat-pumps"]})
    assert "+2 clean for everyone" in seen(player)
    player.click("use:0")
    assert [power.stocks["clean"] for power in player.match.view().powers] == [7, 7]
