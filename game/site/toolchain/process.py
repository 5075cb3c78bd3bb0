"""Runs another program quietly, and explains its failure."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.site.errors import BuildError

CHECK_NETWORK = "Check the network and the free disk space, then run the same command again."
LINES_SHOWN = 40


def run(
    command: Sequence[str | Path],
    *,
    cure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Return the program's standard output. `env` is added to this process's environment."""
    words = [str(word) for word in command]
    try:
        result = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"Could not start {words[0]}: {error.strerror}.", cure) from error
    if result.returncode != 0:
        lines = [*result.stdout.splitlines()[-LINES_SHOWN:], *result.stderr.splitlines()[-LINES_SHOWN:]]
        output = "".join(f"\n  | {line}" for line in lines)
        name = Path(words[0]).name
        raise BuildError(
            f"{name} failed with status {result.returncode}.\n  $ {shlex.join(words)}{output}", cure
        )
    return result.stdout


def path_with(*folders: Path) -> str:
    """A value for PATH that looks in these folders first."""
    return os.pathsep.join([*map(str, folders), os.environ.get("PATH", os.defpath)])
