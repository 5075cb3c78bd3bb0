"""The pages of a debrief."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core.debrief import Debrief, Fact, Section
from game.i18n import _
from game.ui import theme
from game.ui.charts.chart_widget import chart
from game.ui.geometry import window
from game.ui.layout import Align, Column, Grid, Pad, Row, Sized, Spoken, Widget, rest
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text, heading, icon, note

_PANEL = Look(theme.PALE_SAND)
_MOST_LARGE_LETTERS = 540
"""Longer findings are set smaller, or they would make the charts beside them scroll on a Chromebook."""


class Page(NamedTuple):
    title: str
    build: Callable[[], Widget]


def pages(debrief: Debrief, result_code: Widget | None = None) -> list[Page]:
    first, *others = debrief.sections
    found = [Page(first.title, partial(_section, first, result_code))]
    found += [Page(section.title, partial(_section, section, None)) for section in others]
    if debrief.facts:
        found.append(Page(_("The real world"), partial(_real_world, debrief)))
    if debrief.questions:
        found.append(Page(_("Talk about it"), partial(_questions, debrief.questions)))
    return found


def _is_wide() -> bool:
    return window.width >= 1000 * window.text_scale


def _prose(words: str, *, is_crowded: bool = False) -> Widget:
    return Text(words, theme.PROSE.times(17 / 15) if _is_wide() and not is_crowded else theme.PROSE)


def _points(name: str, sentences: Sequence[str], *, is_crowded: bool = False) -> Widget:
    points = (
        Row(
            Pad(icon("chevron-right", theme.GREEN, 16, 3), 0, 2),
            _prose(sentence, is_crowded=is_crowded).growing(),
            gap=4,
            down=0,
        )
        for sentence in sentences
    )
    return Pad(Column(heading(name), *points, gap=7), 8 if window.narrow else 14, 10, _PANEL)


def _section(section: Section, result_code: Widget | None) -> Widget:
    is_crowded = result_code is not None or sum(map(len, section.findings)) > _MOST_LARGE_LETTERS
    findings = _points(_("In your game"), section.findings, is_crowded=is_crowded).growing()
    drawn = [chart(data) for data in section.charts]
    if not (drawn and _is_wide()):
        pictures = Grid(drawn, 330 * window.text_scale, 20) if drawn else None
        return Column(result_code, pictures, findings, gap=12)
    words = rest(Column(result_code, findings), 1 if drawn[1:] else 1.2)
    return Row(words, *map(rest, drawn), gap=22, down=None)


def _fact(fact: Fact) -> Widget:
    source = Text(_("Source: {source}").format(source=fact.source), theme.SMALL, theme.MUTED)
    game = Column(note("dices", _("In your game"), theme.PLUM), _prose(fact.in_the_game), gap=2)
    world = Column(note("earth", _("In the world"), theme.GREEN), _prose(fact.in_the_world), source, gap=2)
    return Pad(Column(game, world, gap=6), 12, 8, Look("none", border=theme.DARK_SAND))


def _real_world(debrief: Debrief) -> Widget:
    facts = Grid([_fact(fact) for fact in debrief.facts], 340 * window.text_scale, 10, most=2)
    limits = _points(_("Where the game simplifies"), debrief.simplifications)
    if _is_wide():
        return Row(rest(facts, 2.5), rest(limits), gap=14, down=None)
    return Column(facts, limits, gap=12)


def _questions(questions: Sequence[str]) -> Widget:
    def card(number: int, question: str) -> Widget:
        disc = Sized(Text(str(number), theme.BIG_FIGURE, align=CENTRE), 48, 48)
        style = theme.SUBTITLE if _is_wide() else theme.HEADING
        content = Column(
            Align(Pad(disc, 0, 0, Look(theme.GOLD, 24))), Text(question, style, align=CENTRE), gap=16
        )
        return Spoken(question, Pad(content, *((26, 70) if _is_wide() else (10, 16)), _PANEL))

    return Grid([card(*numbered) for numbered in enumerate(questions, 1)], 280 * window.text_scale, 14)
