"""The page's own sentences, and `<html lang>`, follow the language."""

from playwright.sync_api import expect

from tests.browser.drivers.network import FILTER_PAGE, answer_with
from tests.browser.drivers.player import Player


def test_a_failure_is_told_in_the_browsers_language_unless_the_address_has_another(new_page, server):
    server.answers["python-"] = answer_with(FILTER_PAGE)
    page = new_page(locale="es-MX")
    for query, language, button in (("", "es", "Recargar"), ("?lang=en", "en", "Reload")):
        page.goto(server.url + query)
        expect(page.get_by_role("button", name=button)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", language)


def test_the_setting_reaches_the_game_and_the_next_loading_page(new_page, server):
    page = new_page(service_workers="block")
    player = Player(page)
    player.open(server.url)
    player.press("Settings")
    player.press("Español")
    expect(player.button("Cerrar")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "es")

    page.reload(wait_until="commit")
    expect(page.get_by_role("progressbar", name="Cargando Small Planet")).to_be_visible()
    expect(player.page.get_by_role("dialog", name="Ajustes")).to_be_visible()
