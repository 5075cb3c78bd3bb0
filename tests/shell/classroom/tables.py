"""Classes and their tables' games, for tests."""

from functools import cache

from game import catalog
from game.core.formats.class_code import ClassCode
from game.core.luck import Stream
from game.core.rules import Company
from game.core.thinking import conclude
from game.shell.classroom import class_game
from game.shell.classroom.results import table_result


def class_of(game, tables=8, seed=1234, *, lesson=False):
    return ClassCode(list(catalog.GAMES).index(game), 1, 0, tables, lesson, seed)


@cache
def played(code, table, most_actions=10_000, names=()):
    """A table's record. Easy bots play for the pupils, with luck of their own so that tables differ."""
    record = class_game.record_for(code, table, class_game.set_up_of(code).players, names)
    match = catalog.open_record(record)
    stream = Stream.named(table, "pupils")
    while len(match.steps) < most_actions and not match.outcome():
        choices = (
            conclude(match.game.think(match.view(seat), seat, "easy", Company(), stream))
            for seat in match.actors()
        )
        match.play(next(filter(None, choices)))
    return match.record()


def result_code(code, table, most_actions=10_000):
    return table_result.code_of(code, catalog.open_record(played(code, table, most_actions)))
