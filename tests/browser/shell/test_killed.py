"""Kills the browser at random moments of a game. At most the action under way may be lost."""

import random
import re
import time

import pytest

from game import catalog
from game.core.formats.record import Record
from tests.browser.conftest import PATIENCE_MS
from tests.browser.drivers.player import Player
from tests.browser.drivers.stored import saved_actions
from tests.repetition import repeats

CONTINUE = re.compile("^Continue")
REPORT_WHAT_IS_SAID = """new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.closest?.("[aria-live]")) for (const node of addedNodes) console.info(node.textContent);
    }
}).observe(document, { childList: true, subtree: true });"""


def begin(own_browser, url):
    """Plays the game's opening at the fast pace."""
    player = Player(own_browser.start()).open(url)
    player.choose_fast_pace()
    return player


def come_back(own_browser, server):
    """Kills the browser, and starts it at Home. Returns a player and the actions that Continue offers."""
    own_browser.kill()
    page = own_browser.start()
    page.add_init_script(REPORT_WHAT_IS_SAID)
    player = Player(page).open(server.url)
    return player, saved_actions(page)[0]


def moves(actions):
    """A roll is one press, and so is the closing of a market, in which everyone passes."""
    return len(re.findall("r|p+", "".join(action.split()[1][0] for action in actions)))


@pytest.mark.parametrize(("seed", "kills"), [(1, 1), *repeats((2, 5))])
def test_peoples_moves_outlive_a_killed_browser(own_browser, server, seed, kills):
    chance, move = random.Random(seed), re.compile("^(Roll|Close the market)")
    player = begin(own_browser, f"{server.url}?game=market&seats={'human,' * 5}human&seed={seed}&minutes=off")
    player.watch()
    player.press(move)
    player.watch()
    (before,) = saved_actions(player.page)
    for _ in range(kills):
        presses = chance.randint(1, 2)
        for _ in range(presses - 1):
            player.press(move)
            player.watch()
        player.press_at(player.aim_at(player.button(move)))
        finished = chance.random() < 0.3
        if finished:
            player.drawn()
            player.watch()
        else:
            player.page.wait_for_timeout(chance.choice([0, 5, 20, 100, 400]))
        player, after = come_back(own_browser, server)
        assert after[: len(before)] == before
        assert moves(before) + presses - moves(after) in ((0,) if finished else (0, 1))
        player.press(CONTINUE)
        player.watch()
        before = after
    assert player.saved_record()["actions"] == before


@pytest.mark.parametrize(("game", "kills"), [("terraform", 1), *repeats(("drawdown", 3))])
def test_bots_actions_outlive_a_killed_browser(own_browser, server, game, kills):
    match = catalog.open_record(Record(game, 4, 5, seats=("easy",) * 4))
    while not match.outcome():
        match.play(match.bot_action())
    chance, whole = random.Random(game), list(match.record().actions)

    def actions_told(heard, first):
        """How many actions had begun to show, going by the live region."""
        count = first
        for number, step in enumerate(match.steps[first:], first + 1):
            for sentence in filter(None, (match.game.tell(event, match.names) for event in step.events)):
                if sentence not in heard:
                    return count
                heard, count = heard.partition(sentence)[2], number
        return count

    player = begin(own_browser, f"{server.url}?game={game}&seats=easy,easy,easy,easy&seed=5")
    while not saved_actions(player.page):
        player.page.wait_for_timeout(200)
    player, before = come_back(own_browser, server)
    for _ in range(kills):
        heard = []
        player.page.on("console", lambda message, heard=heard: heard.append(message.text))
        player.press(CONTINUE)
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while actions_told(" ".join(heard), len(before)) < len(before) + 2:
            assert time.monotonic() < deadline, f"The bots do not play on. Heard: {heard}"
            player.page.wait_for_timeout(200)
        player.page.wait_for_timeout(chance.uniform(0, 1_000))
        player, after = come_back(own_browser, server)
        begun = actions_told(" ".join(heard), len(before))
        assert after == whole[: len(after)]
        assert len(after) >= begun - 1 > len(before)
        before = after
