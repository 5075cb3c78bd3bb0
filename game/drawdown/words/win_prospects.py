"""How near the win is, in whole sentences. The coach, Hint and Done all take theirs from here."""

from collections.abc import Sequence

from game.core.actions import TABLE
from game.drawdown.rules.forecast import Outlook, blows, outlook
from game.drawdown.rules.state import Goal, Table
from game.drawdown.words import names
from game.i18n import _


def balance(ahead: Outlook) -> str:
    if ahead.waiting:
        message = _(
            "The world emits {carbon} carbon, {waiting} more is waiting, and the planet takes in {sinks}."
        )
    else:
        message = _("The world emits {carbon} carbon, and the planet takes in {sinks}.")
    return message.format(carbon=ahead.emitted, waiting=ahead.waiting, sinks=sum(ahead.sinks))


def goal_standing(table: Table, goal: Goal, seats: Sequence[str]) -> str:
    """The figure that a goal counts, and its aim. `goal` may be from an outlook on this table."""
    is_now, (bound, what, aim) = goal in table.goals(), goal.rule
    if what == "bands":
        figure, limit = names.temperature(goal.figure), names.temperature(aim)
        stands = _("The planet is at {figure}.") if is_now else _("The planet would be at {figure}.")
    else:
        figure, limit = names.counted(what, goal.figure), str(aim)
        stands = _("{power} has {figure}.") if is_now else _("{power} would have {figure}.")
    if bound == "at_least":
        needs = _("{card} needs at least {limit}.")
    else:
        needs = _("{card} allows at most {limit}.") if aim or what == "bands" else _("{card} allows none.")
    power = _("The planet") if goal.seat == TABLE else seats[goal.seat]
    return f"{stands} {needs}".format(
        power=power, figure=figure, card=names.card(table.content, goal.challenge), limit=limit
    )


def obstacles(table: Table, seat: int, seats: Sequence[str]) -> list[str]:
    """Why Drawdown would not win if the round ended now. What concerns that seat comes first."""
    ahead = outlook(table)
    found = [(other, overwhelmed(seats[other])) for other in ahead.overwhelmed]
    found += [(goal.seat, goal_standing(table, goal, seats)) for goal in ahead.missed]
    return _own_first(found, seat)


def threats(table: Table, seat: int, seats: Sequence[str]) -> list[str]:
    """How the face-up crises could lose the game, or keep a Drawdown from winning it."""
    wins, found = outlook(table).wins, []
    for blow in blows(table):
        parts = {"crisis": names.card(table.content, blow.crisis), "power": seats[blow.seat]}
        if blow.is_fatal:
            message = _("{crisis} could bring {power} to {most} communities in crisis, and lose the game.")
            found.append((blow.seat, message.format(most=table.content.fatal_communities, **parts)))
        elif wins:
            message = _("{crisis} could make you miss the goal of {card}.")
            titles = [names.card(table.content, goal.challenge) for goal in blow.spoils]
            found += [(blow.seat, message.format(card=title, **parts)) for title in titles]
    return _own_first(found, seat)


def no_win_yet(table: Table, seat: int, seats: Sequence[str]) -> str:
    """With carbon below the sinks, the first thing that stands in the way of the win, if any does."""
    if found := obstacles(table, seat, seats):
        return f"{_('No win yet.')} {found[0]}"
    return next(iter(threats(table, seat, seats)), "")


def overwhelmed(power: str) -> str:
    return _("{power} is so short of energy that the game would be lost.").format(power=power)


def loss(table: Table, seats: Sequence[str]) -> str:
    """How the game would be lost if the round ended now, whatever the dice and the crises do."""
    ahead = outlook(table)
    if ahead.overwhelmed:
        return overwhelmed(seats[ahead.overwhelmed[0]])
    if ahead.overheats:
        return _("The planet would overheat, and the game would be lost.")
    if table.round < table.last_round or ahead.wins:
        return ""
    if ahead.excess < 0:
        return _("This is the last round, and Drawdown wins only with every goal met.")
    return _("This is the last round, and there is no Drawdown yet.")


def _own_first(found: list[tuple[int, str]], seat: int) -> list[str]:
    return list(dict.fromkeys(words for _whose, words in sorted(found, key=lambda each: each[0] != seat)))
