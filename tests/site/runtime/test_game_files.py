"""What of the game goes to the browser."""

import pytest

from game.site.errors import BuildError
from game.site.runtime import game_files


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
