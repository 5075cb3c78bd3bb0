"""Turns Python sources into Pyodide's bytecode, which spares every visitor the compiling."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.archive import Files, read_zip, zip_bytes
from game.site.errors import BuildError
from game.site.runtime import compile_in_pyodide
from game.site.toolchain.cache import Input, cached
from game.site.toolchain.node import Node
from game.site.toolchain.progress import working

DRIVER = Path(__file__).with_name("compile_in_pyodide.cjs")
AS_WRITTEN, NO_DOCSTRINGS_OR_ASSERTS = 0, 2

# For each module, the names that it imports and whether each import waits for a call.
Imports = dict[str, list[tuple[str, bool]]]


@dataclass(frozen=True)
class Compiled:
    """A set of files with every `.py` replaced by its `.pyc`."""

    files: Files
    imports: Imports
    # The modules that Python has inside itself, and never reads from a file.
    frozen: list[str]


def compile_library(node: Node, title: str, files: Files) -> Compiled:
    """For code that seldom changes, and is not ours."""

    def make(folder: Path) -> None:
        with working(f"Compiling {title} to bytecode"):
            stock_stdlib = node.pyodide / "python_stdlib.zip"
            _run_compiler(node, stock_stdlib, files, folder, NO_DOCSTRINGS_OR_ASSERTS)

    inputs: list[Input] = [DRIVER, Path(compile_in_pyodide.__file__), node.pyodide / "package.json"]
    inputs += [part for name in sorted(files) for part in (name, files[name])]
    return _read_result(files, cached("bytecode", inputs, make))


def compile_game(node: Node, files: Files, stdlib: Compiled) -> Compiled:
    with TemporaryDirectory() as name:
        folder = Path(name)
        # Pyodide starts in a third of the time on a standard library that is already compiled.
        (folder / "stdlib.zip").write_bytes(zip_bytes(stdlib.files, compress=False))
        _run_compiler(node, folder / "stdlib.zip", files, folder, AS_WRITTEN)
        return _read_result(files, folder)


def _run_compiler(node: Node, stdlib: Path, files: Files, folder: Path, optimize: int) -> None:
    sources = folder / "sources.zip"
    sources.write_bytes(
        zip_bytes({name: files[name] for name in files if name.endswith(".py")}, compress=False)
    )
    cure = "Install Node.js 20 or newer, or take it off PATH so that the build installs its own."
    node.run(DRIVER, stdlib, sources, folder / "compiled.zip", str(optimize), cure=cure)
    sources.unlink()


def _read_result(files: Files, folder: Path) -> Compiled:
    bytecode = read_zip(folder / "compiled.zip")
    report = json.loads(bytecode.pop(compile_in_pyodide.REPORT))
    if report["errors"]:
        raise BuildError("\n  ".join(["Python could not compile:", *report["errors"]]), "Correct the code.")
    data = {name: files[name] for name in files if not name.endswith(".py")}
    imports = {module: [(name, lazy) for name, lazy in found] for module, found in report["imports"].items()}
    return Compiled(data | bytecode, imports, report["frozen"])
