"""What school devices do to a page: slow processors, quick taps, hidden tabs, zoom and blocked sound."""

import re

import pytest
from playwright.sync_api import expect

from game import catalog
from game.core.formats.record import Record
from tests.browser.drivers.openings import OPENINGS
from tests.browser.drivers.phone import PHONE
from tests.browser.drivers.player import Player, control
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy


MARKET = OPENINGS["market"]
# Playwright keeps every page visible. As in a real hidden tab, frames wait until this one is shown again.
CAN_HIDE = """
let [hidden, held] = [false, []];
const ask = requestAnimationFrame;
Object.defineProperty(document, "hidden", { get: () => hidden });
window.requestAnimationFrame = (work) => ask((time) => (hidden ? held.push(work) : work(time)));
window.setHidden = (value) => {
    hidden = value;
    document.dispatchEvent(new Event("visibilitychange"));
    for (const work of held.splice(0)) requestAnimationFrame(work);
};
"""
# As Chromium's autoplay policy has it: the device stays suspended, and asking for it never ends.
AUDIO_SUSPENDED = """
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
AudioContext.prototype.resume = () => new Promise(() => {});
"""
NO_AUDIO = "window.AudioContext = function () { throw new DOMException('No device', 'NotSupportedError'); };"


def test_a_press_and_release_within_one_frame_is_one_action(new_page, server):
    page = new_page()
    page.add_init_script(CAN_HIDE + "window.holdFrames = (value) => { hidden = value; };")
    player = Player(page).open(server.url + MARKET.address)
    player.watch()
    box = player.aim_at(control(player, "main"))
    page.evaluate("holdFrames(true)")
    player.press_at(box)
    page.evaluate("setHidden(false)")
    expect(page.get_by_role("log")).to_contain_text("moves to space")
    player.watch()
    MARKET.assert_is_in(player.saved_record())


def test_a_tab_hidden_during_a_bots_turn_plays_on_when_it_is_back(new_page, server):
    page = new_page()
    page.add_init_script(CAN_HIDE)
    player = Player(page).open(f"{server.url}?game=market&seats=normal,normal,normal,human&seed=7")
    page.wait_for_function(
        "document.querySelector('[data-key=main]')?.textContent === 'Skip' && (setHidden(true), true)",
        polling=50,
    )
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    page.wait_for_timeout(2_000)
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    expect(control(player, "main")).to_have_text("Skip")
    page.evaluate("setHidden(false)")
    player.watch()
    # The bots have played on until the person is wanted, and no further.
    saved = player.saved_record()
    match = catalog.open_record(Record.from_data(saved))
    assert match.bot_action() is None
    assert {action[0] for action in saved["actions"]} >= {"0", "1"}
    assert not any(action.startswith("3 ") for action in saved["actions"])


def test_a_tap_on_a_name_gives_a_phones_keyboard_a_real_field(new_page, server):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    player = Player(page, by="touch").open(server.url)
    player.button("Play Pollution Market").scroll_into_view_if_needed()
    player.drawn()
    player.press("Play Pollution Market")
    field = page.get_by_label("Name of seat 1")
    field.scroll_into_view_if_needed()
    player.drawn()
    player.press_on(field)
    expect(page.locator("input:focus")).to_have_accessible_name("Name of seat 1")
    # A phone's keyboard takes up half the window, and composes text without pressing keys.
    page.set_viewport_size({"width": 360, "height": 340})
    devtools = page.context.new_cdp_session(page)
    for text in ("Z", "Zo"):
        devtools.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        player.drawn()
    page.keyboard.insert_text("Zoë")
    expect(field).to_be_focused()
    page.set_viewport_size({"width": 360, "height": 640})
    player.drawn()
    player.button("Start the game").scroll_into_view_if_needed()
    player.drawn()
    player.press("Start the game")
    expect(page.locator("html")).to_have_attribute("data-screen", "table")
    expect(player.button(re.compile("^Zoë: "))).to_be_attached()


@pytest.mark.parametrize("blocked", [AUDIO_SUSPENDED, NO_AUDIO], ids=["suspended", "no device"])
def test_with_sound_on_and_audio_blocked_a_game_starts_and_plays(new_page, server, blocked):
    page = new_page()
    page.add_init_script(blocked)
    player = Player(page).open(server.url + MARKET.address)
    player.choose("On", within="Sound")
    MARKET.play(player)
    MARKET.assert_is_in(player.saved_record())


def test_zooming_the_browser_mid_game_keeps_the_picture_sharp_and_whole(new_page, server):
    page = new_page(no_viewport=True, viewport=None)
    devtools = page.context.new_cdp_session(page)
    player = Player(page).open(server.url + MARKET.address)
    # To a page, zoom is a higher pixel ratio and fewer CSS pixels on the same screen.
    for zoom in (1, 0.75, 1.25, 1.5):
        width, height = round(1500 / zoom), round(900 / zoom)
        metrics = {"width": width, "height": height, "deviceScaleFactor": zoom, "mobile": False}
        devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        page.wait_for_function(
            "(width) => canvas.width === 1500 && canvas.height === 900 && canvas.clientWidth === width",
            arg=width,
        )
        player.watch()
    MARKET.play(player)
    MARKET.assert_is_in(player.saved_record())


@pytest.mark.parametrize("game", ["market", *repeats("drawdown", "terraform")])
def test_a_game_plays_on_a_processor_six_times_slower(new_page, server, game):
    player = Player(new_page()).open(server.url + OPENINGS[game].address)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    OPENINGS[game].play(player)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    OPENINGS[game].assert_is_in(player.saved_record())


def test_on_a_phone_back_closes_a_sheet_and_a_tap_on_a_message_presses_nothing(new_page, server):
    page = new_page(**PHONE)
    player = Player(page, "touch").open(f"{server.url}?game=drawdown&seats=human&seed=7")
    player.watch()
    for name in ("Menu", "Settings"):
        player.press(name)
    for screen in ("menu", "table"):
        page.go_back()
        expect(page.locator("html")).to_have_attribute("data-screen", screen)

    toast, beneath = (
        page.locator("[data-key=toast]"),
        player.button(re.compile("^Coming crises")).bounding_box(),
    )
    player.press(re.compile("^Start it"))  # which says that nothing is chosen yet
    box = toast.bounding_box()
    assert box["y"] < beneath["y"] + beneath["height"] / 2 < box["y"] + box["height"]
    for opens_a_sheet in (False, True):
        page.wait_for_timeout(500)
        player.press_at(beneath)
        expect(toast).to_have_count(0)
        expect(page.get_by_role("dialog")).to_have_count(int(opens_a_sheet))
        player.drawn()
        assert (player.screen != "table") == opens_a_sheet
