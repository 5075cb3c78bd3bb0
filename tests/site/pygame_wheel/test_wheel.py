import hashlib
import json
import platform
import threading

import pytest

from game.site.archive import zip_bytes
from game.site.errors import BuildError
from game.site.pygame_wheel import sources
from game.site.pygame_wheel.compiled import can_compile
from game.site.pygame_wheel.cross_environment import pyconfig
from game.site.pygame_wheel.published import published_wheel
from game.site.pygame_wheel.reader import read_wheel
from game.site.server import open_server


def wheel_bytes(tag="cp313-cp313-pyemscripten_2025_0_wasm32", project="pygame_ce"):
    package = ["__init__.py", "base.so", "base.pyi", "__pyinstaller/hook.py", "freesansbold.ttf"]
    files = {f"pygame/{name}": b"" for name in package}
    return zip_bytes(files | {f"{project}-2.5.6.dev2.dist-info/WHEEL": f"Tag: {tag}\n".encode()})


def test_a_wheel_gives_its_version_and_only_what_a_page_uses(tmp_path):
    (tmp_path / "renamed.whl").write_bytes(wheel_bytes())
    wheel = read_wheel(tmp_path / "renamed.whl")
    assert (wheel.version, sorted(wheel.files)) == ("2.5.6.dev2", ["pygame/__init__.py", "pygame/base.so"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a wheel"),
        (b"<html>Blocked</html>", "not a wheel"),
        (wheel_bytes()[:-30], "damaged"),
        (wheel_bytes(project="numpy"), "not a wheel of pygame-ce"),
        (wheel_bytes("cp313-cp313-manylinux2014_x86_64"), "built for cp313-cp313-manylinux2014_x86_64"),
        (wheel_bytes("cp312-cp312-pyodide_2024_0_wasm32"), "built for cp312-cp312-pyodide_2024_0_wasm32"),
    ],
    ids=["empty", "page", "cut", "numpy", "desktop", "older"],
)
def test_a_bad_wheel_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "given.whl").write_bytes(data)
    with pytest.raises(BuildError, match=cause):
        read_wheel(tmp_path / "given.whl")


@pytest.fixture
def release(tmp_path, monkeypatch):
    """One folder that is both npm's package and, served on loopback, Pyodide's release."""
    entry = {"file_name": "pygame_ce.whl", "sha256": hashlib.sha256(wheel_bytes()).hexdigest()}
    (tmp_path / "pyodide-lock.json").write_text(json.dumps({"packages": {"pygame-ce": entry}}))
    (tmp_path / "package.json").write_text('{"version": "0.29.5"}')
    with open_server(tmp_path, 0) as server:
        monkeypatch.setenv("SMALL_PLANET_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("SMALL_PLANET_PYODIDE_URL", f"http://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield tmp_path
        server.shutdown()


def test_the_published_wheel_is_downloaded_once(release):
    (release / "pygame_ce.whl").write_bytes(wheel_bytes())
    assert published_wheel(release).read_bytes() == wheel_bytes()
    (release / "pygame_ce.whl").unlink()
    assert published_wheel(release).read_bytes() == wheel_bytes()


def test_a_missing_or_changed_download_is_refused_and_not_kept(release):
    with pytest.raises(BuildError, match=r"Could not download .*pygame_ce\.whl.*404"):
        published_wheel(release)
    (release / "pygame_ce.whl").write_bytes(b"<html>Blocked</html>")
    with pytest.raises(BuildError, match="does not match the SHA-256"):
        published_wheel(release)
    (release / "pygame_ce.whl").write_bytes(wheel_bytes())
    assert published_wheel(release).read_bytes() == wheel_bytes()


@pytest.mark.parametrize(
    ("machine", "system", "codename", "expected"),
    [
        ("x86_64", "debian", "bookworm", True),
        ("aarch64", "debian", "bookworm", False),
        ("x86_64", "debian", "trixie", False),
        ("x86_64", "ubuntu", "noble", False),
    ],
)
def test_only_debian_12_compiles(monkeypatch, machine, system, codename, expected):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(
        platform, "freedesktop_os_release", lambda: {"ID": system, "VERSION_CODENAME": codename}
    )
    assert can_compile() is expected


def test_a_source_must_be_there_and_match_its_pin(tmp_path):
    pinned = [sources.Source("sdl.tar.gz", hashlib.sha256(b"good").hexdigest())]
    with pytest.raises(BuildError, match=r"no longer offers sdl\.tar\.gz"):
        sources.verify(tmp_path, pinned)
    (tmp_path / "sdl.tar.gz").write_bytes(b"changed")
    with pytest.raises(BuildError, match="does not match"):
        sources.verify(tmp_path, pinned)


def test_sources_come_from_debians_main_archives_only():
    targets = (
        "m/ bookworm main\nm/ bookworm main\nm/ bookworm contrib\ns/ bookworm-security main\nv/ vendor main"
    )
    assert sources.source_list(targets) == "deb-src m/ bookworm main\ndeb-src s/ bookworm-security main\n"
    with pytest.raises(BuildError, match="apt has no source"):
        sources.source_list("v/ vendor main")


def test_pyconfig_takes_pyodides_values():
    native = "#define SIZEOF_LONG 8\n#define HAVE_FORK 1\n/* #undef HAVE_WASM */\n"
    header = pyconfig(native, {"SIZEOF_LONG": 4, "HAVE_FORK": 0, "HAVE_WASM": 1, "CC": "emcc"})
    defined = [line.removeprefix("#define ") for line in header.splitlines() if line.startswith("#define")]
    assert defined == ["Py_PYCONFIG_H", "SIZEOF_LONG 4", "HAVE_WASM 1"]
