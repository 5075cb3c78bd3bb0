"""Compiles the wheel with pyodide-build. Each stage is cached by itself."""

import platform
import shutil
import sys
from pathlib import Path

from game.site.pygame_wheel import cross_environment, emscripten, sdl, sources
from game.site.pygame_wheel.sources import PATCHES, USE_ANOTHER_WHEEL
from game.site.toolchain.cache import Input, cached
from game.site.toolchain.node import Node
from game.site.toolchain.process import run
from game.site.toolchain.progress import working

CHECK_SYMBOLS = Path(__file__).with_name("check_symbols.cjs")
MESON_OPTIONS = ["emscripten_type=pyodide", "stripped=true", "midi=disabled"]


def can_compile() -> bool:
    """The patches fit Debian 12's sources, and the toolchain is for x86-64."""
    if sys.platform != "linux" or platform.machine() != "x86_64":
        return False
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return (release["ID"], release.get("VERSION_CODENAME")) == ("debian", sources.DEBIAN_RELEASE)


def compiled_wheel(node: Node, *, patched: bool) -> Path:
    """Unpatched, the wheel has only the patches that it needs to link, and behaves as upstream's does."""
    sdl_inputs: list[Input] = [
        *emscripten.INPUTS,
        Path(sources.__file__),
        Path(sdl.__file__),
        *sorted(PATCHES.glob("*.patch")),
        str(patched),
    ]

    def make(folder: Path) -> None:
        tools = emscripten.prepare_toolchain()
        downloads = sources.download_sources(tools)
        libraries = cached("sdl", sdl_inputs, lambda to: sdl.build_sdl(tools, downloads, to, patched=patched))
        work = folder / "work"
        with working("Compiling pygame-ce (about a minute)"):
            optional = ["pygame-file-objects", "pygame-simd"] if patched else []
            sources.unpack(tools, downloads, "pygame", work, ["pygame-link-sdl", *optional])
            (work / "sdl").symlink_to(libraries)
            _run_pyodide_build(tools, node, work, folder)
            node.run(CHECK_SYMBOLS, next(folder.glob("*.whl")), cure=USE_ANOTHER_WHEEL)
        shutil.rmtree(work)

    recipe = [Path(__file__), Path(cross_environment.__file__), node.pyodide / "package.json"]
    return next(cached("pygame-wheel", [*sdl_inputs, *recipe], make).glob("*.whl"))


def _run_pyodide_build(tools: emscripten.Toolchain, node: Node, work: Path, output: Path) -> None:
    root = cross_environment.assemble(node.pyodide, tools.python_headers, work)
    options = ["--no-isolation", "--skip-dependency-check", "--exports", "pyinit"]
    options += [f"-Csetup-args=-D{option}" for option in MESON_OPTIONS]
    flags = {"CFLAGS": f"-O2 -ffile-prefix-map={work}=.", "LDFLAGS": "-O2"}
    run(
        ["pyodide", "build", *options, "--outdir", output],
        cwd=work / "pygame",
        env={**tools.env, **flags, "PYODIDE_ROOT": str(root)},
        cure=USE_ANOTHER_WHEEL,
    )
