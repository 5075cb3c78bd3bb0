"""Every page of a debrief, for paper."""

from typing import Any

from game import catalog
from game.core.debrief import Debrief, Section
from game.core.match import Match
from game.i18n import _, listed
from game.ui.render import printing
from game.ui.render.printing import Markup, items, joined, section, tag


def printout(debrief: Debrief, match: Match[Any, Any], result_code: tuple[str, str] | None) -> str:
    about = (
        _(catalog.GAMES[match.record().game].title),
        listed(list(match.names)),
        "" if match.outcome() else _("Unfinished"),
    )
    return joined(
        tag("h1", debrief.headline),
        tag("p", " · ".join(filter(None, about))),
        tag("p", f"{result_code[0]}: ", tag("b", result_code[1]), look="boxed") if result_code else None,
        *map(_section, debrief.sections),
        _real_world(debrief) if debrief.facts else None,
        section(_("Talk about it"), items(debrief.questions, numbered=True)) if debrief.questions else None,
    )


def _section(shown: Section) -> Markup:
    return section(shown.title, items(shown.findings), *map(printing.chart, shown.charts))


def _real_world(debrief: Debrief) -> Markup:
    source = _("Source: {source}")
    rows = (
        (fact.in_the_game, joined(fact.in_the_world, tag("small", source.format(source=fact.source))))
        for fact in debrief.facts
    )
    return section(
        _("The real world"),
        printing.table((_("In your game"), _("In the world")), rows, "prose"),
        tag("div", tag("h3", _("Where the game simplifies")), items(debrief.simplifications), look="whole"),
    )
