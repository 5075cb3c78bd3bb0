"""Downloads, checks, unpacks and patches the sources of pygame-ce, SDL and FreeType."""

import getpass
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.site.errors import BuildError
from game.site.pygame_wheel.emscripten import Toolchain
from game.site.toolchain.cache import cached
from game.site.toolchain.process import CHECK_NETWORK, run
from game.site.toolchain.progress import working

PATCHES = Path(__file__).with_name("patches")
PYGAME_VERSION = "2.5.8"
DEBIAN_RELEASE = "bookworm"
USE_ANOTHER_WHEEL = "Build with --wheel FILE or --published-wheel, and report this failure."


class Source(NamedTuple):
    tarball: str
    sha256: str


# By the name of the folder that each is unpacked into.
SOURCES = {
    "pygame": Source(
        f"pygame_ce-{PYGAME_VERSION}.tar.gz",
        "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
    ),
    "sdl": Source(
        "libsdl2_2.26.5+dfsg.orig.tar.gz",
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    ),
    "image": Source(
        "libsdl2-image_2.6.3+dfsg.orig.tar.gz",
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    ),
    "mixer": Source(
        "libsdl2-mixer_2.6.2+dfsg.orig.tar.xz",
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072",
    ),
    "ttf": Source(
        "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz",
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    ),
    "freetype": Source(
        "freetype_2.12.1+dfsg.orig.tar.xz",
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
    ),
}
DEBIAN_PACKAGES = [source.tarball.split("_")[0] for name, source in SOURCES.items() if name != "pygame"]
# Debian's other patches change how text is drawn, or touch demos that are not unpacked.
FREETYPE_SECURITY_FIX = re.compile(r"CVE-(?!2022-31782)|wild-free|colr", re.IGNORECASE)


def download_sources(tools: Toolchain) -> Path:
    """Return a folder that holds every tarball."""

    def download(folder: Path) -> None:
        with working("Downloading the sources of pygame-ce, SDL and FreeType"):
            # `pip download` would run Meson to read the metadata.
            unearth = tools.venv / "bin" / "unearth"
            run(
                [unearth, "--no-binary", "--download", folder, f"pygame-ce=={PYGAME_VERSION}"],
                cure=CHECK_NETWORK,
            )
            _download_from_debian(folder)
        verify(folder, SOURCES.values())

    return cached("sources", [source.sha256 for source in SOURCES.values()], download)


def verify(folder: Path, sources: Iterable[Source]) -> None:
    for tarball, sha256 in sources:
        path = folder / tarball
        if not path.is_file():
            raise BuildError(f"The package index no longer offers {tarball}.", USE_ANOTHER_WHEEL)
        if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
            raise BuildError(f"{tarball} does not match its pinned SHA-256.", CHECK_NETWORK)


def unpack(tools: Toolchain, downloads: Path, name: str, into: Path, patches: Iterable[str] = ()) -> None:
    """Unpack one source as `into/name`, and apply these patches of ours."""
    folder = into / name
    folder.mkdir(parents=True)
    _untar(tools, downloads / SOURCES[name].tarball, folder, "--strip-components=1")
    fixes = _freetype_security_fixes(tools, downloads, folder) if name == "freetype" else []
    for patch in [*fixes, *(PATCHES / f"{ours}.patch" for ours in patches)]:
        command: list[str | Path] = ["patch", "--batch", "--forward", "--strip=1", "--input", patch]
        run(command, cwd=folder, env=tools.env, cure=USE_ANOTHER_WHEEL)


def _untar(tools: Toolchain, tarball: Path, folder: Path, *options: str) -> None:
    run(
        ["tar", "--no-same-owner", *options, "-xf", tarball],
        cwd=folder,
        env=tools.env,
        cure=USE_ANOTHER_WHEEL,
    )


def _freetype_security_fixes(tools: Toolchain, downloads: Path, folder: Path) -> list[Path]:
    _untar(tools, next(downloads.glob("freetype_*.debian.tar.xz")), folder)
    patches = folder / "debian" / "patches"
    return [
        patches / name
        for name in (patches / "series").read_text().split()
        if FREETYPE_SECURITY_FIX.search(name)
    ]


def source_list(index_targets: str) -> str:
    """Turn apt's "URI RELEASE COMPONENT" lines into `deb-src` lines for Debian's own archives."""
    lines = set()
    for line in index_targets.splitlines():
        words = line.split()
        if words[1:] in ([DEBIAN_RELEASE, "main"], [f"{DEBIAN_RELEASE}-security", "main"]):
            lines.add(f"deb-src {' '.join(words)}\n")
    if not lines:
        raise BuildError(
            f"apt has no source for Debian's {DEBIAN_RELEASE} main.",
            "Add one to /etc/apt/sources.list, or build with --wheel FILE or --published-wheel.",
        )
    return "".join(sorted(lines))


def _download_from_debian(folder: Path) -> None:
    """Use this machine's mirrors with a private apt state, which needs no root and changes nothing."""
    state = folder / "apt"
    for name in ("lists/partial", "cache"):
        (state / name).mkdir(parents=True)
    query = ["--no-release-info", "--format", "$(REPO_URI) $(RELEASE) $(COMPONENT)", "Identifier: Packages"]
    targets = run(["apt-get", "indextargets", *query], cure=USE_ANOTHER_WHEEL)
    (state / "sources.list").write_text(source_list(targets))
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache": state / "cache",
        "APT::Sandbox::User": getpass.getuser(),
        "APT::Update::Error-Mode": "any",
        "Debug::NoLocking": 1,
    }
    apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
    run([*apt, "update"], cure=CHECK_NETWORK)
    run([*apt, "source", "--download-only", *DEBIAN_PACKAGES], cwd=folder, cure=CHECK_NETWORK)
