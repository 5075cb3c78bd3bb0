"""Plugs the example game into the conformance suite."""

VARIANTS = {"plain": {}}
MOST_ACTIONS = 15


def components(position):
    """What no action may change."""
    return {"sour": position["sour"], "overpicked": position["left"] < 0}


def permute_secrets(state, seat, stream):
    state.sour = stream.choice([place for place in range(6) if place != state.sour])
