"""The button and the sheet that show the challenges in play."""

from functools import partial

from game.core.actions import TABLE
from game.drawdown.table.model import Model, Presses
from game.drawdown.words import win_prospects
from game.i18n import _
from game.ui import controls, theme
from game.ui.controls import icon_button
from game.ui.dialog import Dialog
from game.ui.layout import Align, Column, Widget
from game.ui.widgets import Text, note


def opener(model: Model, presses: Presses) -> Widget | None:
    table = model.table
    held = [(TABLE, card) for card in table.challenges]
    held += [(seat, card) for seat in table.seats for card in table.powers[seat].challenges]
    if not held:
        return None

    def body() -> Widget:
        return Column(*(_challenge(presses.present(), seat, card) for seat, card in held), gap=14)

    opened = partial(presses.open, Dialog("challenges", _("Challenges"), body, width=600))
    return Align(icon_button("challenges", "flag", _("Challenges"), opened, controls.TEAL))


def _challenge(model: Model, holder: int, card: str) -> Widget:
    table, seats = model.table, model.names
    who = _("Everyone") if holder == TABLE else seats[holder]
    # A goal that is met now shows as the round would leave it, if that would miss it.
    missed = {(goal.challenge, goal.seat): goal for goal in model.round_end.missed}
    standings = []
    for now in table.goals():
        if now.challenge == card and holder in (TABLE, now.seat):
            goal = now if now.gap else missed.get((card, now.seat), now)
            words = win_prospects.goal_standing(table, goal, seats)
            if goal.gap:
                standings.append(note("triangle-alert", f"{_('Not met yet')}. {words}", theme.RED))
            else:
                standings.append(note("check", words, theme.GREEN))
    return model.face(card).whole(
        Text(_("For: {who}").format(who=who), theme.SMALL_BOLD), *standings, titled=True
    )
