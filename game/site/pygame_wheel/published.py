"""Downloads Pyodide's own wheel, for machines that cannot compile ours."""

import hashlib
import json
import os
import shutil
import urllib.request
from http.client import HTTPException
from pathlib import Path

from tqdm import tqdm

from game.site.errors import BuildError
from game.site.toolchain.cache import cached

RELEASES = "https://cdn.jsdelivr.net/pyodide/v{version}/full"
CURE = (
    "Check the network and build again; or set SMALL_PLANET_PYODIDE_URL to a mirror of Pyodide's release; "
    "or build with --wheel FILE."
)


def published_wheel(pyodide: Path) -> Path:
    """`pyodide` is npm's package, whose lock file names the wheel and its hash."""
    entry = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]["pygame-ce"]
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    name: str = entry["file_name"]
    release = os.environ.get("SMALL_PLANET_PYODIDE_URL") or RELEASES.format(version=version)
    url = f"{release.rstrip('/')}/{name}"

    def download(folder: Path) -> None:
        try:
            with urllib.request.urlopen(url, timeout=60) as response, (folder / name).open("wb") as file:
                title = "Downloading Pyodide's pygame-ce"
                with tqdm.wrapattr(file, "write", total=response.length, desc=title) as counted:
                    shutil.copyfileobj(response, counted)
        except (OSError, HTTPException, ValueError) as error:
            raise BuildError(f"Could not download {url}: {error}", CURE) from error
        if hashlib.sha256((folder / name).read_bytes()).hexdigest() != entry["sha256"]:
            raise BuildError(f"{url} does not match the SHA-256 in Pyodide's lock file.", CURE)

    return cached("published-wheel", [entry["sha256"]], download) / name
