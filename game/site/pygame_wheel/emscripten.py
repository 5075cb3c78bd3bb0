"""Emscripten and pyodide-build, set up so that neither downloads anything of its own."""

from dataclasses import dataclass
from pathlib import Path

from game.site.toolchain import conda
from game.site.toolchain.cache import cached
from game.site.toolchain.process import CHECK_NETWORK, path_with, run
from game.site.toolchain.progress import working

# The ABI of Pyodide 0.29. Newer Pyodides need an Emscripten that conda-forge lacks.
EMSCRIPTEN = "4.0.9"
PACKAGES = [f"emscripten={EMSCRIPTEN}", "python=3.13", "make", "patch", "pkg-config", "xz"]
# conda-forge's Emscripten pins Binaryen 117, which is too old for it; so this one has its own prefix.
BINARYEN = "binaryen=121"
PYTHON_TOOLS = Path(__file__).with_name("tools.lock")
INPUTS: list[str | Path] = [*PACKAGES, BINARYEN, PYTHON_TOOLS]


@dataclass(frozen=True)
class Toolchain:
    prefix: Path
    binaryen: Path
    venv: Path

    @property
    def emscripten(self) -> Path:
        return self.prefix / "lib" / f"emscripten-{EMSCRIPTEN}"

    @property
    def python_headers(self) -> Path:
        return self.prefix / "include" / "python3.13"

    @property
    def env(self) -> dict[str, str]:
        return {
            "PATH": path_with(self.venv / "bin", self.prefix / "bin", self.emscripten),
            "EM_BINARYEN_ROOT": str(self.binaryen),
            "EM_FROZEN_CACHE": "1",
            "PYODIDE_SKIP_EMSCRIPTEN_INSTALL": "1",
            # Meson wants a native compiler too, and the machine may have none.
            "CC_FOR_BUILD": str(self.prefix / "bin" / "clang"),
            "SOURCE_DATE_EPOCH": "1700000000",
        }


def prepare_toolchain() -> Toolchain:
    prefix = conda.environment("emscripten", PACKAGES)
    binaryen = conda.environment("binaryen", [BINARYEN])

    def install(venv: Path) -> None:
        with working("Installing pyodide-build"):
            run([prefix / "bin" / "python", "-m", "venv", venv], cure=CHECK_NETWORK)
            run([venv / "bin" / "python", "-m", "pip", "install", "-r", PYTHON_TOOLS], cure=CHECK_NETWORK)

    return Toolchain(prefix, binaryen, cached("pyodide-build", INPUTS, install))
