"""Finds every message that a player reads: in the code, and in the cards' and scenarios' data."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.resources import resource

_PACKAGE = Path(__file__).resolve().parents[2]
_ARGUMENTS = {
    "_": ("text",),
    "N_": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
}
_WORDED_KEYS = {
    "title",
    "story",
    "cause",
    "note",
    "goal",
    "tip",
    "failure",
    "thought",
    "for",
    "say",
    "otherwise",
    "name",
    "about",
}
"""The keys that hold messages, in any JSON file of `assets/` and at any depth."""


class Message(NamedTuple):
    file: str
    text: str
    plural: str = ""
    context: str = ""


def messages() -> Iterator[Message]:
    """Every message, file by file, in the order in which they are written."""
    for path in sorted(_PACKAGE.rglob("*.py")):
        yield from in_code(path.read_text(encoding="utf-8"), path.relative_to(_PACKAGE.parent).as_posix())
    assets = resource("assets")
    for path in sorted(assets.rglob("*.json")):
        file = path.relative_to(assets.parent).as_posix()
        yield from (Message(file, text) for text in _worded(json.loads(path.read_bytes())))


def in_code(source: str, file: str) -> Iterator[Message]:
    """The messages in one Python file. Babel's own extractor misses some calls inside f-strings."""
    if "i18n" not in source and "gettext" not in source:
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        names = _ARGUMENTS.get(getattr(call.func, "id", "") or getattr(call.func, "attr", ""), ())
        texts = [str(given.value) for given in call.args[: len(names)] if isinstance(given, ast.Constant)]
        if names and len(texts) == len(names):
            yield Message(file, **dict(zip(names, texts, strict=True)))


def _worded(data: object, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for inner_key, value in data.items():
            yield from _worded(value, inner_key)
    elif isinstance(data, list):
        for value in data:
            yield from _worded(value, key)
    elif isinstance(data, str) and data and key in _WORDED_KEYS:
        yield data
