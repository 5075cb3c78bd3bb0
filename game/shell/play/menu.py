"""The table's menu."""

from typing import Any

from game.core.actions import TABLE, Action
from game.i18n import _
from game.shell.sheets.settings import settings_sheet
from game.shell.widgets import device_notes
from game.ui import controls, theme
from game.ui.controls import Handler, button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Column, Grid, Widget
from game.ui.table import TableKit, TableScreen
from game.ui.widgets import Text


def menu(screen: TableScreen[Any], kit: TableKit, seed: int, open_debrief: Handler) -> Dialog:
    sitting, stage, browser = screen.sitting, screen.stage, kit.card_browser

    def body() -> Widget:
        can_call_time = not sitting.guide and screen.match.refusal(Action(TABLE, "time")) is None
        is_over = screen.match.outcome()
        finish = _("See the debrief") if is_over else _("Finish now")
        entries = [
            ("help", _("How to play"), "book-open", sitting.open_help),
            ("log", _("What has happened"), "scroll-text", sitting.open_log),
            *(
                [("cards", _("Browse the cards"), "library", lambda: stage.open(browser(stage)))]
                if browser
                else []
            ),
            ("settings", _("Settings"), "settings", lambda: stage.open(settings_sheet(stage))),
            *([("share", _("Share or export"), "share-2", sitting.open_sharing)] * sitting.can_share),
            *([] if sitting.guide else [("finish", finish, "flag", open_debrief)]),
            *([("time", _("Call time"), "timer", lambda: stage.open(_call_time(screen)))] * can_call_time),
            *([("again", _("Start again"), "refresh-cw", sitting.rematch)] if sitting.guide else []),
            ("home", _("Home"), "house", sitting.go_home),
        ]
        return Column(
            device_notes.not_saving() if stage.host.storage.failing else None,
            button("resume", _("Back to the game"), stage.close, controls.GOLD, symbol="play", primary=True),
            Grid(
                [button(key, label, act, controls.SAND, symbol=icon) for key, label, icon, act in entries],
                200 * window.text_scale,
            ),
            # Only once the game is over, because the seed gives away every hand, deck and die.
            Text(_("Seed {seed}").format(seed=seed), theme.SMALL, theme.MUTED) if is_over else None,
            device_notes.offline_status(stage.host.offline, theme.MUTED),
        )

    return Dialog("menu", lambda: _("Paused"), body, width=520)


def _call_time(screen: TableScreen[Any]) -> Dialog:
    def end() -> None:
        screen.stage.close_all()
        screen.call_time()

    return Dialog(
        "confirm",
        _("End the game now?"),
        lambda: Text(_("The game is scored as it stands. This cannot be taken back.")),
        footer=lambda: Grid(
            [
                button("no", _("Keep playing"), screen.stage.close_all, controls.SAND, primary=True),
                button("yes", _("End and score"), end, controls.GOLD),
            ]
        ),
    )
