"""The pieces that the chooser, the brief and the result share."""

from collections.abc import Sequence

from game.core.scenarios.scenario import Scenario
from game.i18n import _, ngettext
from game.resources import resource
from game.ui import pictures, theme
from game.ui.layout import Column, Row, Spoken, Widget
from game.ui.lettering import Span, rich
from game.ui.widgets import Text, image

_RIM = "#8A6207"


def worded(sentence: str) -> tuple[Span, ...]:
    """A scenario may come from anyone, so its braces are only braces."""
    return rich(_(sentence).replace("{", "{{").replace("}", "}}"))


def plain(sentence: str) -> str:
    return _(sentence).replace("**", "")


def emblem(scenario: Scenario, size: float) -> Widget:
    icons = {path.stem for path in resource("assets", "icons").glob("*.svg")}
    name = scenario.icon if scenario.icon in icons else "flag"
    fill, ink = (theme.GOLD, theme.INK) if scenario.is_lesson else (theme.DEEP, theme.PAPER)
    return image(pictures.badge(size, size, name, fill, ink))


def star(size: float, *, earned: bool) -> Widget:
    colour, fill = (_RIM, theme.GOLD) if earned else (theme.MUTED, "none")
    return image(pictures.icon(size, size, "star", colour, 1.4, fill))


def count_of_stars(earned: int, most: int) -> str:
    return ngettext("{earned} of {most} star", "{earned} of {most} stars", most).format(
        earned=earned, most=most
    )


def stars(earned: int, most: int, size: float) -> Widget:
    row = Row(*(star(size, earned=index < earned) for index in range(most)), gap=size / 10)
    return Spoken(count_of_stars(earned, most), row)


def star_list(scenario: Scenario, earned: Sequence[bool] | None = None) -> Widget:
    """What each star is for; with `earned`, how it went."""

    def line(index: int, words: str) -> Widget:
        is_lit = earned is None or earned[index]
        said = (
            _("A star: {what}") if earned is None else _("Earned: {what}") if is_lit else _("Missed: {what}")
        )
        text = Text(worded(words), theme.PROSE, theme.INK if is_lit else theme.MUTED)
        return Spoken(said.format(what=plain(words)), Row(star(22, earned=is_lit), text.growing()))

    return Column(*(line(index, each.words) for index, each in enumerate(scenario.stars)), gap=6)
