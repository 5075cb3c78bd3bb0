"""The result code, as a table sees it at the end of a class's game."""

from typing import Any

from game.core.errors import BadRecord
from game.core.match import Match
from game.i18n import _
from game.shell.classroom import class_game, widgets
from game.shell.classroom.results import table_result
from game.ui import theme
from game.ui.layout import Column, Group, Pad, Widget
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text


def labelled_code(match: Match[Any, Any]) -> tuple[str, str] | None:
    """The result code's label, and the code. None for a game that is not a class's."""
    record = match.record()
    try:
        code = class_game.class_of(record)
    except BadRecord:
        return None
    if not code:
        return None
    finished = match.outcome()
    label = _("Table {table}’s result code") if finished else _("Table {table}’s result code (unfinished)")
    return label.format(table=record.classroom["table"]), table_result.code_of(code, match)


def result_code_panel(match: Match[Any, Any]) -> Widget | None:
    if not (labelled := labelled_code(match)):
        return None
    label, code = labelled
    content = Column(
        Text(label, theme.LABEL, align=CENTRE),
        widgets.code_to_read(code, 34),
        Text(_("Read it out to your teacher."), theme.SMALL, align=CENTRE),
        gap=2,
    )
    return Group("result-code", label, Pad(content, 12, 8, Look(theme.PALE_GOLD, border=theme.GOLD)))
