"""Finds the browser for the tests, and installs Debian's packages for them where it may."""

import os
import shutil
from ctypes.util import find_library

from game.site.errors import BuildError
from game.site.toolchain.process import CHECK_NETWORK, run
from game.site.toolchain.progress import working

NAMES = ["chromium", "chromium-browser", "google-chrome"]
HEADLESS_SHELL = "chromium-headless-shell"


def find_chromium() -> str | None:
    chosen = os.environ.get("SMALL_PLANET_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


def ensure_chromium(*others: str) -> None:
    """Installs Chromium if it is missing, and the Debian packages `others` in the same go."""
    packages = list(others)
    if not find_chromium():
        if chosen := os.environ.get("SMALL_PLANET_CHROMIUM"):
            raise BuildError(f"SMALL_PLANET_CHROMIUM is {chosen}, which is not a program.", "Correct it.")
        packages += ["chromium", HEADLESS_SHELL]
    # Playwright's own Node.js links against this, and a minimal Debian lacks it.
    if shutil.which("apt-get") and not find_library("atomic"):
        packages.append("libatomic1")
    if packages:
        _install_from_debian(packages)


def _install_from_debian(packages: list[str]) -> None:
    names = " ".join(packages)
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        cure = f"Run `sudo apt-get install {names}`. SMALL_PLANET_CHROMIUM may name another Chromium."
        raise BuildError(f"The tests need {names}.", cure)
    with working(f"Installing {names} from Debian"):
        run(["apt-get", "update"], cure=CHECK_NETWORK)
        install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
        run(install, env={"DEBIAN_FRONTEND": "noninteractive"}, cure=CHECK_NETWORK)
