"""The site's address without its last slash, which no service worker of the site can answer for."""

from playwright.sync_api import expect

from tests.browser.conftest import SUB_PATH, Handler
from tests.browser.drivers.player import Player


def test_it_opens_offline_after_a_visit_to_the_address_with_the_slash(new_page, server, monkeypatch):
    answer = Handler.do_GET

    def redirect_as_web_servers_do(request):
        if request.path != SUB_PATH.rstrip("/"):
            answer(request)
        else:
            request.wfile.write(
                f"HTTP/1.0 301 Moved\r\nLocation: {SUB_PATH}\r\nContent-Length: 0\r\n\r\n".encode()
            )

    monkeypatch.setattr(Handler, "do_GET", redirect_as_web_servers_do)
    player = Player(new_page()).open(server.url)
    expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
    server.stop()
    player.open(server.url.rstrip("/"))
    assert (player.page.url, player.screen) == (server.url, "home")
