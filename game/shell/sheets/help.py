"""A game's help pages, and the choice of a game to learn."""

from collections.abc import Callable, Collection
from functools import partial

from game import catalog
from game.i18n import _
from game.shell.widgets.headers import page_tabs
from game.ui import controls, theme
from game.ui.controls import button
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.layout import Column, Scroll, Widget


def games_to_learn(games: Collection[str], learn: Callable[[str], object]) -> Dialog:
    def entry(game: str) -> Widget:
        listing, choose = catalog.GAMES[game], partial(learn, game)
        return button(
            f"help:{game}",
            _(listing.title),
            choose,
            controls.SAND,
            style=theme.HEADING,
            detail=_(listing.blurb),
        )

    return Dialog("games", _("Learn to play"), lambda: Column(*map(entry, games)), width=520)


def help_sheet(game: str, pages: list[HelpPage], first_page: int = 0) -> Dialog:
    """`pages` come from the kit of the edition that is being played."""
    current = first_page

    def turn_to(page: int) -> None:
        nonlocal current
        current = page

    def body() -> Widget:
        tabs = page_tabs(dict(enumerate(page.title for page in pages)), current, turn_to)
        page = pages[current]
        return Column(tabs, Scroll(f"help:{current}", page.title, page.build()).growing(), gap=14)

    return Dialog("help", _(catalog.GAMES[game].title), body, width=1060, height=570)
