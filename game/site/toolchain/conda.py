"""Installs programs from conda-forge into the cache."""

import asyncio
import shutil
from collections.abc import Sequence
from pathlib import Path

from game.site.errors import BuildError
from game.site.toolchain.cache import cache_folder, cached
from game.site.toolchain.process import CHECK_NETWORK, run
from game.site.toolchain.progress import working

CHANNEL = "conda-forge"


def environment(name: str, specs: Sequence[str]) -> Path:
    """Return the prefix of an environment that holds these packages."""

    def make(folder: Path) -> None:
        with working(f"Installing {name} from {CHANNEL}"):
            if micromamba := shutil.which("micromamba"):
                _install_with_micromamba(micromamba, specs, folder / "env")
            else:
                _install_with_rattler(specs, folder / "env")

    return cached(name, specs, make) / "env"


def program(prefix: Path, name: str) -> Path:
    """Find a program in an environment. Windows packages use other folders than `bin`."""
    for folder in (prefix / "bin", prefix, prefix / "Library" / "bin"):
        if found := shutil.which(name, path=folder):
            return Path(found)
    raise BuildError(f"{name} is missing from {prefix}.", f"Delete {prefix.parent} and build again.")


def _install_with_micromamba(micromamba: str, specs: Sequence[str], prefix: Path) -> None:
    place: list[str | Path] = ["--root-prefix", cache_folder() / "micromamba", "--prefix", prefix]
    channel = ["--override-channels", "--channel", CHANNEL]
    run([micromamba, "create", "--yes", "--quiet", *place, *channel, *specs], cure=CHECK_NETWORK)


def _install_with_rattler(specs: Sequence[str], prefix: Path) -> None:
    import rattler  # Large, and not needed by most builds.

    downloads = cache_folder() / "rattler"

    async def install() -> None:
        records = await rattler.solve(
            [CHANNEL],
            specs,
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, prefix, cache_dir=downloads / "packages", execute_link_scripts=True, show_progress=False
        )

    try:
        asyncio.run(install())
    except Exception as error:  # py-rattler's errors share no base class.
        raise BuildError(f"Could not install {' '.join(specs)}: {error}", CHECK_NETWORK) from error
