"""The page before the game runs, and after it has failed."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.network import FILTER_PAGE, answer_with
from tests.repetition import repeats
from tests.site.project import BARE_HOST, build, copy_project


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-state", state)


def expect_failure(page, heading, details):
    expect_state(page, "error")
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_role("group", name="Details")).to_contain_text(details)
    expect(page.locator("#mirror")).to_be_hidden()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_the_bar_follows_the_bytes_and_then_leaves(new_page, server, site):
    wasm = next(site.glob("*.wasm")).read_bytes()
    held_back, go_on = len(wasm) // 2, threading.Event()

    def stall(request):
        answer_with(wasm[:-held_back], length=len(wasm))(request)
        go_on.wait()
        request.wfile.write(wasm[-held_back:])

    server.answers["python-"] = stall
    page = new_page()
    page.goto(server.url)
    parts = page.evaluate("JSON.parse(document.getElementById('downloads').textContent)")
    arrived = 1 - held_back / sum(part["size"] for part in parts.values())
    bar_shows = "share => Math.abs(document.querySelector('progress').value - share) < 1e-6"
    page.wait_for_function(bar_shows, arg=0.8 * arrived)
    expect_state(page, "loading")
    expect(page.get_by_role("progressbar", name="Loading Small Planet")).to_be_visible()

    go_on.set()
    expect_state(page, "ready")
    expect(page.locator("#loader")).to_have_count(0)


def test_no_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("This browser has JavaScript switched off")
    expect(page.locator("#loader")).to_be_hidden()


def test_no_webassembly_is_said_before_any_large_download(new_page, server):
    page = new_page()
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(server.url)
    expect_failure(page, "This browser has WebAssembly switched off", "WebAssembly is not defined")
    assert [name for name in server.requests if name.endswith((".wasm", ".zip"))] == []


def test_webassembly_that_is_too_old(new_page, server):
    page = new_page()
    page.add_init_script("WebAssembly.validate = () => false")
    page.goto(server.url)
    expect_failure(page, "This browser is too old for the game", "SIMD")


def test_plain_http_has_no_hashing_and_no_service_worker_and_still_plays(new_page, server):
    page = new_page()
    page.add_init_script("delete Crypto.prototype.subtle; delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    expect_state(page, "ready")
    expect(page.locator("html")).to_have_attribute("data-offline", "unavailable")


def test_opened_from_a_folder(new_page, site):
    page = new_page()
    page.goto((site / "index.html").as_uri())
    expect_failure(page, "The game needs a web server", "file:")


@pytest.mark.parametrize(
    "part",
    [
        "python-",
        "game-",
        *repeats("pyodide-", "emscripten-", "stdlib-", "pygame-"),
    ],
)
def test_a_filters_page_in_place_of_any_part(new_page, server, part):
    server.answers[part] = answer_with(FILTER_PAGE)
    page = new_page()
    page.goto(server.url)
    expect_failure(page, "A part of the game was blocked or changed", server.url + part)


@pytest.mark.parametrize("extra", [0, 1], ids=["same size", "longer"])
def test_a_changed_part(new_page, server, site, extra):
    server.answers["game-"] = answer_with(bytes(next(site.glob("game-*")).stat().st_size + extra))
    page = new_page()
    page.goto(server.url)
    expect_failure(page, "A part of the game was blocked or changed", "game-")


def test_a_connection_that_breaks(new_page, server):
    server.answers["python-"] = answer_with(b"\0asm", length=1000)
    page = new_page()
    page.goto(server.url)
    expect_failure(page, "A part of the game did not arrive", "python-")


def test_a_missing_part_and_reloading_once_it_is_back(new_page, server):
    server.answers["stdlib-"] = lambda request: request.send_error(404)
    page = new_page()
    page.goto(server.url)
    expect_failure(page, "A part of the game did not arrive", "HTTP 404")
    expect(page.get_by_role("button")).to_have_text(["Reload"])
    server.answers.clear()
    page.get_by_role("button", name="Reload").click()
    expect_state(page, "ready")


def test_a_filters_page_does_not_stick_in_the_browsers_cache(new_page, server):
    def blocked_once(request):
        server.answers.clear()
        request.wfile.write(b"HTTP/1.0 200 OK\r\nCache-Control: max-age=600\r\n\r\n" + FILTER_PAGE)

    server.answers["game-"] = blocked_once
    page = new_page()
    page.goto(server.url)
    expect_state(page, "ready")


def test_a_python_fault_shows_its_traceback_and_offers_the_record(new_page, server, tmp_path):
    (copy_project(tmp_path) / "web" / "host" / "host.js").write_text(BARE_HOST)
    server.folder = build(tmp_path, tmp_path / "dist")
    page = new_page()

    def saved_by_keyboard():
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name="Save the game's record")).to_be_focused()
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        return download.value.path().read_text(encoding="utf-8")

    page.goto(f"{server.url}?reject#shared")
    expect_failure(page, "The game has stopped", "KeyError: 'no such firm'")
    assert saved_by_keyboard() == '{"seed": 7}'

    page.get_by_role("link", name="Go to the home screen").click()
    expect_state(page, "ready")
    assert page.url == server.url

    page.evaluate(
        """fail(new Error("<b>first</b>"), '{"names": ["Zoë"]}'); fail(new Error("second"), null)"""
    )
    expect_failure(page, "The game has stopped", "<b>first</b>")
    assert saved_by_keyboard() == '{"names": ["Zoë"]}'
