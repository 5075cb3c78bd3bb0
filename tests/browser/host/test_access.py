"""axe-core on every screen, and games played from the accessibility tree alone."""

import re

import pytest
from playwright.sync_api import expect

from game.drawdown.review import why_it_ended
from game.terraform.content.board import distance
from tests.browser.drivers.axe import audit
from tests.browser.drivers.endings import ENDING_THEN_WHOLE, address_of
from tests.browser.drivers.listener import Listener
from tests.browser.drivers.player import MOST_PRESSES
from tests.browser.drivers.stored import cut_the_save_short

pytestmark = pytest.mark.no_offline_copy

SUMMARY = re.compile(r"^Round \d.*: .+\. .+\.$")
"""How things stand, and then what to do."""
PHONE = {"width": 360, "height": 640}


@pytest.fixture
def hear(new_page, server):
    return lambda query="", **device: Listener(
        new_page(reduced_motion="reduce", **device), server.url + query
    )


def look_into(listener, *names, within=None):
    """Opens each sheet, which must take the focus and give it back."""
    for name in names:
        opener = listener.buttons(name, within)[0]
        listener.activate(opener)
        assert listener.focus in listener.dialog.walk()
        listener.press("^Close$")
        assert listener.focus.name == opener.name


def turn_every_page(listener):
    for tab in listener.buttons(within="^Pages$")[1:]:
        listener.activate(tab)
    listener.press("^Close$")


def play_to_the_end(listener, decide, whole):
    listener.wait_for_a_turn()
    listener.press("^Menu$", "^Settings$", "^Fast$", "^Close$", "^Back to the game$")
    summaries = set()
    for _ in range(MOST_PRESSES):
        listener.wait_for_a_turn()
        if listener.buttons("^Play again$"):
            break
        if not listener.dialog:
            summary = next(
                (each.text for each in listener.tree.all("paragraph") if SUMMARY.match(each.text)), ""
            )
            assert summary, f"No summary in: {listener.tree.text}"
            summaries.add(summary)
        decide(listener)
    result = listener.heading
    look_into(listener, "^What happened$", "^Share")
    assert len(summaries) > (3 if whole else 1)
    assert len(listener.told) > (20 if whole else 8)
    return result


def was_told(listener, pattern):
    return any(re.search(pattern, sentence) for sentence in listener.told)


@pytest.mark.long
def test_the_main_screens_on_a_wider_display(hear):
    listener = hear()
    look_into(listener, "^Settings$")
    listener.press("^Play Pollution Market$", "^Start the game$", "^Menu$")
    assert len(listener.audited) >= 5


def test_every_sheet_of_the_shell_on_a_phone(hear):
    listener = hear("?game=market&seats=human", viewport=PHONE)
    assert "players" in listener.dialog.description
    listener.press("^Close$")
    look_into(listener, "^Credits$", "^Learn to play$")
    listener.press("^Play Drawdown$")
    look_into(listener, "^Level", "^Browse the cards", "[Cc]hallenge")
    listener.press(
        "^(Back|Home)", "^Play Terraform$", "^(Back|Home)", "^Play Pollution Market$", "^Start the game$"
    )
    listener.wait_for_a_turn()
    listener.press("^(Buy 1 from|Pass$)", "^Menu$")  # a bot may have opened a market
    look_into(listener, "^What has happened$", "^Share", "^Call time$")
    listener.press("^Home$", "^Saved games")
    look_into(listener, "^Delete", "^Open a file or link$")


def test_a_damaged_save_the_not_saving_strip_and_the_curtain(hear, new_page, server):
    listener = hear("?game=terraform&seats=human,human&seed=4")
    page = listener.page
    for _ in range(2):
        listener.wait_for_a_turn()
        if listener.buttons("^Show"):
            listener.press("^Show")
        listener.press("", within="^Colours$")
        listener.press("^Choose", within="^This turn$")
    listener.wait_for_a_turn()
    assert listener.buttons("^Show")
    audit(page, "the curtain")

    cut_the_save_short(page, "colour")
    listener = Listener(page, server.url)
    listener.press("^Continue")
    assert "cut short" in listener.dialog.description
    audit(page, "a damaged save")

    page = new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1})
    Listener(page, f"{server.url}?game=market&seats=normal,normal")
    expect(page.get_by_role("group", name="Not saving")).to_be_attached()
    expect(page.get_by_role("log")).to_contain_text("This device is not saving")
    audit(page, "a table that is not saving")


