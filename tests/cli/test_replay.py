import json
import os
import subprocess
import sys

import pytest

from game.core.formats.link import link_to
from game.core.formats.record import Record

RECORD = {
    "format": 1,
    "game": "market",
    "players": 2,
    "seed": 7,
    "position": {"turn": 0},
    "dice": [3],
    "names": ["Zoë", "Bo"],
    "actions": ["0 buy 1", "0 roll"],
}
REPLAY = [sys.executable, "-m", "game.cli", "replay"]


@pytest.fixture
def saved(tmp_path):
    def save(name="game.json", **changes):
        (tmp_path / name).write_text(json.dumps(RECORD | changes))
        return tmp_path / name

    return save


def test_the_story_names_the_firms_and_says_that_play_goes_on(command, saved):
    status, out, err = command("replay", saved())
    assert (status, err) == (0, "")
    assert out.splitlines()[:2] == ["Zoë buys 1 allowance from the EPA for $2,500.", "Zoë rolls 3."]
    assert out.endswith("still in play after 2 actions.\n")


def test_the_story_of_an_ended_game_ends_with_the_winner(command, saved):
    assert command("replay", saved(actions=["0 buy 1", "table time"])).out.endswith("Bo wins.\n")


def test_the_story_of_drawdown_names_the_powers_and_the_stages(command, saved):
    position = {"stage": "local", "round": 6, "bands": 0, "trees": 99, "crises": []}
    record = {"game": "drawdown", "names": [], "position": position, "actions": ["1 done", "0 done"]}
    lines = command("replay", saved(**record)).out.splitlines()
    assert lines[:3] == ["US is done.", "China is done.", "Round 6: Emissions stage"]
    assert lines[-1].endswith("Everyone wins.")


def test_json_has_a_line_for_each_file_and_a_bad_one_does_not_stop_the_rest(command, saved):
    status, out, _err = command("replay", "--json", saved("bad.json", actions=["1 roll"]), saved())
    bad, good = map(json.loads, out.splitlines())
    assert status == 2
    assert bad == {"error": 'Action 1, "1 roll", is refused: It is another firm\'s turn.'}
    assert (good["ending"], good["winners"], good["position"]["bank"]) == (None, [], 19)
    assert good["legal"] == [*(f"1 buy {count}" for count in range(1, 7)), "1 roll", "table time"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("missing.json", "cannot be read"), (".", "cannot be read"), ("binary", "not a record")],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(command, tmp_path, name, cause):
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    status, out, err = command("replay", tmp_path / name)
    assert (status, out) == (2, "")
    assert err.startswith(f"{tmp_path / name}: ")
    assert cause in err


def test_standard_input_and_a_console_without_accents():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*REPLAY, "-"], input=json.dumps(RECORD).encode(), capture_output=True, env=environment
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(rb"Zo\xeb buys")


def test_a_closed_pipe_ends_it_quietly(saved):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*REPLAY, saved()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_link_may_be_in_a_file_or_be_the_argument(command, saved, tmp_path):
    link = link_to("https://example.org/" + "long/" * 60, Record.from_data(RECORD))
    (tmp_path / "link.txt").write_text(f"Our game:\r\n<{link}>.\r\n", encoding="utf-16")
    code = link.partition("#")[2]
    status, out, _err = command("replay", "--json", saved(), tmp_path / "link.txt", link, "#" + code, code)
    assert (status, len(out.splitlines()), len(set(out.splitlines()))) == (0, 5, 1)
    assert (
        command("replay", link[:-9]).err
        == f"{link[:60]}…: The link is cut short: its end is missing. Copy the whole of it.\n"
    )


def test_a_file_whose_name_looks_like_a_link_is_still_a_file(command, saved):
    assert command("replay", saved("#sp1.json")).status == 0


def test_a_files_name_cannot_steer_the_terminal(command):
    assert command("replay", "\x1b[2J.json").err.startswith("\\x1b[2J.json: The file cannot be read")
