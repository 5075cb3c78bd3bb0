"""Keeps the results of slow steps outside the checkout, so that a rerun picks up where a build stopped."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from game.site.toolchain.progress import working

# A file counts by its content, not by where it lies.
Input = str | bytes | Path


def cache_folder() -> Path:
    chosen = os.environ.get("SMALL_PLANET_CACHE")
    return Path(chosen).resolve() if chosen else user_cache_path("small-planet", appauthor=False)


def fingerprint(inputs: Iterable[Input]) -> str:
    digest = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        digest.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return digest.hexdigest()[:12]


def cached(name: str, inputs: Iterable[Input], make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` filled for these inputs, calling it only if no earlier call finished.

    The folder is filled in place rather than renamed, because toolchains remember their own path.
    """
    folder = cache_folder() / f"{name}-{fingerprint(inputs)}"
    finished = folder / ".finished"
    if finished.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{folder}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with working(f"Waiting for another build to finish its {name} step"):
            lock.acquire()
    try:
        if not finished.exists():
            if folder.exists():
                shutil.rmtree(folder)
            folder.mkdir()
            make(folder)
            finished.touch()
    finally:
        lock.release()
    return folder
