"""The table's menu."""

from typing import TYPE_CHECKING

from game.core.actions import TABLE, Action
from game.i18n import _
from game.shell.sheets.settings import settings_sheet
from game.shell.widgets import device_notes
from game.ui import controls, theme
from game.ui.controls import button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Column, Grid, Widget
from game.ui.widgets import Text

if TYPE_CHECKING:
    from game.shell.play.sitting import Sitting


def menu(sitting: "Sitting") -> Dialog:
    stage, browser = sitting.stage, sitting.kit.card_browser

    def body() -> Widget:
        can_call_time = not sitting.guide and sitting.match.refusal(Action(TABLE, "time")) is None
        finish = _("See the debrief") if sitting.match.outcome() else _("Finish now")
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
            *([] if sitting.guide else [("finish", finish, "flag", sitting.open_debrief)]),
            *([("time", _("Call time"), "timer", lambda: stage.open(_call_time(sitting)))] * can_call_time),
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
            _seed(sitting),
            device_notes.offline_status(stage.host.offline, theme.MUTED),
        )

    return Dialog("menu", lambda: _("Paused"), body, width=520)


def _seed(sitting: "Sitting") -> Widget | None:
    """None until the game is over, because the seed gives away every hand, deck and die."""
    if not sitting.match.outcome():
        return None
    return Text(_("Seed {seed}").format(seed=sitting.match.record().seed), theme.SMALL, theme.MUTED)


def _call_time(sitting: "Sitting") -> Dialog:
    def end() -> None:
        sitting.stage.close_all()
        sitting.screen.call_time()

    return Dialog(
        "confirm",
        _("End the game now?"),
        lambda: Text(_("The game is scored as it stands. This cannot be taken back.")),
        footer=lambda: Grid(
            [
                button("no", _("Keep playing"), sitting.stage.close_all, controls.SAND, primary=True),
                button("yes", _("End and score"), end, controls.GOLD),
            ]
        ),
    )
