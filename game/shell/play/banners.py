"""The strip above the screen: a warning, an offer, or what a lesson or a scenario has to say."""

from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.i18n import _
from game.shell.home.set_up import Setup
from game.shell.play.sitting import Sitting
from game.shell.saves import export_sheet, saved_games
from game.shell.widgets import device_notes
from game.ui import controls, theme
from game.ui.controls import Handler, button, icon_button
from game.ui.layout import Column, Either, Group, Pad, Row, Widget
from game.ui.pictures import Look
from game.ui.widgets import Text, note

if TYPE_CHECKING:
    from game.shell.app import App


class Banners:
    """Play goes on under any of them."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._said = ""
        self._warning_hidden = False

    def build(self) -> Widget | None:
        sitting = self._app.sitting
        guide = sitting.guide if sitting and self._app.stage.screen is sitting.screen else None
        guidance: Widget | None
        if kiosk := self._app.kiosk:
            from game.shell.kiosk import visitor_tools

            if not kiosk.is_visited:
                return None
            guidance = (
                guide.strip(visitor_tools.at_the_table(kiosk, worded=False))
                if guide
                else visitor_tools.bar(kiosk)
            )
        else:
            guidance = guide.strip(None) if guide else None
        replay = self._app.replaying
        notice = (
            replay.strip() if replay and self._app.stage.screen is replay.screen else self._notice(sitting)
        )
        return Column(guidance, notice, gap=0) if notice and guidance else notice or guidance

    def _notice(self, sitting: Sitting | None) -> Widget | None:
        if not self._app.host.storage.failing:
            self._warning_hidden = False
        elif not self._warning_hidden:
            return self._not_saving(sitting)
        if sitting and sitting.earlier:
            return self._played_before(sitting)
        if isinstance(screen := self._app.stage.screen, Setup) and self._is_first_visit(screen.game):
            return self._lesson_offer(screen.game)
        self._said = ""
        return None

    def _is_first_visit(self, game: str) -> bool:
        return not self._app.progress.was_offered(game) and catalog.LESSON in self._app.scenarios(game)

    def _lesson_offer(self, game: str) -> Widget:
        app = self._app
        self._say(sentence := _("New to this game? A short lesson shows you how to play, on the real table."))
        return _strip(
            "lesson",
            note("graduation-cap", sentence, theme.INK, theme.LABEL),
            _("New here?"),
            _("Take the lesson"),
            "graduation-cap",
            partial(app.start_scenario, game, catalog.LESSON),
            partial(app.progress.note_offer, game),
        )

    def _not_saving(self, sitting: Sitting | None) -> Widget:
        app = self._app

        def rescue() -> None:
            if sitting:
                export_sheet.offer_file(app.stage, sitting.record())
            else:
                app.stage.open(saved_games.sheet(app))

        def hide() -> None:
            self._warning_hidden = True

        self._say(_("This device is not saving. Save a game as a file to keep it."))
        offer = _("Save as a file") if sitting else _("Export a game")
        return _strip("unsaved", device_notes.not_saving(), _("Not saving"), offer, "download", rescue, hide)

    def _played_before(self, sitting: Sitting) -> Widget:
        assert sitting.earlier
        sentence = _("This game was played here before, as far as {progress}.").format(
            progress=sitting.earlier.progress
        )
        self._say(sentence)
        return _strip(
            "earlier",
            note("save", sentence, theme.INK, theme.LABEL),
            _("Played before"),
            _("Go back to that game"),
            "play",
            partial(self._app.resume, sitting.earlier, sitting.link),
            partial(setattr, sitting, "earlier", None),
        )

    def _say(self, sentence: str) -> None:
        if sentence != self._said:
            self._said = sentence
            self._app.host.announce(sentence)


def _strip(
    key: str, words: Widget, gist: str, offer: str, symbol: str, accept: Handler, hide: Handler
) -> Widget:
    closer = icon_button(f"{key}:hide", "x", _("Hide this message"), hide, controls.BARE)
    short = Text(gist, theme.SMALL_BOLD).growing()
    labelled = button(f"{key}:accept", offer, accept, controls.TEAL, symbol=symbol)
    arrangements = Either(
        Row(words.growing(), labelled, closer),
        Row(
            short,
            button(f"{key}:accept", offer, accept, controls.TEAL, style=theme.SMALL_BOLD),
            closer,
            gap=4,
        ),
        Row(short, icon_button(f"{key}:accept", symbol, offer, accept, controls.TEAL), closer, gap=4),
    )
    return Group(key, gist, Pad(arrangements, 12, 2, Look(theme.PALE_GOLD, 0)))
