"""Brings a catalogue up to date with the code and the data, and lists what it lacks."""

import argparse
import json
import re
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, generate_po, read_po

from game import i18n
from game.site.translations.extraction import Message, messages

Wanted = dict[str, Message]
"""By `name`."""
Known = dict[str, list[str]]
"""Each name's forms."""

_HEADER = r"""# Small Planet, model-translated. docs/developers/languages.md says how to update this file.
msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural_forms}\n"

"""
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


def name(text: str, context: str | None) -> str:
    return f"{context}|{text}" if context else text


def wanted(found: Iterable[Message]) -> Wanted:
    """Each message once, where it first stands. One that is counted anywhere has its plural."""
    once: Wanted = {}
    for message in found:
        key = name(message.text, message.context)
        first = once.setdefault(key, message)
        once[key] = first._replace(plural=first.plural or message.plural)
    return once


def read(path: Path) -> Catalog:
    """A new language starts empty, with Babel's rule for its plurals."""
    if not path.exists():
        return Catalog(locale=path.stem)
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def known(catalogue: Catalog) -> Known:
    return {
        name(entry.id if isinstance(entry.id, str) else entry.id[0], entry.context): _forms(entry.string)
        for entry in catalogue
        if entry.id and not entry.fuzzy
    }


def fault(message: Message, forms: list[str], plurals: int) -> str:
    """What is wrong with a translation; empty if nothing is."""
    count = plurals if message.plural else 1
    if not any(forms):
        return "it is missing"
    if len(forms) != count or not all(forms):
        return f"it needs a list of {count} forms" if message.plural else "it needs one form"
    needed, spare = (set(_PLACEHOLDER.findall(text)) for text in (message.text, message.plural))
    for form in forms:
        used = set(_PLACEHOLDER.findall(form))
        if not needed <= used <= needed | spare:
            return f"its placeholders must be: {' '.join(sorted(needed | spare)) or 'none'}"
        if form.count("**") != message.text.count("**"):
            return "its ** marks differ"
    return ""


def po_text(old: Catalog, each: Wanted, translations: Known) -> str:
    """Unwrapped and without line numbers, so that a change in the code moves little here."""
    catalogue = Catalog()
    catalogue.mime_headers = old.mime_headers
    for key, message in each.items():
        forms = translations.get(key, [""])
        catalogue.add(
            (message.text, message.plural) if message.plural else message.text,
            tuple(forms) if message.plural else forms[0],
            context=message.context or None,
        ).flags.clear()
    header = _HEADER.format(language=old.locale_identifier, plural_forms=old.plural_forms)
    return header + "".join(generate_po(catalogue, width=0, omit_header=True)).rstrip() + "\n"


def update(path: Path, each: Wanted, added: Known) -> dict[str, str]:
    """Rewrites a catalogue, and returns the fault of each message that has one."""
    old = read(path)
    translations = known(old)
    faults = {}
    for key, message in each.items():
        forms = added[key] if any(added.get(key, ())) else translations.get(key, [])
        if wrong := fault(message, forms, old.num_plurals):
            faults[key] = wrong
        elif key in added:
            translations[key] = forms
    path.write_text(po_text(old, each, translations), encoding="utf-8", newline="\n")
    return faults


def _forms(given: str | Iterable[str] | None) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def _read_added(path: Path | None) -> Known:
    try:
        return {key: _forms(given) for key, given in json.loads(path.read_bytes()).items()} if path else {}
    except (OSError, ValueError, AttributeError, TypeError) as error:
        sys.exit(f"{path} cannot be read as a JSON object of messages and translations: {error}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.site.translate", description=__doc__)
    parser.add_argument("language", choices=[code for code in i18n.LANGUAGES if code != "en"])
    parser.add_argument("added", nargs="?", type=Path, help="the JSON that this printed, filled in")
    given = parser.parse_args()
    each, added = wanted(messages()), _read_added(given.added)
    path = i18n.catalogue_path(given.language)
    try:
        faults = update(path, each, added)
    except PoFileError as error:
        sys.exit(f"{path} is damaged, and was left as it is: {error}. After a merge conflict, take one side.")
    for key in added.keys() - each.keys():
        print(f"No such message: {key}", file=sys.stderr)
    for key, wrong in faults.items():
        print(f"{each[key].file}: {key[:50]}: {wrong}", file=sys.stderr)
    print(f"{len(each) - len(faults)} of {len(each)} messages are translated.", file=sys.stderr)
    blank = [""] * read(path).num_plurals
    print(
        json.dumps({key: blank if each[key].plural else "" for key in faults}, ensure_ascii=False, indent=0)
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
