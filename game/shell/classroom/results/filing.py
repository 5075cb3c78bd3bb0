"""Changes to a class's results. Each says what it did, and keeps for Undo whatever it takes out."""

from itertools import zip_longest
from typing import NamedTuple

from game.i18n import _
from game.shell.classroom.results.register import Dropped, Entry, Period


class Clash(NamedTuple):
    """A result whose table has another already. The teacher settles it."""

    table: int
    entry: Entry


def add(period: Period, new: Entry, table: int = 0) -> str | Clash:
    """`table` is the number to file it under, if not its code's own. With a Clash, nothing has changed."""
    for number, old in period.entries.items():
        if old.result.code == new.result.code:
            period.entries[number] = richer = _together(old, new)
            if richer == old:
                return _("Table {table} is here already, with the same result.").format(table=number)
            message = (
                _("Table {table} now has its whole game.")
                if new.course
                else _("Table {table} now has its names.")
            )
            return message.format(table=number)
    table = table or _likeliest_table(period, new)
    if table in period.entries:
        return Clash(table, new)
    period.entries[table] = new
    return _("Table {table} is added.").format(table=table)


def settle(period: Period, clash: Clash, table: int) -> str:
    """Files the clashing result under that table number; with 0, drops it."""
    came_from_undo = any(each.entry == clash.entry for each in period.dropped)
    period.dropped = [each for each in period.dropped if each.entry != clash.entry]
    if not table:
        # Turned down twice, it goes to the back, or Undo could never get past it.
        period.dropped.insert(0 if came_from_undo else len(period.dropped), Dropped(*clash))
        return _("Table {table} keeps its first result.").format(table=clash.table)
    old, period.entries[table] = period.entries.get(table), clash.entry
    if not old:
        return _("Table {table} is added.").format(table=table)
    period.dropped.append(Dropped(table, old, clash.entry.result.code))
    return _("Table {table} has its new result.").format(table=table)


def remove(period: Period, table: int) -> str:
    if entry := period.entries.pop(table, None):
        period.dropped.append(Dropped(table, entry))
    return _("Table {table} is removed.").format(table=table)


def undo(period: Period) -> str | Clash:
    if not period.dropped:
        return _("There is nothing to undo.")
    table, entry, replaced_by = period.dropped.pop()
    if table in period.entries and period.entries[table].result.code == replaced_by:
        period.entries[table] = entry
        return _("Table {table} has its first result again.").format(table=table)
    outcome = add(period, entry, table)
    if isinstance(outcome, Clash):
        # It stays until the teacher has settled it, so that closing her question loses nothing.
        period.dropped.append(Dropped(table, entry, replaced_by))
    return outcome


def may_be_one_game(one: Entry, other: Entry) -> bool:
    """True if the two results may be one game, counted twice."""
    first, second = (
        (result.table, result.unfinished, result.people, result.readings["rounds"])
        for result in (one.result, other.result)
    )
    return first == second


def _likeliest_table(period: Period, new: Entry) -> int:
    """The entry's own table number, unless it is the whole game of a result filed under another."""
    own, readings = new.result.table, new.result.readings.items()
    shared = {
        table: len(old.result.readings.items() & readings)
        for table, old in period.entries.items()
        if new.course and may_be_one_game(old, new)
    }
    best = max(shared, key=lambda table: (shared[table], table == own), default=own)
    return best if shared.get(best, 0) > len(readings) / 2 else own


def _together(old: Entry, new: Entry) -> Entry:
    """A game's own file has the last word. A sheet, which may have spoilt a name, only fills gaps."""
    first, second = (new, old) if new.course else (old, new)
    names = tuple(one or other for one, other in zip_longest(first.names, second.names, fillvalue=""))
    return first._replace(names=names)
