"""A sentence or two on the real thing that a card, a track or a power stands for."""

from typing import NamedTuple

from game.core import checks
from game.drawdown.content import deck_reader
from game.drawdown.content.components import PICTURED
from game.drawdown.content.vocabulary import POWERS, TRACKS


class Note(NamedTuple):
    note: str
    source: str = ""
    address: str = ""


def read(source: object) -> dict[str, Note]:
    subjects = (*PICTURED, *TRACKS, *POWERS)
    entries = checks.fields(source, "notes.json", subjects)
    notes = {}
    for subject in subjects:
        place = f"notes.json, “{subject}”"
        fields = {"note": None} | checks.fields(entries.get(subject), place, Note._fields)
        notes[subject] = Note(**{key: checks.text(text, f"{place}: {key}") for key, text in fields.items()})
    return notes


NOTES = read(deck_reader.data("notes.json"))
