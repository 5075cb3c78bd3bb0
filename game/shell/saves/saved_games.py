"""The list of saved games, and the way to open one from elsewhere."""

import time
from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.core.errors import Refused
from game.core.formats.record import Record
from game.core.thinking import Thinking
from game.i18n import _, ngettext
from game.shell.navigation import address
from game.shell.saves import export_sheet, problems
from game.shell.saves.store import Save
from game.shell.widgets import device_notes
from game.shell.widgets.long_field import LongField
from game.ui import controls, pictures, theme
from game.ui.controls import Pressable, button, icon_button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Column, Either, Grid, Pad, Row, Widget, rest, spring
from game.ui.runtime.host import Capability
from game.ui.widgets import Text, heading, icon, image, note, rule

if TYPE_CHECKING:
    from game.shell.app import App

_GAMES_ON_A_PAGE = 12
_MINUTE, _HOUR, _DAY = 60, 3_600, 86_400


def sheet(app: "App") -> Dialog:
    room = _GAMES_ON_A_PAGE

    def show_more() -> None:
        nonlocal room
        room += _GAMES_ON_A_PAGE

    def body() -> Widget:
        saves = app.saves.newest_first()
        empty = _("No games yet. Every game that you play is saved here, after each action.")
        return Column(
            device_notes.not_saving() if app.host.storage.failing else None,
            device_notes.safari_warning(app.host),
            *(_entry(app, save, number) for number, save in enumerate(saves[:room], 1)),
            button("earlier", _("Earlier"), show_more, controls.SAND) if len(saves) > room else None,
            None if saves else Text(empty),
        )

    def footer() -> Widget:
        return button(
            "import",
            _("Open a file or link"),
            lambda: app.stage.open(opener(app)),
            controls.TEAL,
            symbol="folder-open",
        )

    return Dialog("saves", _("Saved games"), body, width=680, footer=footer)


def _entry(app: "App", save: Save, number: int) -> Widget:
    label = save.label
    state = _("Damaged") if save.damaged else _("Finished") if label.finished else ""
    details = " · ".join(filter(None, (save.players, _age(label.time))))
    in_class = save.class_table
    spoken = ", ".join(filter(None, (f"{number}. {save.summary}", in_class, state, details)))
    mark = "triangle-alert" if save.damaged else "trophy"
    words = Column(
        Either(
            Text(save.summary, theme.NAME),
            Column(Text(save.title, theme.NAME), Text(save.progress, theme.SMALL_BOLD), gap=2),
        ),
        note("users", in_class, theme.INK) if in_class else None,
        note(mark, state, theme.INK) if state else None,
        Text(details, theme.SMALL, theme.MUTED) if details else None,
        gap=2,
    )
    roomy = window.width >= 520 * window.text_scale
    known = label.game in catalog.GAMES
    cover = image(pictures.art(51, 48, f"cover-{label.game}" if known else "logo"))
    content = Row(cover, words.growing(), icon("play", theme.INK, 22), gap=12) if roomy else words
    resume = Pressable(
        f"resume:{save.key}",
        _("Open {game}").format(game=spoken),
        partial(app.resume, save),
        Pad(content, 12, 8),
        controls.SAND.look,
        primary=number == 1,
    )
    export = icon_button(
        f"share:{save.key}",
        "share-2",
        _("Share or export {game}").format(game=spoken),
        partial(_export, app, save),
    )
    delete = icon_button(
        f"delete:{save.key}",
        "trash-2",
        _("Delete {game}").format(game=spoken),
        lambda: app.stage.open(_deletion(app, save, details)),
    )
    replay = icon_button(
        f"replay:{save.key}",
        "file-clock",
        _("Replay {game}").format(game=spoken),
        lambda: app.stage.run(_replaying(app, save)),
    )
    if window.width >= 400 * window.text_scale:
        return Row(rest(resume), replay, export, delete, gap=6)
    return Column(resume, Row(spring(), replay, export, delete, gap=6), gap=4)


def _age(saved_at: float) -> str:
    age = time.time() - saved_at
    if not (saved_at > 0 and age > -_DAY):
        return ""
    if age < _MINUTE:
        return _("just now")
    if age < _HOUR:
        count = int(age // _MINUTE)
        return ngettext("{count} minute ago", "{count} minutes ago", count).format(count=count)
    if age < _DAY:
        count = int(age // _HOUR)
        return ngettext("{count} hour ago", "{count} hours ago", count).format(count=count)
    count = int(age // _DAY)
    return ngettext("{count} day ago", "{count} days ago", count).format(count=count)


def _export(app: "App", save: Save) -> None:
    record = save.record
    app.stage.open(export_sheet.sheet(app.stage, record) if record else problems.damaged_save(app, save))


def _replaying(app: "App", save: Save) -> Thinking[None]:
    try:
        if not save.damaged:
            app.replay((yield from catalog.opening(Record.from_json(save.record_text))).record(), save.key)
            return
    except Refused:
        pass  # the sheet finds the cause
    app.stage.open(problems.damaged_save(app, save))


def _deletion(app: "App", save: Save, details: str) -> Dialog:
    def delete() -> None:
        app.saves.delete(save)
        app.stage.close()
        app.host.announce(_("Deleted."))

    def body() -> Widget:
        return Column(
            Text(save.summary, theme.HEADING),
            note("users", save.class_table, theme.INK) if save.class_table else None,
            Text(details, theme.SMALL, theme.MUTED),
            Text(_("This cannot be taken back.")),
            Grid(
                [
                    button("no", _("Keep it"), app.stage.close, controls.SAND, primary=True),
                    button("yes", _("Delete it"), delete, controls.TEAL, symbol="trash-2"),
                ]
            ),
        )

    return Dialog("confirm", _("Delete this game?"), body)


def opener(app: "App") -> Dialog:
    pasted = ""

    def edit(text: str) -> None:
        nonlocal pasted
        pasted = text

    def open_pasted() -> None:
        app.stage.run(opening())

    def opening() -> Thinking[None]:
        try:
            if query := address.new_game_in(pasted):
                app.begin(address.record_of(address.parameters(query)), query)
            else:
                yield from app.opening_brought(pasted)
        except Refused as refusal:
            app.stage.open(problems.bad_paste(str(refusal)))

    def body() -> Widget:
        choose = app.host.choose_file if Capability.FILE_PICKER in app.host.allows else None
        drop = _("Or drop the file on this window.") if choose else _("Drop the file on this window.")
        return Column(
            heading(_("From a file")),
            button("choose", _("Choose a file"), choose, controls.SAND, symbol="file-up", primary=True)
            if choose
            else None,
            Text(drop, colour=theme.MUTED),
            rule(),
            heading(_("From a link")),
            Text(_("Paste a game’s link or its record here."), colour=theme.MUTED),
            LongField("paste", _("A game’s link or record"), pasted, edit),
            button(
                "open",
                _("Open it"),
                open_pasted,
                controls.GOLD,
                refusal=None if pasted.strip() else _("Paste a link or a record first."),
            ),
        )

    return Dialog("import", _("Open a file or link"), body, width=480)
