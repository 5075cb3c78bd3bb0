"""Hint on the table: its button, and the presses that play it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.actions import Action
from game.core.hint import Hint
from game.terraform.table.plan import Plan
from game.ui import controls
from game.ui.layout import Widget

if TYPE_CHECKING:
    from game.terraform.table.screen import TerraformScreen


def button(screen: "TerraformScreen") -> Widget | None:
    """There is none behind the curtain, because a hint tells of the hand."""

    def make_ready() -> int:
        screen.plan, screen.watched = screen.standing, None
        return screen.plan.seat

    return screen.hinter.button(make_ready, controls.SAND) if screen.may_act else None


def route(screen: "TerraformScreen", hint: Hint) -> list[str]:
    plan, move = screen.plan, _in_one_press(screen.standing, hint.actions)
    _seat, verb, args = move[-1]
    if tuple(plan.actions) == move:
        return ["main"]
    if verb == "colour":
        return [f"colour:{args[0]}"]
    if verb != "step" and plan.held != args[0]:
        return [f"card:{screen.visible_hand().index(str(args[0]))}"]
    target = args[-1]
    return [f"space:{plan.table.beings[target].at if isinstance(target, int) else target}"]


def _in_one_press(standing: Plan, move: tuple[Action, ...]) -> tuple[Action, ...]:
    """The table plots a walk's path itself, so one that a scenario wrote may need several presses."""
    for length in range(len(move), 1, -1):
        if tuple(replace(standing, target=move[length - 1].args[0]).actions) == move[:length]:
            return move[:length]
    return move[:1]
