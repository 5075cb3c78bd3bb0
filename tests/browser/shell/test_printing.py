"""The class view and a debrief on paper, through Chromium's own PDF."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.player import Player
from tests.browser.shell.test_sharing import drop
from tests.shell.classroom.tables import class_of, played

pytestmark = pytest.mark.no_offline_copy

_ON_PAPER = """() => {
    const paper = document.getElementById("printout");
    const all = (selector) => [...paper.querySelectorAll(selector)];
    window.printed = {title: all("h1")[0].textContent, rows: all(".results tbody tr").length,
        charts: all("figure > svg").length};
}"""
_CUT_OFF = """() => [...document.querySelectorAll("#printout *")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < -1 || box.right > innerWidth + 1;
}).map((part) => part.outerHTML.slice(0, 80))"""
A4_WITHIN_MARGINS = 687


def sheets(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def check_printing(player, least_sheets):
    """By the button, and as Ctrl+P does. Returns what was on the paper."""
    page = player.page
    page.evaluate(f"addEventListener('beforeprint', {_ON_PAPER})")
    player.press("Print")
    printed = page.wait_for_function("window.printed").json_value()
    for paper in ("A4", "Letter"):
        assert least_sheets <= sheets(page, paper) <= least_sheets + 2
    expect(page.locator("#printout")).to_have_count(0)
    player.check()
    return printed


def test_thirty_tables_and_a_debrief_print_whole(new_page, server, tmp_path):
    code = class_of("drawdown", tables=30)
    record = replace(played(code, 1, 3), names=("W" * 16, "<i>Al"))
    files = [tmp_path / f"{table}.json" for table in range(1, 31)]
    for table, path in enumerate(files, 1):
        path.write_text(replace(record, classroom={**record.classroom, "table": table}).to_json())
    page = new_page()
    player = Player(page).open(f"{server.url}?teachers={code.text}")
    drop(page, *files)
    expect(page.locator("#mirror")).to_contain_text("Every table is in.")
    assert check_printing(player, 4) == {"title": "Drawdown: results", "rows": 30, "charts": 9}

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": A4_WITHIN_MARGINS, "height": 600})
    expect(page.locator("#canvas")).to_be_hidden()
    assert page.evaluate(_CUT_OFF) == []
    page.close()

    player = Player(new_page()).open(f"{server.url}?game=terraform&seats=human,easy&seed=1")
    player.press("Menu")
    player.press("Finish now")
    assert check_printing(player, 1)["charts"] > 0
    player.press("Back to the game")
    assert player.screen == "table"
