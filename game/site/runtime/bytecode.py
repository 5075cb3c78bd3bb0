"""Turns Python sources into Pyodide's bytecode, which spares every visitor the compiling."""

import json
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.archive import Files, read_zip, zip_bytes
from game.site.errors import BuildError
from game.site.runtime.compile_in_pyodide import REPORT, module_name
from game.site.runtime.trimming import slimming
from game.site.toolchain.cache import Input, cached, fingerprint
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


def compile_stdlib(node: Node) -> Compiled:
    sources = slimming.slim_stdlib(read_zip(node.pyodide / "python_stdlib.zip"))
    return compile_library(node, "the standard library", sources)


def compile_library(node: Node, title: str, files: Files) -> Compiled:
    """Compiles another project's code. It seldom changes, so it is cached as a whole."""

    def make(folder: Path) -> None:
        with working(f"Compiling {title} to bytecode"):
            stock_stdlib = node.pyodide / "python_stdlib.zip"
            _run_compiler(node, stock_stdlib, files, folder, NO_DOCSTRINGS_OR_ASSERTS)

    inputs = _compiler_inputs(node)
    inputs += [part for name in sorted(files) for part in (name, files[name])]
    return _read_result(files, cached("bytecode", inputs, make))


def compile_game(node: Node, files: Files, stdlib: Compiled) -> Compiled:
    """Compiles our code. Each file is cached by itself: a JSON line of its imports, then its `.pyc`."""
    cache = cached("game-bytecode", _compiler_inputs(node), lambda _folder: None)
    entries = {name: cache / fingerprint([name, files[name]]) for name in files if name.endswith(".py")}
    if changed := {name: files[name] for name, entry in entries.items() if not entry.exists()}:
        with TemporaryDirectory(dir=cache) as temporary:
            folder = Path(temporary)
            # Pyodide starts in a third of the time on a standard library that is already compiled.
            (folder / "stdlib.zip").write_bytes(zip_bytes(stdlib.files, compress=False))
            _run_compiler(node, folder / "stdlib.zip", changed, folder, AS_WRITTEN)
            fresh = _read_result(changed, folder)
            for name in changed:
                line = json.dumps(fresh.imports[module_name(name)]).encode()
                # Renamed into place, so that another build never reads half of it.
                (folder / "entry").write_bytes(line + b"\n" + fresh.files[f"{name}c"])
                (folder / "entry").replace(entries[name])
    game = Compiled({name: data for name, data in files.items() if name not in entries}, {}, [])
    for name, entry in entries.items():
        line, game.files[f"{name}c"] = entry.read_bytes().split(b"\n", 1)
        game.imports[module_name(name)] = json.loads(line)
    return game


def _compiler_inputs(node: Node) -> list[Input]:
    return [DRIVER, DRIVER.with_suffix(".py"), node.pyodide / "package.json"]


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
    report = json.loads(bytecode.pop(REPORT))
    if report["errors"]:
        raise BuildError("\n  ".join(["Python could not compile:", *report["errors"]]), "Correct the code.")
    data = {name: files[name] for name in files if not name.endswith(".py")}
    return Compiled(data | bytecode, report["imports"], report["frozen"])
