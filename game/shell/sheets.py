"""Help, settings and credits: the sheets that open over any screen."""

from functools import partial
from typing import TYPE_CHECKING

from game import catalog
from game.i18n import LANGUAGES, N_, _, language, percent
from game.ui import controls, theme
from game.ui.controls import button, choice
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Grid, Scroll, Strip, Widget
from game.ui.lettering import rich
from game.ui.runtime.preferences import CHOICES, Preferences
from game.ui.runtime.stage import Stage
from game.ui.widgets import Text, heading, note

if TYPE_CHECKING:
    from game.shell.app import App

_MODEL_TRANSLATED = N_("The Spanish is translated by an AI model, and may have mistakes.")
_MOST_FOR_TABS = 0.25
"""Of the window's height. Past it, they slide sideways and leave the room to the page."""


def which_help(app: "App") -> Dialog:
    def body() -> Widget:
        return Column(
            *(
                button(
                    f"help:{game}",
                    _(listing.title),
                    partial(app.learn, game),
                    controls.SAND,
                    style=theme.HEADING,
                    detail=_(listing.blurb),
                )
                for game, listing in catalog.GAMES.items()
                if game in app.games
            )
        )

    return Dialog("games", _("Learn to play"), body, width=520)


def help_for(app: "App", game: str, first_page: int = 0) -> Dialog:
    pages = catalog.load(game).table().help_pages()
    current = first_page

    def turn_to(page: int) -> None:
        nonlocal current
        current = page

    def body() -> Widget:
        tabs = choice("page", _("Pages"), dict(enumerate(page.title for page in pages)), current, turn_to)
        if tabs.height(window.width - 64) > _MOST_FOR_TABS * window.height:
            tabs = Strip("pages", _("More pages"), tabs)
        page = pages[current]
        return Column(tabs, Scroll(f"help:{current}", page.title, page.build()).growing(), gap=14)

    return Dialog("help", _(catalog.GAMES[game].title), body, width=1060, height=570)


def settings(stage: Stage) -> Dialog:
    def change(name: str, value: object) -> None:
        # From what is stored, so that another window's choices are kept.
        stage.preferences = Preferences.from_json(stage.host.storage.load("settings"))
        setattr(stage.preferences, name, value)
        if name == "language":
            stage.asked_language = ""
        if name == "sound":
            stage.sound("gain")
        stage.host.storage.store("settings", stage.preferences.to_json())

    def setting(name: str, label: str, *words: str) -> Widget:
        labels = dict(zip(CHOICES[name], words, strict=True))
        chooser = choice(name, label, labels, getattr(stage.preferences, name), partial(change, name))
        return Column(heading(label), chooser, gap=4)

    def body() -> Widget:
        choosers = [
            setting("text_scale", _("Text size"), *map(percent, CHOICES["text_scale"])),
            setting("contrast", _("Contrast"), _("As the device"), _("Normal"), _("High")),
            setting("motion", _("Motion"), _("As the device"), _("Full"), _("Reduced")),
            setting("pace", _("Pace of play"), _("Slow"), _("Normal"), _("Fast")),
            setting("sound", _("Sound"), _("Off"), _("On")),
            setting("clock", _("Clock"), _("As the game"), _("Never")),
            setting("language", _("Language"), _("As the device"), *LANGUAGES.values()),
        ]
        unsaved = _("This device is not saving settings. They last until the game is closed.")
        return Column(
            note("triangle-alert", unsaved, theme.INK, theme.LABEL) if stage.host.storage.failing else None,
            Grid(choosers, 340 * window.text_scale, gap=18, most=2),
            note("info", _(_MODEL_TRANSLATED), theme.INK, theme.LABEL) if language() != "en" else None,
            gap=14,
        )

    return Dialog("settings", lambda: _("Settings"), body, width=840)


def credits_sheet(app: "App") -> Dialog:
    def body() -> Widget:
        paragraphs = (
            _(
                "**Small Planet** is free software under the MIT licence. It has no accounts and sends "
                "nothing anywhere."
            ),
            _(
                "**Drawdown** follows the rules of Daybreak, designed by Matt Leacock and Matteo Menapace "
                "and published by CMYK. It is unofficial, and plays differently from the box: its cards, "
                "figures, words and pictures are our own."
            ),
            _(
                "**Pollution Market** follows the rules of a classroom board game about the US market in "
                "sulfur dioxide allowances. The board's order, the cards, the Scrubbers variant, the words "
                "and the pictures are our own."
            ),
            _(
                "**Terraform** follows the rules of an existing board game about elemental beings. The "
                "routes, the details of the variants, the words and the pictures are our own."
            ),
            _(
                "**Type:** Young Serif and Atkinson Hyperlegible Next. **Icons:** Lucide. **Coastlines:** "
                "Natural Earth. **Runs on** Python, pygame-ce and Pyodide."
            ),
            _(_MODEL_TRANSLATED),
        )
        licences: Widget = button(
            "notices", _("Licences"), app.host.open_notices, controls.SAND, symbol="scroll-text"
        )
        if app.kiosk:
            licences = Text(
                _("Every licence is in full on the site’s page notices.html."), colour=theme.MUTED
            )
        return Column(*(Text(rich(paragraph)) for paragraph in paragraphs), Align(licences, 0), gap=12)

    return Dialog("credits", _("Credits"), body, width=560)
