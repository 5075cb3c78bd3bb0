"""What goes into the site: the game's files, the page's sentences, the notices."""

import re

import pytest
from babel.messages.extract import extract_from_file

from game.site.errors import BuildError
from game.site.pages import notices, templates
from game.site.pages.loader_words import sentences
from game.site.runtime import game_files
from tests.site.project import CHECKOUT


def test_the_browser_gets_the_game_and_its_assets_but_no_tools():
    files = game_files.browser_files()
    assert {"game/resources.py", "game/core/match.py", "assets/art/logo.svg"} <= files.keys()
    assert [name for name in files if name.startswith(("game/site", "game/cli", "game/host/desktop"))] == []


def test_pygbag_packs_sounds_and_changes_no_source():
    files = {"game/a.py": b"x   =   'a.wav'\n", "assets/a.wav": b"RIFF"}
    packed = game_files.pack(files, "Tiny World")
    assert packed.files == files
    assert "<title>Tiny World</title>" in packed.page


def test_a_file_that_pygbag_drops_is_named():
    with pytest.raises(BuildError, match=r"left out assets/story\.log"):
        game_files.pack({"assets/story.log": b""}, "Title")


def test_text_is_escaped_and_what_is_filled_in_is_not_filled_again():
    filled = templates.fill("{{a}} {{b}}", text={"a": '<"&>'}, markup={"b": "<i>{{a}}</i>"})
    assert filled == "&lt;&quot;&amp;&gt; <i>{{a}}</i>"
    with pytest.raises(BuildError, match="misspelt"):
        templates.fill("{{misspelt}}", text={}, markup={})


def test_every_word_of_the_page_is_a_sentence_that_gettext_extracts():
    extracted = {
        message
        for _, message, *_ in extract_from_file("python", CHECKOUT / "game/site/pages/loader_words.py")
    }
    assert extracted == set(sentences().values())
    template = (CHECKOUT / "web/pages/index.tmpl").read_text()
    said_later = re.findall(r'say\(\w+, "(\w+)"\)', (CHECKOUT / "web/start/loader.js").read_text())
    assert {*re.findall(r"\{\{(\w+)\}\}", template), *said_later} >= sentences().keys()
    assert re.sub(r"<(style|script)\b.*?</\1>|<[^>]*>|\{\{.*?\}\}", "", template).split() == []


def test_licence_files_are_found_among_the_assets():
    names = ["fonts/OFL.txt", "fonts/a.ttf", "icons/LICENSE", "icons/notice-board.svg", "art/map/COPYING.md"]
    found = notices.asset_notices({f"assets/{name}": b"text" for name in names})
    assert {notice.name: list(notice.texts) for notice in found} == {
        "Fonts": ["OFL.txt"],
        "Icons": ["LICENSE"],
        "Map": ["COPYING.md"],
    }


def test_the_site_carries_the_projects_own_licence():
    assert (notices.LICENCES / "Small-Planet.txt").read_text() == (CHECKOUT / "LICENSE").read_text()
