"""What the table says to those who hear it: how it stands, and what a picked card can do."""

from typing import TYPE_CHECKING

from game.drawdown.bots import tips
from game.drawdown.content.components import STACKS
from game.drawdown.content.editions import FIRST
from game.drawdown.rules.state import Table
from game.drawdown.table import window_size
from game.drawdown.table.panels import forecast_panel, shared_cards, stack_buttons
from game.drawdown.words import names
from game.i18n import _, listed, ngettext
from game.ui.geometry import Box
from game.ui.layout import Custom, Widget
from game.ui.scene import Node
from game.ui.widgets import Summary

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen


def opening(screen: "DrawdownScreen") -> tuple[Widget, Widget]:
    """The first two things to be read, and neither is seen."""
    title = Custom(lambda scene, box: scene.add(Node("title", _title(screen.shown), Box(box.x, box.y, 1, 1))))
    title.unseen = True
    return title, Summary(summary(screen))


def _title(table: Table) -> str:
    return _("Drawdown: round {number} of {last}").format(number=table.round, last=table.last_round)


def summary(screen: "DrawdownScreen") -> str:
    table, ahead = screen.shown, screen.outlook
    message = _("Round {number} of {last}, {stage}: {temperature}, {carbon} carbon against {sinks} sinks.")
    standing = message.format(
        number=table.round,
        last=table.last_round,
        stage=_(names.STAGES[table.stage]),
        temperature=names.temperature(table.bands),
        carbon=ahead.carbon,
        sinks=sum(ahead.sinks),
    )
    return " ".join([standing, *(f"{words}." for words in forecast_panel.waiting(screen)), _task(screen)])


def _task(screen: "DrawdownScreen") -> str:
    seats, waiting = screen.match.names, screen.waiting_people()
    if screen.busy:
        message = screen.words_while_busy()
    elif screen.shown.stage == "global":
        message = (
            _("{card} is chosen: press Start it.")
            if screen.selected in screen.shown.offered
            else _("Choose a global project together, then press Start it.")
        )
    elif screen.seat not in waiting:
        message = _("This is the mat of {power}, and the table waits for {others}.")
    elif screen.power.owed:
        message = _("{power} to move: choose a project to give up, then press Discard.")
    elif screen.held:
        message = _("{power} to move: tuck {card}, cover a stack with it, or pay with it.")
    elif screen.power.hand:
        message = _("{power} to move: pick a card from the hand, use a project, or press Done.")
    else:
        message = _("{power} to move: use a project, or press Done.")
    return message.format(
        power=seats[screen.seat],
        card=names.card(FIRST, screen.selected) if screen.selected else "",
        others=listed([seats[seat] for seat in waiting]),
    )


def picked(screen: "DrawdownScreen") -> str:
    """What became possible when the selection changed."""
    if not screen.selected:
        return _("No card is picked.")
    title = names.card(FIRST, screen.selected)
    if screen.selected in screen.shown.offered or screen.power.owed:
        message = (
            _("Press Discard to give up {card}.") if screen.power.owed else _("Press Start it for {card}.")
        )
        return message.format(card=title)
    if not screen.held:
        return _("{card} is open. It cannot be played now.").format(card=title)
    helps = _helps(screen)
    count = ngettext("It helps in {count} place.", "It helps in {count} places.", len(helps))
    parts = [
        _("{card} is picked.").format(card=title),
        count.format(count=len(helps)) if helps else _("It helps nowhere yet, but can be played or kept."),
        *(f"{words}." for words in helps),
    ]
    if not window_size.has_columns():
        parts.append(_("Choose Tuck, Cover or Pay, then a stack."))
    return " ".join(parts)


def _helps(screen: "DrawdownScreen") -> list[str]:
    """The names of the gold places."""
    table = screen.shown
    found = [verb(screen, index) for verb in stack_buttons.VERBS.values() for index in range(STACKS)]
    found += [
        shared_cards.tuck(screen, each)
        for each in (*table.crises, *table.projects)
        if tips.support_help(FIRST, screen.held, each)
    ]
    payable = [each.card for each in table.projects if shared_cards.is_ready(screen, each)]
    return [place.spoken for place in found if place and place.lit] + [
        _("Pay for {card}").format(card=names.card(FIRST, card)) for card in payable
    ]
