import subprocess
import sys
import threading

import pytest

from game.site.errors import BuildError
from game.site.toolchain.cache import cached, fingerprint
from game.site.toolchain.process import run


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALL_PLANET_CACHE", str(tmp_path / "cache"))


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {".finished"}


def test_a_step_runs_again_only_when_an_input_changes(tmp_path):
    pin, made = tmp_path / "pin", []
    pin.write_text("1")
    assert cached("step", [pin], made.append) == cached("step", [pin], made.append)
    assert len(made) == 1
    pin.write_text("2")
    assert cached("step", [pin], made.append) != made[0]
    assert len(made) == 2


def test_inputs_do_not_run_together():
    assert fingerprint(["ab", "c"]) != fingerprint(["a", "bc"])


def test_a_rerun_keeps_finished_steps_and_starts_the_failed_one_afresh():
    inner_runs = []

    def outer(folder, *, fails):
        cached("inner", [], inner_runs.append)
        (folder / ("half" if fails else "whole")).touch()
        if fails:
            raise BuildError("No network.", "Plug it in.")

    with pytest.raises(BuildError):
        cached("outer", [], lambda folder: outer(folder, fails=True))
    assert names_in(cached("outer", [], lambda folder: outer(folder, fails=False))) == {"whole"}
    assert len(inner_runs) == 1


def test_a_killed_build_leaves_no_lock_and_no_result():
    script = """
from game.site.toolchain.cache import cached
cached("step", [], lambda folder: ((folder / "half").touch(), print("started", flush=True), input()))
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as build:
        assert build.stdout.readline().strip() == b"started"
        build.kill()
    assert names_in(cached("step", [], lambda folder: (folder / "whole").touch())) == {"whole"}


def test_two_builds_at_once_share_one_run_of_a_step():
    results, second_runs = [], []
    second = threading.Thread(target=lambda: results.append(cached("step", [], second_runs.append)))
    folder = cached("step", [], lambda _folder: second.start())
    second.join()
    assert (results, second_runs) == ([folder], [])


def test_a_failed_program_is_reported_with_its_output_and_the_cure():
    with pytest.raises(BuildError, match=r"(?s)status 1.*\| disk is full.*What to do: Make room\."):
        run([sys.executable, "-c", "raise SystemExit('disk is ' + 'full')"], cure="Make room.")


def test_a_missing_program_is_named():
    with pytest.raises(BuildError, match="Could not start no-such-program"):
        run(["no-such-program"], cure="Install it.")
