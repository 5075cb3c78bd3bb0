"""Lessons, scenarios and the replay viewer in the built site."""

import re

import pytest
from playwright.sync_api import expect

from game import catalog
from tests.browser.drivers.axe import audit
from tests.browser.drivers.player import MOST_PRESSES, Player, control
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy

_NEXT_PRESS = re.compile("^(Hint: |Next$)")


def tap_what_is_lit(player):
    lit, result = player.button(_NEXT_PRESS), player.page.locator("html[data-screen=result]")
    for _ in range(MOST_PRESSES):
        player.page.wait_for_function(
            """() => document.documentElement.dataset.screen === "result"
                || [...document.querySelectorAll("button")]
                    .some((each) => /^(Hint: |Next$)/.test(each.textContent))"""
        )
        player.check()
        if result.count():
            return
        lit.first.scroll_into_view_if_needed()
        player.press_on(lit.first)
    raise AssertionError("It never ended")


@pytest.mark.parametrize("game", ["terraform", *repeats("drawdown", "market")])
def test_a_newcomer_is_offered_the_lesson_and_finishes_it_by_taps(new_page, server, game):
    player = Player(new_page(has_touch=True), "touch").open(server.url)
    player.choose_fast_pace()
    player.press(f"Play {catalog.GAMES[game].title}")
    player.press("Take the lesson")
    tap_what_is_lit(player)
    expect(player.page.get_by_role("heading", name="You know how to play!")).to_be_attached()
    player.press("Try a scenario")
    assert player.screen == "brief"


def test_the_new_screens_pass_axe_and_a_replay_is_scrubbed_by_mouse_and_keys(new_page, server):
    player = Player(page := new_page()).open(f"{server.url}?game=market&scenario=lesson")
    audit(page, "a lesson")
    player.press("Skip the lesson")
    audit(page, "the chooser")
    player.open(f"{server.url}?game=market&seats=human,human&seed=7")
    player.watch()
    for _ in range(4):
        player.press(re.compile("^Buy 1"))
    for name in ("Menu", "Home", "Saved games"):
        player.press(name)
    player.press_on(control(player, "replay:"))
    slider = page.get_by_role("slider", name="Place in the game")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.75, box["y"] + 20, steps=8)
    page.mouse.up()
    expect(page.get_by_text("Action 3 of 4")).to_be_attached()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_text("Action 2 of 4")).to_be_attached()
    audit(page, "a replay")
    player.press("Play on from here")
    assert len(player.saved_record()["actions"]) == 2
