"""What playing a card does. It needs no secret, so a view can try one out."""

from game.core.actions import Action
from game.terraform.content.vocabulary import BLOCKED, BOOST, COLOURS
from game.terraform.rules import events
from game.terraform.rules.events import TerraformEvent
from game.terraform.rules.state import Table, effect


def after(table: Table, action: Action) -> Table:
    """A copy of the table with that legal `play`, `discard` or `colour` done. The turn does not pass."""
    result = table.copy()
    for event in consequences(table, action):
        event.apply(result)
    return result


def consequences(table: Table, action: Action) -> list[TerraformEvent]:
    seat, card = action.seat, str(action.args[0])
    if action.verb == "discard":
        return [events.Discarded(seat, card)]
    if action.verb == "colour":
        chose = events.ChoseColour(seat, card, table.beings[seat].colour)
        return [chose, *_stun(table, seat, card)] if table.walk_so_far else [chose]
    if card in COLOURS:
        target = int(action.args[1])
        change = events.Transformed(seat, card, target, table.beings[target].colour)
        return [change, *_stun(table, target, card)]
    space = str(action.args[1])
    if card == BOOST:
        return [events.Boosted(seat, space, table.terrain[space])]
    laid = events.Terraformed(seat, card, space, table.terrain.get(space, ""))
    return [laid, events.BoostFaded(space)] if table.fading_boosts and space in table.boosts else [laid]


def _stun(table: Table, seat: int, colour: str) -> list[TerraformEvent]:
    being = table.beings[seat]
    if colour != being.colour and effect(table, colour, being.at) is BLOCKED:
        return [events.Stunned(seat, colour, table.terrain[being.at])]
    return []
