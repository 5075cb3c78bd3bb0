"""Which control to light next, so that a person's presses play a hint."""

from dataclasses import replace

from game.core.actions import Action
from game.core.hint import Hint
from game.terraform.table.draft import Draft


def next_keys(hint: Hint, draft: Draft, blank: Draft) -> list[str]:
    move = _in_one_press(blank, hint.actions)
    _seat, verb, args = move[-1]
    if draft.actions == move:
        return ["main"]
    if verb == "colour":
        return [f"colour:{args[0]}"]
    if verb != "step" and draft.held != args[0]:
        return [f"card:{draft.hand.index(str(args[0]))}"]
    target = args[-1]
    return [f"space:{draft.table.beings[target].at if isinstance(target, int) else target}"]


def _in_one_press(blank: Draft, move: tuple[Action, ...]) -> tuple[Action, ...]:
    """The screen plots a walk's path itself, so one that a scenario wrote may need several presses."""
    for length in range(len(move), 1, -1):
        if replace(blank, target=move[length - 1].args[0]).actions == move[:length]:
            return move[:length]
    return move[:1]
