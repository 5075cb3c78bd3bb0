"""Games of Drawdown in the built site. The player reads only the page, and follows its hints."""

import re

import pytest
from playwright.sync_api import expect

from game.drawdown.review import why_it_ended
from tests.browser.drivers.endings import address_of
from tests.browser.drivers.habits import following_the_hints
from tests.browser.drivers.phone import PHONE, OnAPhone
from tests.browser.drivers.player import Player, control, replayed
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy


def assert_the_end_screen_matches_its_record(player):
    saved, match = replayed(player)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(
        why_it_ended.headline(match.outcome().ending)
    )
    return {tuple(action.split()[:2]) for action in saved["actions"]}


@pytest.mark.parametrize("whole", [False, *repeats(True)], ids=["beginning", "whole"])
def test_a_solo_game_from_home_by_mouse(new_page, server, whole):
    page = new_page()
    # Set-up draws a fresh seed, and the test should meet the same game every time.
    page.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(7)")
    player = Player(page).open(server.url)
    for name in ("Play Drawdown", re.compile("^Level: Standard"), re.compile("^Solo"), "Browse the cards"):
        player.press(name)
    player.press_on(page.get_by_label("Search the cards"))
    page.keyboard.type("mangrove")
    expect(control(player, "card:")).to_contain_text("Mangrove")
    for name in ("Close", "Start the game"):
        player.press(name)
    player.watch()
    player.press_on(control(player, "offer:"))
    player.press("Start it")
    player.watch()
    before = page.get_by_role("group", name="Projects", exact=True).inner_text()
    player.press_on(control(player, "hand:"))
    player.press(re.compile("^Tuck behind"))
    assert page.get_by_role("group", name="Projects", exact=True).inner_text() != before
    player.press(re.compile("^Undo tucking"))
    assert page.get_by_role("group", name="Projects", exact=True).inner_text() == before
    if whole:
        player.play_to_the_end(following_the_hints(4))
        played = assert_the_end_screen_matches_its_record(player)
        assert {("0", "keep"), ("0", "use"), ("0", "done")} <= played
        player.press("Play again")
        assert player.screen == "table"


@pytest.mark.parametrize(("by", "whole"), [("keys", False), *repeats(("touch", True))])
def test_two_people_and_a_bot_play_to_the_end_through_a_reload(new_page, server, by, whole):
    address = address_of("drawdown", ["human", "normal", "human"], 3, whole=whole, short=whole)
    player = Player(new_page(has_touch=by == "touch"), by).open(server.url + address)
    decide = following_the_hints(2)
    for _ in range(3):
        player.watch()
        decide(player)
    player.watch()
    powers = player.page.get_by_role("group", name="Powers").inner_text()
    player.page.reload()
    player.ready().watch()
    assert player.page.get_by_role("group", name="Powers").inner_text() == powers
    player.play_to_the_end(decide)
    assert {("0", "done"), ("1", "use"), ("2", "done")} <= assert_the_end_screen_matches_its_record(player)


def trying_each_verb():
    """Each round it tucks, covers and pays with the last card of the hand, which is the furthest to reach."""
    others, verbs = following_the_hints(0), []

    def decide(player):
        hand = player.page.locator('button[data-key^="hand:"]')
        if player.screen != "table" or not player.offers("Done") or not hand.count():
            return others(player)
        if len(verbs) == 3:
            verbs.clear()
            return others(player)
        verbs.append(verb := ("Pay", "Tuck", "Cover")[len(verbs)])
        player.press_on(hand.last)
        player.press(re.compile(f"^{verb}"), within="What to do with the card")
        places = player.button(re.compile(f"^{verb} "), within="Projects")
        return player.press_on(places.last if places.count() else hand.last)

    return decide


@pytest.mark.parametrize("by", repeats("touch", "keys"))
def test_a_last_round_on_a_small_phone(new_page, server, by):
    address = address_of("drawdown", ["human", "normal"], 3, whole=False)
    player = OnAPhone(new_page(**PHONE), by).open(server.url + address)
    player.watch()
    player.press_on(control(player, "planet"))
    assert player.screen == "planet"
    player.press("Close")
    player.play_to_the_end(trying_each_verb())
    played = assert_the_end_screen_matches_its_record(player)
    assert {("0", verb) for verb in ("keep", "tuck", "cover", "use", "done")} <= played
    assert bool(player.swipes) == (by == "touch")
