"""`small-planet replay`: checks records, and tells their story or prints their state."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game import catalog
from game.core.checks import printable
from game.core.errors import BadRecord, Refused
from game.core.formats.limits import LARGEST_RECORD
from game.core.match import Match
from game.core.reading import read_record
from game.i18n import _, ngettext

_LINK = re.compile(r"(?i)://|#\s*SP[0-9]|\A\s*(?:#|SP[0-9][A-Z2-7]{8})")
_LONGEST_LABEL = 60


def run(files: Sequence[str], *, as_json: bool) -> bool:
    """Replays each file, and returns whether all were good. A bad one does not stop the rest."""
    all_good = True
    for file in files:
        try:
            match = catalog.open_record(read_record(_read(file)))
        except Refused as error:
            all_good = False
            if as_json:
                print(json.dumps({"error": str(error)}))
            else:
                sys.stdout.flush()
                print(f"{_label(file)}: {error}", file=sys.stderr)
            continue
        if as_json:
            print(json.dumps(report(match)))
        else:
            print(*([f"== {_label(file)} =="] if len(files) > 1 else []), *story(match), sep="\n")
    return all_good


def report(match: Match[Any, Any]) -> dict[str, object]:
    outcome = match.outcome()
    return {
        "ending": outcome.ending if outcome else None,
        "winners": list(outcome.winners) if outcome else [],
        "legal": [str(action) for action in match.legal()],
        "position": match.position(),
    }


def story(match: Match[Any, Any]) -> Iterator[str]:
    for event in match.events():
        if sentence := match.game.tell(event, match.names):
            yield sentence
    if not match.outcome():
        count = len(match.steps)
        yield ngettext(
            "The game is still in play after {count} action.",
            "The game is still in play after {count} actions.",
            count,
        ).format(count=count)


def _is_link(argument: str) -> bool:
    # Unlike Path.exists, this takes a name that is too long for a file.
    return bool(_LINK.search(argument)) and not os.path.lexists(argument)


def _label(file: str) -> str:
    shortened = _is_link(file) and len(file) > _LONGEST_LABEL
    return printable(file[:_LONGEST_LABEL] + "…" if shortened else file)


def _read(file: str) -> str | bytes:
    """Reads just past the limit, so that a huge or endless file is refused without being loaded."""
    if _is_link(file):
        return file
    try:
        if file == "-":
            return sys.stdin.buffer.read(LARGEST_RECORD + 1)
        with Path(file).open("rb") as source:
            return source.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise BadRecord(_("The file cannot be read: {cause}.").format(cause=error.strerror)) from error
