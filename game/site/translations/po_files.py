"""Brings a `.po` file in step with the messages, and checks each translation."""

import re
from collections.abc import Iterable
from pathlib import Path

import polib
from babel.messages.plurals import get_plural

from game.site.translations.extraction import Message

Wanted = dict[str, Message]
"""The messages that the game uses, by `name`."""
Known = dict[str, list[str]]
"""Translations by `name`, each as a list of its plural forms."""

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


def read(path: Path) -> polib.POFile:
    """A new language starts empty, with Babel's rule for its plurals. Raises OSError for a damaged file."""
    # Lines are not wrapped, so that a change in the code moves little in the file.
    if path.exists():
        return polib.pofile(path, encoding="utf-8", wrapwidth=0)
    po = polib.POFile(wrapwidth=0)
    po.header = "Small Planet, model-translated. docs/developers/languages.md says how to update this file."
    po.metadata = {
        "Language": path.stem,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": get_plural(path.stem).plural_forms,
    }
    return po


def plural_count(po: polib.POFile) -> int:
    return int(re.findall(r"\d+", po.metadata["Plural-Forms"])[0])


def known(po: polib.POFile) -> Known:
    return {
        name(entry.msgid, entry.msgctxt): list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in po
        if not (entry.fuzzy or entry.obsolete)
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


def update(path: Path, each: Wanted, added: Known) -> dict[str, str]:
    """Rewrites a `.po` file, and returns the fault of each message that has one."""
    po = read(path)
    translations, plurals = known(po), plural_count(po)
    faults = {}
    for key, message in each.items():
        forms = added[key] if any(added.get(key, ())) else translations.get(key, [])
        if wrong := fault(message, forms, plurals):
            faults[key] = wrong
        else:
            translations[key] = forms
    po[:] = [_entry(message, translations.get(key, []), plurals) for key, message in each.items()]
    path.write_text(str(po), encoding="utf-8", newline="\n")
    return faults


def _entry(message: Message, forms: list[str], plurals: int) -> polib.POEntry:
    entry = polib.POEntry(msgid=message.text, msgid_plural=message.plural, msgctxt=message.context or None)
    padded = forms + [""] * plurals
    if message.plural:
        entry.msgstr_plural = dict(enumerate(padded[:plurals]))
    else:
        entry.msgstr = padded[0]
    return entry
