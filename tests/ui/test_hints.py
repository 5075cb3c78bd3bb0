"""Hint on the real tables."""

import json
from dataclasses import replace

import pygame
import pytest

from game.core.hint import Hint
from game.drawdown.content.editions import FIRST
from tests.desk.fit import CHROMEBOOK, PHONE, checking
from tests.desk.hint_follower import ask, follow, lit
from tests.desk.player import Player

TABLES = {
    "drawdown": (["human", "human"], {"short": True}),
    "terraform": (["human", "easy"], {}),
    "market": (["human", "human", "easy"], {"scrubbers": True}),
}
GAMES = pytest.mark.parametrize("game", TABLES)
LONG = pytest.mark.long


def seated(game, **fields):
    seats, options = TABLES[game]
    return Player.continuing(seats, game=game, options=options, **fields)


@GAMES
@pytest.mark.parametrize(
    ("size", "language", "text_scale", "moves"),
    [
        (CHROMEBOOK, "en", 1, 3),
        (PHONE, "pseudo", 1, 3),
        pytest.param(CHROMEBOOK, "en", 1, 25, marks=LONG),
        pytest.param(PHONE, "en", 1, 25, marks=LONG),
        pytest.param(CHROMEBOOK, "pseudo", 1.5, 6, marks=LONG),
        pytest.param(PHONE, "pseudo", 2, 6, marks=LONG),
        pytest.param(PHONE[::-1], "en", 1, 6, marks=LONG),
    ],
)
def test_the_lit_controls_play_the_hint_and_all_fits(game, size, language, text_scale, moves):
    settings = json.dumps({"text_scale": text_scale, "pace": 2.5})
    player = seated(game, size=size, query=f"?lang={language}", settings=settings)
    player.watch = checking(size, text_scale, language)
    for _ in range(moves):
        if player.host.screen != "end":
            assert ("ñ" in follow(player).reason) == (language == "pseudo")


@pytest.mark.parametrize("size", [CHROMEBOOK, pytest.param(PHONE, marks=LONG)])
def test_hints_lead_through_a_crowded_round_of_drawdown(size):
    """Four global projects, a hand that does not all show, and a crisis that takes a card."""
    cards = list(FIRST.projects)
    crisis = next(
        card.id for card in FIRST.crises.values() if card.target == "all" and card.effects[0].do == "discard"
    )
    position = {
        "round": 3,
        "projects": [{"card": card} for card in list(FIRST.global_projects)[:4]],
        "crises": [crisis],
        "powers": [
            {"stacks": [cards[:5], cards[5:8], cards[8:9], [], []], "hand": cards[9:16]},
            {"stacks": [[]] * 5},
        ],
    }
    player = Player.continuing(
        ["human", "human"], game="drawdown", position=position, size=size, watch=checking(size, 1, "en")
    )
    verbs = set()
    while "discard" not in verbs:
        verbs.add(follow(player).actions[0].verb)
    assert {"use", "done"} <= verbs


def test_the_keyboard_asks_for_a_hint_and_puts_it_away():
    player = seated("terraform")
    while player.stage.focused.key != "hint":
        player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    (key,) = lit(player)
    name = player.nodes[key].name.removeprefix("Hint: ")
    assert player.host.said[-2:] == [player.stage.screen.hinter.reason, f"Press next: {name}"]
    player.key(pygame.K_RETURN)
    assert not lit(player)
    assert player.wait is None


def test_thought_is_sliced_and_dropped_by_a_move():
    player = seated("terraform")
    slices = []

    def slow(*_question):
        for _ in range(1_000):
            player.host.time += 1
            slices.append(1)
            yield
        return Hint((), "Too late.")

    player.match.game = replace(player.match.game, advise=slow)
    player.click("hint", settle=False)
    assert (len(slices), player.wait) == (11, 0)
    player.click(
        next(key for key, node in player.nodes.items() if key.startswith("colour:") and not node.refusal)
    )
    player.click("main")
    thought = len(slices)
    player.pass_time(2_000)
    assert len(slices) == thought < 1_000
    assert "Too late." not in player.host.said


def test_undo_takes_the_hint_away_and_the_same_position_gives_it_again():
    player = seated("drawdown")
    while not player.match.undoable():
        hint = follow(player)
    ask(player)
    player.click("undo")
    assert not lit(player)
    assert ask(player) == hint


def test_no_hint_outlasts_a_secret_hand():
    player = Player.continuing(["human", "human"], game="terraform")
    assert "hint" not in player.nodes
    player.click("main")
    hint = follow(player)
    assert player.stage.screen.is_curtained
    assert "hint" not in player.nodes
    assert hint.reason not in [*player.host.said, *(node.name for node in player.nodes.values())]
