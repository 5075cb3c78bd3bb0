"""Whether an action would do anything, and why not."""

from functools import cache
from itertools import product

from game.drawdown.content.vocabulary import FAMILIES, PLANET_STOCKS, Effect
from game.drawdown.rules import card_uses
from game.drawdown.rules.card_uses import Choices, Usable
from game.drawdown.rules.state import Table
from game.drawdown.words import names
from game.i18n import _


def is_useless(table: Table, usable: Usable) -> bool:
    """Whether the action would do nothing, whatever is chosen."""
    main = usable.action.effects[0]
    if main.do == "add" and not main.per:  # the commonest kind, which always does something
        return False
    for choices in _all_choices(usable.seat, len(table.powers), usable.questions):
        if not _is_idle(table, usable, choices):
            return False
    return True


def useful_choices(table: Table, usable: Usable) -> list[Choices]:
    """The powers and kinds that may be named."""
    every = _all_choices(usable.seat, len(table.powers), usable.questions)
    return [choices for choices in every if not is_wasteful(table, usable, choices)]


@cache
def _all_choices(seat: int, players: int, questions: tuple[str, ...]) -> tuple[Choices, ...]:
    """The choices that can matter to whether an action does anything."""
    others = [other for other in range(players) if other != seat]
    seats = others if "partner" in questions else range(players) if "anyone" in questions else [seat]
    emissions, resiliences = (kinds if family in questions else ("",) for family, kinds in FAMILIES.items())
    return tuple(Choices((), *each) for each in product(seats, emissions, resiliences))


def _is_idle(table: Table, usable: Usable, choices: Choices) -> bool:
    """Whether no effect would do anything, or the first is a gift that the power does not have."""
    main = usable.action.effects[0]
    if not _is_idle_effect(table, usable, main, choices):
        return False
    return main.do == "send" or all(_is_idle_effect(table, usable, each, choices) for each in usable.effects)


def _is_idle_effect(table: Table, usable: Usable, effect: Effect, choices: Choices) -> bool:
    if not card_uses.strength(effect, table, usable.tags):
        return True
    match effect.do:
        case "remove" if effect.what in PLANET_STOCKS:
            return not (table.heat if effect.what == "cubes" else table.stocks[effect.what])
        case "remove" if effect.who == "self":
            return not table.powers[usable.seat].stocks[choices.stock(effect)]
        case "remove":
            stock, seats = choices.stock(effect), card_uses.receivers(effect, table, (usable.seat,), choices)
            return not any(table.powers[seat].stocks[stock] for seat in seats)
        case "send":
            return not table.powers[usable.seat].stocks[effect.what]
        case "reveal":
            return not table.unknown
        case "calm":
            return not table.tracks[effect.what]
    return False


def why(table: Table, usable: Usable) -> str:
    main = usable.action.effects[0]
    match main.do if card_uses.strength(main, table, usable.tags) else None:
        case "remove" | "send":
            return _("There is nothing for it to work on. {stock}: 0.").format(stock=names.label(main.what))
        case "reveal":
            return _("Every coming crisis is already face up.")
        case "calm":
            return _("The {track} track is already at its start.").format(track=names.track(main.what))
    return _("As things stand it would change nothing.")


def is_wasteful(table: Table, usable: Usable, choices: Choices) -> bool:
    """Whether these choices change nothing, or waste the first effect where others would not."""
    main = usable.action.effects[0]
    if not _is_idle_effect(table, usable, main, choices):
        return False
    others = _all_choices(usable.seat, len(table.powers), usable.questions)
    return _is_idle(table, usable, choices) or not all(
        _is_idle_effect(table, usable, main, each) for each in others
    )
