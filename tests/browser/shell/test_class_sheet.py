"""A teacher's spreadsheet, Undo, plan and language, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.drivers.player import Player
from tests.browser.drivers.stored import with_the_store
from tests.browser.shell.test_sharing import drop, scanned
from tests.paths import CASES

pytestmark = pytest.mark.no_offline_copy

SPANISH_EXPORT = CASES / "classes" / "first-release-es.csv"


def test_a_class_comes_back_from_its_csv_and_a_removed_table_from_undo(new_page, server):
    page = new_page()
    teacher = Player(page).open(f"{server.url}?teachers=7NT-HNT-DYH")
    drop(page, SPANISH_EXPORT)
    expect(page.get_by_role("textbox", name="The class’s name")).to_have_value("7B")
    teacher.press("Remove table 5")
    expect(teacher.button("Remove table 5")).to_have_count(0)
    with_the_store(page, "return asked(store.count());")  # waits its turn behind the page's writes
    page.reload()
    teacher.ready().press("Undo: bring back table 5’s result")
    expect(page.locator("#mirror")).to_contain_text("Table 5 · Íñigo; -x, 'Iolani")
    with page.expect_download() as download:
        teacher.press("Export CSV")
    assert Path(download.value.path()).read_text("utf-8-sig").splitlines()[1].startswith("7B,7NT-HNT-DYH,")


def test_a_spanish_teachers_code_opens_in_spanish_and_the_table_may_change_it(new_page, server):
    page = new_page()
    teacher = Player(page).open(f"{server.url}?teachers=7NT-HNT-DYH&board&lang=es")
    (link,) = scanned(page)
    pupil = teacher.open(link)
    for name in ("Mesa 3", "English"):
        pupil.press(name)
    page.reload()
    expect(pupil.ready().button("Table 3")).to_have_attribute("aria-pressed", "true")