def test_the_loader_the_failure_page_and_the_notices(new_page, server):
    page, held = new_page(), []
    page.route("**/python-*", lambda route: held.append(route))
    with page.expect_request("**/python-*"):
        page.goto(server.url, wait_until="domcontentloaded")
    expect(page.get_by_role("progressbar")).to_be_visible()
    audit(page, "the loader")
    for route in held:
        route.fulfill(status=404)
    expect(page.get_by_role("alert")).to_be_focused()
    audit(page, "the failure page")
    page.goto(server.url + "notices.html")
    audit(page, "the notices")
    page.get_by_text("Small Planet's licence").click()
    audit(page, "the notices, with a licence open")


@ENDING_THEN_WHOLE
def test_drawdown_by_ear(hear, whole):
    listener, moves = hear(address_of("drawdown", ["human"], 3, whole=whole, short=whole)), []

    def decide(listener):
        if listener.dialog:
            listener.press("^Done anyway$" if listener.buttons("^Done anyway$") else "^(?!Close$)")
        elif listener.buttons("^Keep our four$"):
            listener.press("^Keep our four$")
        elif choices := listener.buttons(within="^Choose a global") or listener.buttons(r"\. In the hand$"):
            listener.activate(choices[0])
            listener.press("^(Start it|Discard)$")
        elif len(moves) % 3 < 2 and listener.buttons(within="^Hand of"):
            listener.press("", within="^Hand of")
            listener.press("^Pay for" if listener.buttons("^Pay for") else "^(Tuck behind|Cover)")
            moves.append("card")
        else:
            listener.press("^Done$")
            moves.append("done")

    listener.wait_for_a_turn()
    look_into(listener, "^The planet", "^Forecast")
    if whole:  # The short game begins with some.
        look_into(listener, "", within="^Global projects$")
    listener.press("^Menu$", "^How to play$")
    turn_every_page(listener)
    listener.press("^Back to the game$")
    result = play_to_the_end(listener, decide, whole)
    assert "card" in moves
    assert was_told(listener, "Crisis stage")
    assert result in map(why_it_ended.headline, ("drawdown", "heat", "communities", "time"))


@ENDING_THEN_WHOLE
def test_pollution_market_by_ear(hear, whole):
    rounds, deals = 4 if whole else 2, []
    listener = hear(f"?game=market&seats=human,human,normal&seed=7&minutes=0&rounds={rounds}")

    def decide(listener):
        if not deals and listener.buttons("^Make a deal$"):
            listener.press("^Make a deal$", "^Shake hands$")
            deals.append(True)
        else:
            listener.press("^(Roll|Pass$|Close the market|Turn toward)")

    listener.wait_for_a_turn()
    look_into(listener, "Bot$", within="^The firms$")
    listener.press("^Read this first")
    turn_every_page(listener)
    listener.press("^Buy 1")
    assert re.search("win|share", play_to_the_end(listener, decide, whole))
    assert was_told(listener, "moves to space")
    assert was_told(listener, " sells ")


@ENDING_THEN_WHOLE
def test_terraform_by_ear(hear, whole):
    listener = hear(address_of("terraform", ["human", "hard"], 4, whole=whole))

    def decide(listener):
        """Plays its first card far off, and walks to the open space nearest its next destination."""
        if listener.buttons(within="^Colours$"):
            listener.press("", within="^Colours$")
        else:
            if cards := listener.buttons("^(?!Boost)", within="^Your hand$"):
                listener.activate(cards[0])
            goal = listener.tree.all("button", r"^[a-g]\d.*, next")[0].name[:2]
            spaces = sorted(listener.buttons(r"^[a-g]\d"), key=lambda space: distance(space.name[:2], goal))
            listener.activate(spaces[-1 if cards else 0])
        listener.press("^(Choose|Play|Discard|Walk|Move|Stay|Go)(?! preview)", within="^This turn$")

    listener.wait_for_a_turn()
    listener.press("^Rules$")
    turn_every_page(listener)
    result = play_to_the_end(listener, decide, whole)
    assert result.endswith(" wins!")
    assert was_told(listener, r"^Circle .*[a-g]\d")
