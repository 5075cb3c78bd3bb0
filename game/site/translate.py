"""Brings a language's files up to date with the code and the data, and lists what they lack."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from game import i18n
from game.i18n import catalogue
from game.site.translations import cldr, po_files
from game.site.translations.extraction import messages


def _forms(given: str | Iterable[str] | None) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def _read_added(path: Path | None) -> po_files.Known:
    try:
        return {key: _forms(given) for key, given in json.loads(path.read_bytes()).items()} if path else {}
    except (OSError, ValueError, AttributeError, TypeError) as error:
        sys.exit(f"{path} cannot be read as a JSON object of messages and translations: {error}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.site.translate", description=__doc__)
    parser.add_argument("language", choices=[code for code in i18n.LANGUAGES if code != "en"])
    parser.add_argument("added", nargs="?", type=Path, help="the JSON that this printed, filled in")
    given = parser.parse_args()
    each, added = po_files.wanted(messages()), _read_added(given.added)
    path = catalogue.path(given.language)
    try:
        faults = po_files.update(path, each, added)
    except OSError as error:
        sys.exit(f"{path} could not be updated: {error}. After a merge conflict, take one side.")
    i18n.FORMATS_FILE.write_text(cldr.formats_json(), encoding="utf-8", newline="\n")
    for key in added.keys() - each.keys():
        print(f"No such message: {key}", file=sys.stderr)
    for key, wrong in faults.items():
        print(f"{each[key].file}: {key[:50]}: {wrong}", file=sys.stderr)
    print(f"{len(each) - len(faults)} of {len(each)} messages are translated.", file=sys.stderr)
    blank = [""] * po_files.plural_count(po_files.read(path))
    print(
        json.dumps({key: blank if each[key].plural else "" for key in faults}, ensure_ascii=False, indent=0)
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
