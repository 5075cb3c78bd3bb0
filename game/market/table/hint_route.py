"""Hint on the table: its button, and the presses that play it."""

from typing import TYPE_CHECKING

from game.core.hint import Hint
from game.market.rules.state import Offer
from game.ui import controls
from game.ui.layout import Widget

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen


def button(screen: "MarketScreen") -> Widget:
    def make_ready() -> int:
        if screen.shown.phase != "market":
            return screen.shown.turn
        screen.desk.make_ready()
        return screen.desk.seat

    return screen.hinter.button(make_ready, controls.TEAL)


def route(screen: "MarketScreen", hint: Hint) -> list[str]:
    _seat, verb, args = hint.actions[0]
    match verb:
        case "roll":
            return ["main"]
        case "pass":
            return ["pass", "main"]
        case "take":
            return [f"take:{args[0]}:{'one' if args[1] == 1 else 'all'}", "tab:offers"]
        case "ask" | "bid":
            return [_drafting(screen.desk.draft, Offer(verb, *map(int, args))), "tab:draft"]
    return [verb, "tab:offers"]


def _drafting(draft: Offer, wanted: Offer) -> str:
    if draft.side != wanted.side:
        return f"side:{wanted.side}"
    if draft.amount != wanted.amount:
        return "amount:up" if draft.amount < wanted.amount else "amount:down"
    if draft.price != wanted.price:
        return "price:up" if draft.price < wanted.price else "price:down"
    return "post"
