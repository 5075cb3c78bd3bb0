"""After the browser's own "Translate this page"."""

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.fingers import Fingers, centre
from tests.browser.drivers.player import Player, control
from tests.repetition import repeats

pytestmark = pytest.mark.no_offline_copy

# As translators do: now and whenever words change, the title too. `rewrites` lists the English.
TRANSLATE = """(inFont) => {
    window.rewrites = [];
    const french = (words) => (rewrites.push(words), `«${words}»`);
    const isEnglish = (words) => words?.trim() && !words.startsWith("«");
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!isEnglish(text.data) || text.parentElement.closest("script, [translate=no]")) continue;
            text.data = french(text.data);
            if (!inFont) continue;
            const outer = document.createElement("font");
            text.replaceWith(outer);
            outer.appendChild(document.createElement("font")).append(text);
        }
        for (const element of document.querySelectorAll("[aria-label]")) {
            if (isEnglish(element.ariaLabel)) element.ariaLabel = french(element.ariaLabel);
        }
        if (isEnglish(document.title)) document.title = french(document.title);
    }
    document.documentElement.lang = "fr";
    translate();
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] };
    new MutationObserver(translate).observe(document.documentElement, changes);
}"""


@pytest.mark.parametrize("in_font", [True, *repeats(False)])
def test_every_way_of_pressing_works_and_translations_are_neither_lost_nor_stale(new_page, server, in_font):
    page = new_page(has_touch=True, reduced_motion="reduce")
    player = Player(page).open(server.url)
    page.evaluate(TRANSLATE, in_font)
    page.evaluate("rewrites.length = 0")
    page.set_viewport_size({"width": 1300, "height": 620})  # which moves every element
    page.wait_for_function("canvas.width === 1300")
    player.drawn()
    assert not {"Settings", "Play Drawdown"} & set(page.evaluate("rewrites"))

    for player.by in ("mouse", "touch", "keys"):
        player.press("«Credits»")
        assert player.screen == "credits"
        expect(page).to_have_title("«Credits – Small Planet»")
        player.press("«Close»")
        assert player.screen == "home"
    # A screen reader clicks the innermost element.
    page.wait_for_timeout(600)
    page.get_by_text("«Settings»", exact=True).evaluate("(words) => words.click()")

    player.by = "mouse"
    player.press("«Español»")
    expect(control(player, "close")).to_have_text("«Cerrar»")
    expect(page.locator("#failure-reload")).to_have_text("«Recargar»")
    player.check()


def test_a_kiosk_follows_a_finger_on_translated_words(new_page, server):
    page = new_page(has_touch=True, reduced_motion="reduce")
    player = Player(page).open(f"{server.url}?kiosk")
    page.evaluate(TRANSLATE, True)
    page.wait_for_timeout(600)
    before = player.screen
    Fingers(page).tap(centre(page.locator("#mirror button font font").first.bounding_box()))
    expect(page.locator("html")).not_to_have_attribute("data-screen", before)
