"""The presses that play a hint."""

from game.core.hint import Hint
from game.market.rules.state import Offer


def route(hint: Hint, draft: Offer) -> list[str]:
    """The keys of the controls that could be pressed next, the best first."""
    _seat, verb, args = hint.actions[0]
    match verb:
        case "roll":
            return ["main"]
        case "pass":
            return ["pass", "main"]
        case "take":
            return [f"take:{args[0]}:{'one' if args[1] == 1 else 'all'}", "tab:offers"]
        case "ask" | "bid":
            return [_drafting(draft, Offer(verb, *map(int, args))), "tab:draft"]
    return [verb, "tab:offers"]


def _drafting(draft: Offer, wanted: Offer) -> str:
    if draft.side != wanted.side:
        return f"side:{wanted.side}"
    if draft.amount != wanted.amount:
        return "amount:up" if draft.amount < wanted.amount else "amount:down"
    if draft.price != wanted.price:
        return "price:up" if draft.price < wanted.price else "price:down"
    return "post"
