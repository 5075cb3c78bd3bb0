"""Presses that were not meant, and a kiosk's PIN, with a real mouse and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.kiosk_visitor import ADDRESS, PIN, Visitor, at_kiosk
from tests.browser.drivers.player import Player, control

pytestmark = pytest.mark.no_offline_copy

# A screen reader's click, in the very task in which Skip gives way. No test's own delay can then matter.
_CLICK_AS_SKIP_ENDS = """(main) => new Promise((done) => {
    new MutationObserver((_changes, observer) => {
        if (main.textContent === "Skip") return;
        observer.disconnect();
        setTimeout(() => done(main.click() ?? main.textContent));
    }).observe(main, { childList: true });
})"""


def test_a_late_skip_plays_nothing(new_page, server):
    player = Player(new_page()).open(server.url + "?game=market&seats=human,human&seed=1&minutes=0")
    main = control(player, "main")
    expect(main).to_have_text("Skip")
    name = main.evaluate(_CLICK_AS_SKIP_ENDS)
    player.drawn()
    assert name.startswith("Roll") and main.text_content() == name
    player.watch()
    player.press(name)
    expect(main).to_have_text("Skip")


def test_only_a_new_address_lets_the_pin_be_chosen(new_page, server):
    def at_the_corner(visitor):
        visitor.page.locator('[data-key="curator"]').focus()
        visitor.page.keyboard.press("Enter")
        return visitor

    visitor = at_the_corner(at_kiosk(new_page, server, address=f"{ADDRESS}&pin=reset")).expect(screen="pin")
    visitor.page.keyboard.type("9")
    visitor.page.keyboard.press("Backspace")
    visitor.page.keyboard.type(PIN * 2)
    visitor.expect(screen="curator")

    restarted = Visitor(visitor.page.context.new_page())
    visitor.page.close()
    restarted.open(f"{server.url}{ADDRESS}&pin=reset").at_attract()
    expect(restarted.page.locator('[data-key="toast"]')).to_contain_text("only the first time")
    at_the_corner(restarted).expect(screen="pin").page.keyboard.type(PIN)
    restarted.expect(screen="curator")

    restarted.open(f"{server.url}{ADDRESS}&pin=reset").at_attract()
    expect(restarted.page.locator('[data-key="toast"]')).to_contain_text("To choose a PIN")
    restarted.page.reload()
    at_the_corner(restarted.at_attract()).expect(screen="no-pin")
