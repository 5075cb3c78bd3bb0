"""Finds Firefox for the tests, and installs its driver."""

import shutil
from pathlib import Path

from game.site.toolchain import conda

NAMES = ["firefox-esr", "firefox"]
GECKODRIVER = ["geckodriver=0.37.1"]


def find_firefox() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def geckodriver() -> Path:
    return conda.program(conda.environment("geckodriver", GECKODRIVER), "geckodriver")
