"""Compiles sources inside Pyodide, whose Python alone writes its bytecode. It imports nothing of ours."""

import ast
import json
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash

UNCHECKED_HASH_PYC = (1).to_bytes(4, "little")
NEVER_TRUE_ON_IMPORT = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}
REPORT = "report.json"


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def find_imports(nodes: Iterable[ast.AST], package: str, *, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield each name that may be a module, and whether its import waits for a call.

    `from a import b` gives both `a` and `a.b`, since `b` may be a submodule.
    """
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, lazy) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base, lazy
            yield from ((f"{base}.{alias.name}", lazy) for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE_ON_IMPORT:
            yield from find_imports(node.orelse, package, lazy=lazy)
        elif not isinstance(node, ast.expr):
            in_function = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            yield from find_imports(ast.iter_child_nodes(node), package, lazy=in_function)


def compile_zip(source: str, target: str, optimize: int) -> None:
    """Write a `.pyc` for each file in `source`, and a report of their imports and errors."""
    imports: dict[str, list[tuple[str, bool]]] = {}
    errors: list[str] = []
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for path in sorted(sources.namelist()):
            text = sources.read(path)
            try:
                code = compile(text, path, "exec", dont_inherit=True, optimize=optimize)
                found = find_imports(ast.parse(text).body, path.rpartition("/")[0].replace("/", "."))
                imports[module_name(path)] = sorted(set(found))
            except SyntaxError as error:
                errors.append(f"{path}, line {error.lineno}: {error.msg}")
            except ImportError as error:
                errors.append(f"{path}: {error}")
            else:
                header = MAGIC_NUMBER + UNCHECKED_HASH_PYC + source_hash(text)
                compiled.writestr(f"{path}c", header + marshal.dumps(code))
        frozen = [module for module in imports if FrozenImporter.find_spec(module)]
        compiled.writestr(REPORT, json.dumps({"imports": imports, "errors": errors, "frozen": frozen}))
