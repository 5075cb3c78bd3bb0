"""The functions that every sentence and figure passes through, and the pseudo-language that tests them."""

import gettext
import json
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.resources import resource


class _Figures(NamedTuple):
    decimal_mark: str = "."
    thousands_mark: str = ","
    grouped_from: int = 1000
    percent_sign: str = "%"


LANGUAGES = {"en": "English", "es": "Español"}
"""Each one's code, and its name for itself."""
_FIGURES = {"es": _Figures(",", "\u00a0", 10_000, "\u00a0%")}
PSEUDO = "pseudo"
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_KEPT = re.compile(r"(\{[^}]*\}|\*\*)")
_PSEUDO_GROWTH = 0.35
_CONTEXT_END = "\x04"


@cache
def _pseudo(message: str) -> str:
    parts = _KEPT.split(message)
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    extra = math.ceil(len(message) * _PSEUDO_GROWTH)
    return "".join(parts) + ("ñeñe " * extra)[: extra - 1] + "ñ"


class _Pseudo(gettext.NullTranslations):
    """English with accents, 35% longer: it shows up untranslated and clipped text."""

    def gettext(self, message: str) -> str:
        return _pseudo(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def catalogue_path(language: str) -> Path:
    return resource("assets", "translations", f"{language}.po")


def read_po(source: str) -> dict[str, list[str]]:
    """Each message's forms, leaving out those that are unfinished or fuzzy."""
    entries = {}
    for entry in source.replace('"\n"', "").split("\n\n"):
        lines = [line.partition(" ") for line in entry.split("\n") if line.startswith("msg")]
        fields = {keyword: json.loads(quoted) for keyword, _space, quoted in lines}
        forms = [text for keyword, text in fields.items() if keyword.startswith("msgstr")]
        if forms and all(forms) and not (fields["msgid"] and "#, fuzzy" in entry):
            context = fields["msgctxt"] + _CONTEXT_END if "msgctxt" in fields else ""
            entries[context + fields["msgid"]] = forms
    return entries


class _Catalogue(gettext.NullTranslations):
    """A message that it lacks reads as English."""

    def __init__(self, language: str) -> None:
        super().__init__()
        path = catalogue_path(language)
        # The site has the entries ready as JSON, which loads many times faster.
        self.entries: dict[str, list[str]] = (
            read_po(path.read_text(encoding="utf-8"))
            if path.exists()
            else json.loads(path.with_suffix(".json").read_bytes())
        )
        header = self.entries.pop("")[0]
        self._form_for = gettext.c2py(header.partition(" plural=")[2].partition(";")[0])

    def gettext(self, message: str) -> str:
        return self.entries.get(message, (message,))[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self.entries.get(msgid1)
        return forms[self._form_for(n)] if forms else super().ngettext(msgid1, msgid2, n)

    def pgettext(self, context: str, message: str) -> str:
        return self.entries.get(context + _CONTEXT_END + message, (message,))[0]


@cache
def _translations_into(language: str) -> gettext.NullTranslations:
    if language == PSEUDO:
        return _Pseudo()
    return _Catalogue(language) if language in LANGUAGES and language != "en" else gettext.NullTranslations()


_translations = gettext.NullTranslations()
_language = "en"


def language() -> str:
    return _language


def best_of(tags: Sequence[str]) -> str:
    """The first of a device's languages that the game speaks."""
    codes = (re.split("[-_]", tag.lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(language: str) -> None:
    """Switches language. One that has no translation reads as English."""
    global _translations, _language
    _translations, _language = _translations_into(language), language


@contextmanager
def speaking(language: str, translations: gettext.NullTranslations | None = None) -> Iterator[None]:
    """`translations` stands in for that language's own."""
    global _translations
    before = _language
    use_language(language)
    _translations = translations or _translations
    try:
        yield
    finally:
        use_language(before)


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For English words that mean something else elsewhere in the game."""
    return _translations.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a sentence for extraction, to be translated where it is shown."""
    return message


def number(value: float, places: int = 0) -> str:
    """With the language's own marks: "−12,000.5" is "−12 000,5" in Spanish."""
    figures, size = _FIGURES.get(_language, _Figures()), round(abs(value), places)
    digits = f"{size:{',' if size >= figures.grouped_from else ''}.{places}f}"
    marks = {ord("."): figures.decimal_mark, ord(","): figures.thousands_mark}
    return ("−" if value < 0 and size else "") + digits.translate(marks)


def percent(share: float) -> str:
    """0.5 as "50%"."""
    return number(100 * share) + _FIGURES.get(_language, _Figures()).percent_sign


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(items: list[str]) -> str:
    """`["a", "b", "c"]` as "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    words = _("{others} and {last}")
    if _language == "es" and re.match("h?[ií](?![aeou])", items[-1].lower()):
        words = words.replace(" y ", " e ")
    return words.format(others=", ".join(items[:-1]), last=items[-1])
