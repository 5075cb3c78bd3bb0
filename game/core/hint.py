"""A good move for a person, and why."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.core.actions import Action
from game.core.thinking import Thinking
from game.i18n import _


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    """One move: an action, or several that one press plays."""
    reason: str


Consult = Callable[[Any], Thinking[Action | None]]
"""Asks a strong bot what it would do with a view, if it had no people to wait for. None if it would wait."""
Adviser = Callable[[Any, int, Sequence[str], Consult], Thinking[Hint | None]]
"""(the seat's view, the seat, the seats' names, the bot) to a hint."""


def repeat_the_bot(view: Any, seat: int, names: Sequence[str], consult: Consult) -> Thinking[Hint | None]:
    """The adviser of a game that has none of its own."""
    action = yield from consult(view)
    return Hint((action,), _("A strong bot would do this.")) if action else None
