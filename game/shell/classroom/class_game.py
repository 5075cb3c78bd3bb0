"""The game that a class code stands for."""

import json
from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from game import catalog
from game.core.formats import class_code
from game.core.formats.class_code import ClassCode
from game.core.formats.record import Record
from game.core.rules import HUMAN
from game.core.tally import Tally
from game.manifest import Manifest
from game.resources import resource

_BOT = "normal"


class SetUp(NamedTuple):
    name: str
    about: str
    players: int
    options: dict[str, Any]


@cache
def set_ups(game: str) -> list[SetUp]:
    """The ways for a class to play the game; empty if it is not made for classes."""
    path = resource("assets", game, "class.json")
    listed = json.loads(path.read_bytes())["set_ups"] if path.is_file() else []
    return [SetUp(*(each[key] for key in SetUp._fields)) for each in listed]


def games() -> list[str]:
    """The games with class set-ups. Tests hold that these are the ones with a `tally`, so none is loaded."""
    return [game for game in catalog.GAMES if set_ups(game)]


def game_of(code: ClassCode) -> str:
    return list(catalog.GAMES)[code.game]


def manifest_of(code: ClassCode) -> Manifest[Any, Any]:
    return catalog.load(game_of(code), code.edition)


def set_up_of(code: ClassCode) -> SetUp:
    return set_ups(game_of(code))[code.set_up]


def tally_of(code: ClassCode) -> Tally:
    tally = manifest_of(code).tally
    assert tally, "a game with class set-ups has a tally"
    return tally()


def read(typed: str) -> ClassCode:
    """A code that this release can play; raises BadRecord for any other."""
    code = ClassCode.read(typed)
    if code.game >= len(catalog.GAMES) or code.set_up >= len(set_ups(game_of(code))):
        raise class_code.too_new()
    if code.edition > catalog.load(game_of(code)).edition or not manifest_of(code).tally:
        raise class_code.too_new()
    return code


def record_for(code: ClassCode, table: int, pupils: int, names: Sequence[str] = ()) -> Record:
    set_up = set_up_of(code)
    return Record(
        game_of(code),
        set_up.players,
        code.seed,
        code.edition,
        deepcopy(set_up.options),
        seats=tuple(HUMAN if seat < pupils else _BOT for seat in range(set_up.players)),
        names=tuple(names) if any(names) else (),
        classroom={"code": code.text, "table": table},
    )


def class_of(record: Record) -> ClassCode | None:
    """The class that the record names, if the record has that class's own set-up and luck."""
    if not record.classroom:
        return None
    code = read(record.classroom["code"])
    ours = record_for(code, 1, 1)
    fixed = ("game", "players", "seed", "edition", "options", "position", "dice", "scenario")
    return code if all(getattr(record, key) == getattr(ours, key) for key in fixed) else None
