"""The controls of more than one form: a seat's name, and the two answers to "Are you sure?"."""

from functools import partial

from game.i18n import _
from game.ui import controls
from game.ui.controls import Field, Handler, button
from game.ui.layout import Grid, Widget

LONGEST_SEAT_NAME = 16


def seat_name_field(names: list[str], seat: int, usual_name: str) -> Widget:
    """Edits `names` in place."""
    label, edit = _("Name of seat {number}").format(number=seat + 1), partial(names.__setitem__, seat)
    return Field(f"name:{seat}", label, names[seat], edit, LONGEST_SEAT_NAME, usual_name).growing()


def no_or_yes(no: str, on_no: Handler, yes: str, on_yes: Handler, cell_width: float = 0) -> Widget:
    stay = button("no", no, on_no, controls.SAND, primary=True)
    return Grid([stay, button("yes", yes, on_yes, controls.GOLD)], cell_width)
