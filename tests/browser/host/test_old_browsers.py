"""The limits of older browsers, imposed on today's Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.network import answer_with
from tests.browser.drivers.openings import OPENINGS
from tests.browser.drivers.player import Player

pytestmark = pytest.mark.no_offline_copy

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.4 Safari/605.1.15"
# Up to 114, Chrome compiles and instantiates no more than 4 KB synchronously.
CHROMES_LIMIT = """
const small = new WeakSet();
const refuse = () => { throw new RangeError("Disallowed on the main thread, beyond 4KB"); };
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(Module, [bytes]) {
    if (bytes.byteLength > 4096) refuse();
    const module = new Module(bytes);
    small.add(module);
    return module;
} });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, [module, imports]) => small.has(module) ? new Instance(module, imports) : refuse(),
});
"""
# What at least one of Chrome 103, Firefox 113 and Safari 16.4 lacks.
NEWER = """
    WebAssembly.Suspending WebAssembly.promising WebAssembly.JSTag Promise.withResolvers Promise.try
    Map.groupBy Array.fromAsync Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced
    Array.prototype.with Set.prototype.union Set.prototype.intersection Set.prototype.difference
    String.prototype.toWellFormed ArrayBuffer.prototype.transfer Uint8Array.fromBase64 Iterator.prototype.map
    Iterator.prototype.filter Iterator.prototype.toArray Iterator.prototype.some Iterator.prototype.find
    URL.canParse URL.parse URLSearchParams.prototype.size AbortSignal.any Response.prototype.bytes
    Blob.prototype.bytes Navigator.prototype.userActivation Navigator.prototype.wakeLock window.navigation
    window.CloseWatcher window.requestIdleCallback window.scheduler window.Float16Array Object.groupBy
"""
ONLY_GZIP = """DecompressionStream = new Proxy(DecompressionStream, {
    construct: (Stream, [format]) => new Stream(format.replace("deflate-raw", "unknown")),
})"""
MINIMUMS = re.compile("Chrome (or|o) Edge 103, Firefox 113, Safari 16.4")


def expect_plain_message(page, server, heading="This browser is too old for the game"):
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    expect(page.get_by_role("alert")).to_contain_text(MINIMUMS)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert [name for name in server.requests if name.endswith((".js", ".wasm", ".zip"))] == []


def test_the_oldest_supported_browsers_play_and_safari_is_told_of_its_seven_days(new_page, server):
    page = new_page(user_agent=SAFARI)
    page.add_init_script(CHROMES_LIMIT + "".join(f"delete {name};" for name in NEWER.split()))
    opening = OPENINGS["market"]
    player = Player(page).open(server.url + opening.address)
    opening.play(player)
    opening.assert_is_in(player.saved_record())
    player.open(server.url).press("Saved games")
    expect(page.get_by_role("dialog")).to_contain_text("seven days")


@pytest.mark.parametrize(
    "script", ["delete window.BroadcastChannel", "delete window.DecompressionStream", ONLY_GZIP]
)
def test_a_browser_that_lacks_something_gets_the_plain_message_and_no_download(new_page, server, script):
    page = new_page()
    page.add_init_script(script)
    expect_plain_message(page, server)


def test_a_browser_without_modules_gets_it_in_its_own_language(new_page, server, site):
    without = (site / "index.html").read_bytes().replace(b'type="module"', b'type="unknown"')
    server.answers[""] = answer_with(without)
    page = new_page(locale="es-MX")
    page.add_init_script(
        "delete HTMLScriptElement.prototype.noModule; delete Object.hasOwn; delete Object.entries"
    )
    expect_plain_message(page, server, re.compile("^Este navegador"))


def test_a_browser_that_cannot_parse_the_loader_gets_it_too(browser, server, site):
    server.answers[""] = answer_with(
        (site / "index.html").read_bytes().replace(b'"module">', b'"module">?? ')
    )
    with browser.new_context() as context:
        page = context.new_page()
        expect_plain_message(page, server)
        expect(page.get_by_role("group", name="Details")).to_contain_text("SyntaxError")


def test_the_first_script_is_in_old_syntax(site):
    scripts = re.findall(r"<script([^>]*)>(.*?)</script>", (site / "index.html").read_text("utf-8"), re.S)
    attributes, first = next(script for script in scripts if "json" not in script[0])
    assert attributes == ""
    assert "old-browser" in first
    assert not re.search(r"=>|`|\?\?|\?\.|\.\.\.|catch\s*\{|\b(let|const|class|async|of)\b", first)
