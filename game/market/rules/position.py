"""A record's `position`: laid over a new game, and printed from any."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from game.core import checks
from game.core.errors import BadRecord
from game.i18n import _
from game.market.content.components import Content
from game.market.rules.play import forced_ending
from game.market.rules.state import Firm, State

_MOST_CARDS = 999
_MOST_MONEY = 10**9
_TABLE_FIELDS = ("turn", "round", "bank", "retired", "deck", "firms")
_FIRM_NUMBERS = {"money": _MOST_MONEY, "allowances": _MOST_CARDS, "pollution": _MOST_CARDS}
_FIRM_FIELDS = ("space", *_FIRM_NUMBERS, "heading", "finished", "scrub_prices")


def printed(state: State) -> dict[str, Any]:
    table = state.table
    return {
        **{
            key: getattr(table, key)
            for key in ("phase", "turn", "first", "round", "bank", "retired", "markets")
        },
        "firms": [_printed_firm(firm, table.score(firm)) for firm in table.firms],
        "trades": [trade._asdict() for trade in table.trades],
        "deck": list(state.deck),
        "discards": list(table.discards),
    }


def _printed_firm(firm: Firm, score: int) -> dict[str, Any]:
    offer = firm.offer._asdict() if firm.offer else None
    return asdict(firm) | {"offer": offer, "scrub_prices": list(firm.scrub_prices), "score": score}


def lay_over(state: State, position: Mapping[str, Any]) -> None:
    table = state.table
    checks.fields(position, "position", _TABLE_FIELDS)
    limits = {
        "turn": (0, len(table.firms) - 1),
        "round": (1, table.round_limit or _MOST_CARDS),
        "bank": (0, table.content.epa_stock),
        "retired": (0, _MOST_CARDS),
    }
    for key, (least, most) in limits.items():
        if key in position:
            setattr(table, key, checks.whole_number(position[key], f"position.{key}", least, most))
    firms = checks.items(position.get("firms", []), "position.firms")
    if len(firms) > len(table.firms):
        message = _("The position has {count} firms, but the game has {players}.")
        raise BadRecord(message.format(count=len(firms), players=len(table.firms)))
    for seat, values in enumerate(firms):
        _lay_over_firm(table.content, table.firms[seat], values, f"position.firms[{seat}]")
    table.laid_over = tuple(map(frozenset, firms))
    if "deck" in position:
        _lay_over_deck(state, position["deck"])
    table.first = table.turn
    table.ending = forced_ending(table)
    if not table.ending and table.firms[table.turn].finished:
        table.turn = next(seat for seat in table.seats_after(table.turn) if not table.firms[seat].finished)


def _lay_over_firm(content: Content, firm: Firm, source: object, place: str) -> None:
    values = checks.fields(source, place, _FIRM_FIELDS)
    firm.finished = checks.flag(values.get("finished", False), f"{place}.finished")
    if firm.finished:
        firm.space = content.finish
    for key, most in {"space": content.finish, **_FIRM_NUMBERS}.items():
        if key in values:
            setattr(firm, key, checks.whole_number(values[key], f"{place}.{key}", 0, most))
    firm.heading = checks.one_of(values.get("heading", "forward"), f"{place}.heading", ("forward", "back"))
    if "scrub_prices" in values:
        prices = checks.items(values["scrub_prices"], f"{place}.scrub_prices")
        firm.scrub_prices = tuple(
            checks.whole_number(price, f"{place}.scrub_prices", 0, _MOST_MONEY) for price in prices
        )
        if list(firm.scrub_prices) != sorted(firm.scrub_prices):
            raise BadRecord(_("The prices in {place} must not fall.").format(place=f"{place}.scrub_prices"))
    if firm.finished and (firm.space != content.finish or firm.spare < 0):
        message = _("{place} is finished, so it must be on space {finish} with its pollution covered.")
        raise BadRecord(message.format(place=place, finish=content.finish))
    if firm.heading == "back" and firm.space <= content.turnaround:
        message = _("{place} is heading back, so it must be beyond the turnaround on space {turnaround}.")
        raise BadRecord(message.format(place=place, turnaround=content.turnaround))


def _lay_over_deck(state: State, source: object) -> None:
    cards = state.table.content.cards
    deck = [checks.one_of(card, "position.deck", cards) for card in checks.items(source, "position.deck")]
    if len(set(deck)) < len(deck):
        raise BadRecord(_("position.deck names a card twice, and there is one of each."))
    state.deck = deck
    state.table.discards = tuple(card for card in cards if card not in deck)
