"""A sentence or two on the real thing that a card, a track or a power stands for, in any edition."""

from typing import NamedTuple

from game.core import checks
from game.drawdown.content import deck_reader


class Note(NamedTuple):
    note: str
    source: str = ""
    address: str = ""


def _read(source: object) -> dict[str, Note]:
    notes = {}
    for subject, entry in checks.fields(source, "notes.json").items():
        place = f"notes.json, “{subject}”"
        fields = {"note": None} | checks.fields(entry, place, Note._fields)
        notes[subject] = Note(**{key: checks.text(text, f"{place}: {key}") for key, text in fields.items()})
    return notes


NOTES = _read(deck_reader.data("notes.json"))
