"""Trims Pyodide's WebAssembly, which is built to serve any package and any program.

No code changes: exports that nothing uses are dropped, and tables that nothing reads are emptied.
"""

import hashlib
import re
from collections.abc import Iterable

from game.site.errors import BuildError
from game.site.runtime.trimming.wasm import imported_names, keep_exports

# Emscripten's script names each export once, whether or not it goes on to use it.
DECLARATION = re.compile(r"""var [\w$]+=Module\["[\w$]+"\]=(?:wasmExports\["[\w$]+"\]|\d+)(?:;|(?=\}))""")

# The tables of the Chinese, Japanese and Korean legacy encodings: Python's, and those of musl's iconv.
# Each span starts and ends inside a table. With it goes the start of its SHA-256.
LEGACY_ENCODINGS = [(5_778_850, 6_366_452, "cf45b1f8449840f1"), (7_643_378, 7_762_466, "aee7ca1b3092e965")]


def _symbols_named(text: str) -> set[str]:
    """JavaScript knows the C symbol `name` as `_name`."""
    words = set(re.findall(r"[\w$]+", text, re.ASCII))
    return words | {word.removeprefix("_") for word in words}


def trim(wasm: bytes, script: str, loader: str, extensions: Iterable[bytes]) -> tuple[bytes, str]:
    """Return Python's WebAssembly and Emscripten's script, with only what they and `extensions` use."""
    wanted = _symbols_named(DECLARATION.sub("", script) + loader) | set(imported_names(wasm))
    for extension in extensions:
        # An extension's data holds scripts of its own.
        wanted |= {*imported_names(extension), *_symbols_named(extension.decode("latin-1"))}

    def if_wanted(declaration: re.Match[str]) -> str:
        name = declaration[0].removeprefix("var ").partition("=")[0]
        return declaration[0] if name in wanted or name.removeprefix("_") in wanted else ""

    return keep_exports(_without_legacy_encodings(wasm), wanted), DECLARATION.sub(if_wanted, script)


def _without_legacy_encodings(wasm: bytes) -> bytes:
    """Zeros keep every address as it was, and compress to nothing."""
    emptied = bytearray(wasm)
    for start, end, digest in LEGACY_ENCODINGS:
        if not hashlib.sha256(wasm[start:end]).hexdigest().startswith(digest):
            raise BuildError(
                "This Pyodide's encoding tables are not where the build expects them.",
                "Correct or empty LEGACY_ENCODINGS in game/site/runtime/trimming/interpreter.py.",
            )
        emptied[start:end] = bytes(end - start)
    return bytes(emptied)
