"""Faults are put into a kiosk, which must find its way back to the attract screen."""

import pytest

from tests.browser.conftest import PATIENCE_MS
from tests.browser.drivers.kiosk_visitor import ADDRESS, Visitor, at_kiosk
from tests.browser.drivers.network import FILTER_PAGE, answer_with, no_answer
from tests.browser.drivers.preloading import NO_PRELOADING
from tests.browser.site.test_offline import await_takeover, evict, reconnect, worker_data

pytestmark = pytest.mark.no_offline_copy

MINUTE = 60_000
IN_FRAME = "from game.ui.runtime.stage import Stage\ndef frame(stage):\n{}\nStage.frame = frame"
SPIN_AND_CATCH = "    try:\n        while True: pass\n    except BaseException:\n        while True: pass"
# Each failure in a row would double the wait.
FORGET_FAILURES = "history.replaceState({ ...history.state, failures: 0 }, '')"
# What goes wrong, and what the console then says.
FAULTS = {
    "python raises": (IN_FRAME.format("    1 / 0"), "ZeroDivisionError"),
    "python never returns": (IN_FRAME.format(SPIN_AND_CATCH), "KeyboardInterrupt"),
    "frames stop": ("import js; js.eval('requestAnimationFrame = () => 0')", "No frame has come"),
    "script throws": ("import js; js.eval('JSON.parse = () => null.screen')", "TypeError"),
    "canvas lost": (
        "import js; js.eval('canvas.dispatchEvent(new Event(`contextlost`))')",
        "canvas has been lost",
    ),
    "canvas removed": ("import js; js.eval('canvas.remove()')", "canvas has been lost"),
}


def expect_calm(page, small_print=""):
    """The page stays for two seconds, so it is read in one go."""
    shown = page.wait_for_function("""() => document.body?.innerText.includes("Back in a moment") && {
        lines: document.body.innerText.split("\\n").filter(Boolean),
        controls: [...document.querySelectorAll("a, button, input")].filter((each) => each.checkVisibility()),
    }""").json_value()
    assert (shown["lines"][2:], shown["controls"]) == ([small_print] if small_print else [], [])


def reloads_after(page, milliseconds):
    """Moves the page's clock on, and tells whether it then loads again within two seconds."""
    loads = []
    page.once("domcontentloaded", lambda: loads.append(True))
    page.clock.fast_forward(milliseconds)
    for _ in range(20):
        if not loads:
            page.wait_for_timeout(100)
    return bool(loads)


def expect_reload_after(page, milliseconds):
    with page.expect_event("domcontentloaded"):
        page.clock.fast_forward(milliseconds)


def test_each_fault_in_a_visit_leads_back_to_the_attract_screen(browser, server):
    # Not `new_page`, for which an uncaught error is the test's failure.
    with browser.new_context(has_touch=True, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_PRELOADING)
        visitor, said = Visitor(context.new_page()), []
        visitor.page.on("console", lambda message: said.append(message.text))
        visitor.open(server.url + ADDRESS).begin()
        for fault, (source, cause) in FAULTS.items():
            said.clear()
            visitor.page.evaluate(FORGET_FAILURES)
            visitor.run_python(source)
            if fault == "script throws":
                visitor.fingers.tap(visitor.place_of("kiosk:finish"))
            expect_calm(visitor.page)
            visitor.at_attract().begin()
            assert cause in "\n".join(said), fault


def test_a_restored_canvas_a_hidden_page_and_a_sleep_are_no_faults(new_page, server):
    visitor = at_kiosk(new_page, server, clock=True).begin()
    page = visitor.page
    for event in ("contextlost", "contextrestored"):
        page.dispatch_event("#canvas", event)
    for hidden in (True, False):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.clock.run_for(30_000 if hidden else 7_000)
    assert not reloads_after(page, 60 * MINUTE)
    visitor.expect(state="ready", kiosk="visit")


def test_the_wait_doubles_to_two_minutes_and_a_healthy_while_sets_it_back(new_page, server):
    server.answers["game-"] = answer_with(FILTER_PAGE)
    page = new_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(server.url + ADDRESS)
    for seconds in (2, 4, 8, 16, 32, 64, 120, 120):
        expect_calm(page, "A part of the game was blocked or changed")
        asked = server.requests.count("")
        page.clock.fast_forward(1000 * seconds - 1)
        page.wait_for_timeout(200)
        assert server.requests.count("") == asked > 0
        expect_reload_after(page, 1)
    expect_calm(page, "A part of the game was blocked or changed")
    server.answers.clear()
    page.clock.resume()
    expect_reload_after(page, 2 * MINUTE)
    visitor = Visitor(page).at_attract()
    page.clock.fast_forward(5 * MINUTE)
    visitor.run_python(FAULTS["python raises"][0])
    expect_calm(page)
    visitor.at_attract()  # which would give up before two minutes


def test_with_no_page_to_load_it_waits_and_is_not_lost_to_the_browsers_error_page(new_page, server):
    visitor = at_kiosk(new_page, server, clock=True)
    server.answers[""] = no_answer
    visitor.run_python(FAULTS["python raises"][0])
    expect_calm(visitor.page)
    assert not reloads_after(visitor.page, 2 * MINUTE)
    server.answers.clear()
    expect_reload_after(visitor.page, 2 * MINUTE)
    visitor.at_attract()


def test_a_page_that_cannot_start_knows_that_it_is_always_a_kiosk(new_page, server):
    visitor = at_kiosk(new_page, server, clock=True, service_workers="allow").become_curator()
    page = visitor.expect(offline="ready").page
    server.answers[""] = no_answer
    for part in ("game-", "index-"):
        evict(page, server, part)
        page.goto(server.url)
        expect_calm(page, "A part of the game is no longer on this device")
    server.answers.clear()
    expect_reload_after(page, MINUTE)
    visitor.at_attract()


def test_an_update_waits_for_an_attract_screen_that_nobody_touches(new_page, server, site_b):
    visitor = at_kiosk(new_page, server, clock=True, service_workers="allow").expect(offline="ready").begin()
    page, server.folder = visitor.page, site_b
    await_takeover(page, lambda: reconnect(page))
    assert not reloads_after(page, 20 * MINUTE)
    visitor.finish()
    for _ in range(2):
        visitor.press("Large text")
        assert not reloads_after(page, 40_000)
    expect_reload_after(page, MINUTE)
    visitor.at_attract().expect(version=worker_data(server.folder)["version"])


@pytest.mark.parametrize(("megabytes", "minutes"), [(0, 24 * 60), (520, 30)])
def test_a_day_or_much_memory_brings_a_reload_but_not_in_a_visit(new_page, server, megabytes, minutes):
    visitor = at_kiosk(new_page, server, clock=True)
    visitor.run_python(f"hoard = bytes({megabytes} << 20)")
    assert not reloads_after(visitor.page, (minutes - 5) * MINUTE)
    visitor.begin()
    assert not reloads_after(visitor.page, 10 * MINUTE)
    visitor.finish()
    assert not reloads_after(visitor.page, 30_000)
    expect_reload_after(visitor.page, MINUTE)
    visitor.at_attract()
