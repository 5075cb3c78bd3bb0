"""The keys of the controls that play a hint's move, for the Hinter to light."""

from game.core.hint import Hint
from game.drawdown.table.model import Model


def route(model: Model, hint: Hint, asked_about: str) -> list[str]:
    """`asked_about` is the card whose use the latest question was about."""
    seat, verb, args = hint.actions[0]
    if model.seat != seat and model.table.stage != "global":
        return [f"power:{seat}", "close"]
    answers = [f"answer:{word}" for word in args[1:]]
    if verb in ("done", "decline"):
        keys = ["yes", "main"] if verb == "done" else ["decline"]
    elif verb in ("keep", "discard"):
        card = f"{'offer' if verb == 'keep' else 'lose'}:{args[0]}"
        keys = [*answers, "main"] if model.selected == args[0] else [card]
    elif verb == "use":
        keys = [*(answers if asked_about == args[0] else ()), *_using(model, str(args[0]), args[1:])]
    elif model.card_to_play != args[0]:
        keys = _picking(model, str(args[0]))
    elif isinstance(args[1], int):
        keys = [f"{verb}:{args[1]}", f"verb:{verb}"]
    else:
        keys = [f"tuck:{args[1]}", *_opening(model, args[1])]
    return [*keys, "close"]


def _using(model: Model, card: str, words: tuple[int | str, ...]) -> list[str]:
    paid = [str(word) for word in words if word in model.power.hand]
    if model.card_to_play and model.card_to_play not in paid:
        return _picking(model, paid[0] if paid else model.card_to_play)
    fronts = [stack[0] if stack else "" for stack in model.power.stacks]
    if card in fronts:
        return [f"use:{fronts.index(card)}", "verb:pay"]
    return [f"use:{card}", *_opening(model, card)]


def _picking(model: Model, card: str) -> list[str]:
    turns = ["hand-earlier", "hand-later"]
    is_earlier = model.power.hand.index(card) < model.first_in_hand
    return [f"hand:{card}", *(turns if is_earlier else reversed(turns))]


def _opening(model: Model, shared: str) -> list[str]:
    """The controls that open a shared card's sheet."""
    is_crisis = any(each.card == shared for each in model.table.crises)
    return ["crisis"] if is_crisis else [f"project:{shared}", "project"]
