"""The list of a teacher's classes, and the way to open one that was made elsewhere."""

import time
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _, ngettext
from game.shell.classroom import routes
from game.shell.classroom.code_entry import CodeEntry
from game.shell.classroom.results.register import Period, Register
from game.shell.widgets import device_notes
from game.ui import controls, theme
from game.ui.controls import Pressable, button, icon_button
from game.ui.dialog import Dialog
from game.ui.layout import Column, Grid, Pad, Row, Widget, rest
from game.ui.widgets import Name, Text

if TYPE_CHECKING:
    from game.shell.app import App


def sheet(app: "App", typed: str = "", cause: str = "") -> Dialog:
    register = Register(app.host.storage)
    entry = CodeEntry(app.stage, partial(routes.class_view, app), typed, cause)

    def body() -> Widget:
        rows = [_row(app, register, period) for period in register.newest_first()]
        empty = Text(_("Each class that you make is kept here, on this device."))
        return Column(device_notes.safari_warning(app.host), *(rows or [empty]))

    def footer() -> Widget:
        return Column(
            Text(_("Made on another device? Type its code."), theme.LABEL), entry.build(_("Open it"))
        )

    return Dialog("classes", _("Your classes"), body, width=620, footer=footer)


def _row(app: "App", register: Register, period: Period) -> Widget:
    count, code = len(period.entries), period.code
    results = ngettext("{count} result", "{count} results", count).format(count=count)
    details = " · ".join(
        (period.game_title, code.text, results, time.strftime("%Y-%m-%d", time.localtime(period.made)))
    )
    words = Column(Name(period.name, theme.NAME), Text(details, theme.SMALL, theme.MUTED), gap=2)
    spoken = f"{period.name}, {details}"
    opener = Pressable(
        f"class:{code.text}",
        spoken,
        partial(routes.class_view, app, code),
        Pad(words, 12, 8),
        controls.SAND.look,
    )

    def delete() -> None:
        register.delete(period)
        app.stage.close()
        app.host.announce(_("Deleted."))

    def question() -> Widget:
        keep = button("no", _("Keep it"), app.stage.close, controls.SAND, primary=True)
        return Column(
            words, Text(_("This cannot be taken back.")), Grid([keep, button("yes", _("Delete it"), delete)])
        )

    ask = partial(app.stage.open, Dialog("confirm", _("Delete this class?"), question))
    name = _("Delete the class {name}").format(name=spoken)
    return Row(rest(opener), icon_button(f"delete:{code.text}", "trash-2", name, ask), gap=6)
