"""Reads values out of JSON, refusing a wrong one with a message that names its place."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from game.core.errors import BadRecord
from game.core.formats import limits
from game.i18n import _

_LONGEST_QUOTE = 40


def quoted(value: object) -> str:
    """A value as a message shows it: short, and with nothing that a terminal or a font would act on."""
    shown = ""
    # Piece by piece, so that a huge or deep value costs no more than a small one.
    for piece in json.JSONEncoder(ensure_ascii=False, default=str).iterencode(value):
        shown += piece
        if len(shown) > _LONGEST_QUOTE:
            return printable(shown[:_LONGEST_QUOTE]) + "…"
    return printable(shown)


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def whole_number(value: object, place: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        message = _("{place} must be a whole number from {least} to {most}, not {value}.")
        raise BadRecord(message.format(place=place, least=least, most=most, value=quoted(value)))
    return value


def flag(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise BadRecord(
            _("{place} must be true or false, not {value}.").format(place=place, value=quoted(value))
        )
    return value


def text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise BadRecord(_("{place} must be text, not {value}.").format(place=place, value=quoted(value)))
    return value


def words(value: object, place: str) -> str:
    """Text in lower case with single spaces, and with an id made whole if a line broke at its hyphen."""
    if len(given := text(value, place)) > limits.LONGEST_TEXT:
        message = _("{place} has text of more than {most} characters, which is the limit.")
        raise BadRecord(message.format(place=place, most=limits.LONGEST_TEXT))
    return " ".join(given.lower().split()).replace("- ", "-")


def tidy_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """An object with its keys in plain form. A repeated key is refused, as it hides a slip in editing."""
    data: dict[str, Any] = {}
    for given, value in pairs:
        if (key := words(given, "JSON")) in data:
            raise BadRecord(_("The record gives {key} twice.").format(key=quoted(key)))
        data[key] = value
    return data


def one_of(value: object, place: str, choices: Collection[str]) -> str:
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in choices:
        message = _("{place} must be one of {choices}, not {value}.")
        raise BadRecord(message.format(place=place, choices=", ".join(choices), value=quoted(value)))
    return word


def items(value: object, place: str) -> list[Any]:
    if not isinstance(value, list):
        raise BadRecord(_("{place} must be a list, not {value}.").format(place=place, value=quoted(value)))
    return value


def each(value: object, place: str) -> list[tuple[str, Any]]:
    """A list's items, each with its own place."""
    return [(f"{place}[{index}]", item) for index, item in enumerate(items(value, place))]


def once_each(words: Iterable[str], place: str) -> None:
    if twice := next((word for word, count in Counter(words).items() if count > 1), None):
        raise BadRecord(_("{place} names {word} twice.").format(place=place, word=quoted(twice)))


def fields(value: object, place: str, known: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadRecord(_("{place} must be an object, not {value}.").format(place=place, value=quoted(value)))
    for key in value:
        if known is not None and key not in known:
            raise _unknown_field(key, place, known)
    return value


def _unknown_field(key: str, place: str, known: Collection[str]) -> BadRecord:
    from difflib import get_close_matches

    if near := get_close_matches(key[:_LONGEST_QUOTE], known, n=1, cutoff=0.7):
        message = _("{place} has no field {key}. Its fields are: {known}. The nearest is “{near}”.")
    else:
        message = _("{place} has no field {key}. Its fields are: {known}.")
    return BadRecord(message.format(place=place, key=quoted(key), known=", ".join(known), near="".join(near)))
