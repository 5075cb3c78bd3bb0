"""Short ways to set up a game of Pollution Market."""

from game import catalog
from game.core.actions import Action
from game.core.formats.record import Record

OPEN_MARKET = {"dice": [4, 6], "actions": ["0 roll"]}
"""Seat 0 rolls from the start to a market, where the Conservancy takes nothing."""


def start(*firms, players=2, dice=(), actions=(), options=None, seats=(), seed=1, **position):
    """A game on seat 0's turn, with these changes to its first firms and to the table."""
    record = Record(
        "market",
        max(players, len(firms), len(seats)),
        seed,
        options=options or {},
        position={"turn": 0, "firms": list(firms), **position},
        dice=tuple(dice),
        seats=tuple(seats),
        actions=tuple(actions),
    )
    return catalog.open_record(record)


def market(*firms, **changes):
    return start(*firms, **OPEN_MARKET, **changes)


def play(match, *actions):
    return [event for action in actions for event in match.play(Action.parse(action))]


def refusal(match, action):
    return match.refusal(Action.parse(action))


def firm(match, seat=0):
    return match.view().firms[seat]


def bots_act(match, *, invited=True):
    """Lets the bots act until they wait or the market closes, and gives what they did."""
    actions = []
    while match.view().phase == "market" and (action := match.bot_action(invited=invited)):
        match.play(action)
        actions.append(action)
        assert len(actions) < 200
    return actions


def played_by_bots(record, most=None):
    """To the end, or for so many actions."""
    match = catalog.open_record(record)
    while len(match.steps) != most and (action := match.bot_action()):
        match.play(action)
    return match
