"""Hint on the table: its button, its reason, and the presses that play it."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.hint import Hint
from game.ui import controls, theme
from game.ui.layout import Widget
from game.ui.widgets import note

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen


def button(screen: "DrawdownScreen", *, worded: bool) -> Widget:
    return screen.hinter.button(partial(_make_ready, screen), controls.TEAL, worded=worded)


def reason(screen: "DrawdownScreen") -> Widget | None:
    words = screen.hinter.reason
    return note("lightbulb", words, theme.INK) if words else None


def _make_ready(screen: "DrawdownScreen") -> int:
    """Puts back the picked card, which would hide the reason, and turns to a power that has a move."""
    waiting = screen.waiting_people()
    if screen.seat not in waiting:
        screen.view_seat((waiting or sorted(screen.match.people))[0])
    screen.selected = ""
    return screen.seat


def route(screen: "DrawdownScreen", hint: Hint) -> list[str]:
    seat, verb, args = hint.actions[0]
    if screen.seat != seat and screen.shown.stage != "global":
        return [f"power:{seat}", "close"]
    answers = [f"answer:{word}" for word in args[1:]]
    if verb in ("done", "decline"):
        keys = ["yes", "main"] if verb == "done" else ["decline"]
    elif verb in ("keep", "discard"):
        card = f"{'offer' if verb == 'keep' else 'lose'}:{args[0]}"
        keys = [*answers, "main"] if screen.selected == args[0] else [card]
    elif verb == "use":
        keys = [*(answers if screen.asking == args[0] else ()), *_using(screen, str(args[0]), args[1:])]
    elif screen.held != args[0]:
        keys = _picking(screen, str(args[0]))
    elif isinstance(args[1], int):
        keys = [f"{verb}:{args[1]}", f"verb:{verb}"]
    else:
        keys = [f"tuck:{args[1]}", *_opening(screen, args[1])]
    return [*keys, "close"]


def _using(screen: "DrawdownScreen", card: str, words: tuple[int | str, ...]) -> list[str]:
    paid = [str(word) for word in words if word in screen.power.hand]
    if screen.held and screen.held not in paid:
        return _picking(screen, paid[0] if paid else screen.held)
    fronts = [stack[0] if stack else "" for stack in screen.power.stacks]
    if card in fronts:
        return [f"use:{fronts.index(card)}", "verb:pay"]
    return [f"use:{card}", *_opening(screen, card)]


def _picking(screen: "DrawdownScreen", card: str) -> list[str]:
    turns = ["hand-earlier", "hand-later"]
    is_earlier = screen.power.hand.index(card) < screen.first_in_hand
    return [f"hand:{card}", *(turns if is_earlier else reversed(turns))]


def _opening(screen: "DrawdownScreen", shared: str) -> list[str]:
    """The controls that open a shared card's sheet."""
    is_crisis = any(each.card == shared for each in screen.shown.crises)
    return ["crisis"] if is_crisis else [f"project:{shared}", "project"]
