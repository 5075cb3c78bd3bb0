"""A record's `position`: laid over a new game, and printed from any."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from game.core import checks
from game.core.errors import BadRecord
from game.i18n import _
from game.terraform.content.board import PLACES
from game.terraform.content.vocabulary import CARDS, COLOURS, HOME, TERRAINS
from game.terraform.rules.play import Play
from game.terraform.rules.state import Being, State, Table

_PHASES = ("colours", "terraform", "movement")
_TABLE_FIELDS = ("phase", "first", "terrain", "boosts", "tapped", "beings", "deck", "discards")
_BEING_FIELDS = ("at", "colour", "reached", "hand", "stunned", "recovering")


def printed(state: State) -> dict[str, Any]:
    table = state.table
    return {
        **{key: getattr(table, key) for key in ("phase", "round", "first", "turn", "moves_left")},
        "terrain": dict(sorted(table.terrain.items())),
        "boosts": sorted(table.boosts),
        "tapped": sorted(table.tapped),
        "beings": [_printed_being(being) for being in table.beings],
        "origin": table.walk_so_far.origin if table.walk_so_far else None,
        "acted": sorted(table.walk_so_far.acted) if table.walk_so_far else [],
        "deck": list(state.deck),
        "discards": list(table.discards),
    }


def _printed_being(being: Being) -> dict[str, Any]:
    plain = {key: getattr(being, key) for key in ("shape", *_BEING_FIELDS, "plays_left")}
    return plain | {"colour": being.colour or None, "hand": list(being.hand or ())}


def lay_over(state: State, position: Mapping[str, Any]) -> None:
    table = state.table
    checks.fields(position, "position", _TABLE_FIELDS)
    phase = checks.one_of(position.get("phase", "colours"), "position.phase", _PHASES)
    first = checks.whole_number(
        position.get("first", table.first), "position.first", 0, len(table.beings) - 1
    )
    table.opener = table.first = first
    _lay_over_land(table, position)
    if table.tapped and phase == "movement":
        raise BadRecord(_("position.tapped must be empty in the movement phase, which follows untapping."))
    hands = _lay_over_beings(table, position.get("beings", []))
    _lay_over_cards(state, position, hands)
    if phase != "colours":
        for being, colour in zip(table.beings, COLOURS, strict=False):
            being.colour = being.colour or colour
    if table.winner is None:
        Play(state).begin(phase, table.round)
    else:
        table.phase, table.turn = "movement", table.winner


def _space(value: object, place: str) -> str:
    space = checks.text(value, place).strip().lower()
    if space not in PLACES:
        message = _("{place} must be a space from a1 to g7, not {value}.")
        raise BadRecord(message.format(place=place, value=checks.quoted(value)))
    return space


def _cards(value: object, place: str) -> tuple[str, ...]:
    return tuple(checks.one_of(card, where, CARDS) for where, card in checks.each(value, place))


def _lay_over_land(table: Table, position: Mapping[str, Any]) -> None:
    terrain = checks.fields(position.get("terrain", {}), "position.terrain")
    spaces = [_space(key, _("A key of position.terrain")) for key in terrain]
    checks.once_each(spaces, "position.terrain")
    for space, kind in zip(spaces, terrain.values(), strict=True):
        table.terrain[space] = checks.one_of(kind, f"position.terrain.{space}", TERRAINS)
    for key in ("boosts", "tapped"):
        place = f"position.{key}"
        spaces = [_space(value, where) for where, value in checks.each(position.get(key, []), place)]
        checks.once_each(spaces, place)
        if bare := next((space for space in spaces if space not in table.terrain), None):
            raise BadRecord(_("{place} names {space}, which has no terrain.").format(place=place, space=bare))
        setattr(table, key, frozenset(spaces))


def _lay_over_beings(table: Table, source: object) -> dict[int, tuple[str, ...]]:
    """Returns the hands that the position names."""
    entries = checks.each(source, "position.beings")
    if len(entries) > len(table.beings):
        message = _("The position has {count} beings, but the game has {players}.")
        raise BadRecord(message.format(count=len(entries), players=len(table.beings)))
    hands = {}
    for seat, (place, entry) in enumerate(entries):
        being, values = table.beings[seat], checks.fields(entry, place, _BEING_FIELDS)
        being.at = _space(values.get("at", being.at), f"{place}.at")
        being.reached = checks.whole_number(values.get("reached", 0), f"{place}.reached", 0, HOME)
        being.stunned = checks.flag(values.get("stunned", False), f"{place}.stunned")
        being.recovering = checks.flag(values.get("recovering", False), f"{place}.recovering")
        if "colour" in values:
            being.colour = checks.one_of(values["colour"], f"{place}.colour", COLOURS)
        if "hand" in values:
            hands[seat] = _cards(values["hand"], f"{place}.hand")
            if len(hands[seat]) > (most := being.allowance.hand_size):
                message = _("{place}.hand has {count} cards, but that being may hold only {most}.")
                raise BadRecord(message.format(place=place, count=len(hands[seat]), most=most))
        if being.reached == HOME:
            if being.at != being.destination or table.winner is not None:
                message = _("{place} is home, so it must be on {corner}, and no other being may be home.")
                raise BadRecord(message.format(place=place, corner=being.destination))
            table.winner = seat
    for being in table.beings:
        if table.occupant(being.at) is not being:
            raise BadRecord(_("The position has two beings on {space}.").format(space=being.at))
    return hands


def _lay_over_cards(state: State, position: Mapping[str, Any], hands: dict[int, tuple[str, ...]]) -> None:
    """Named cards come out of the deck, or else out of a dealt hand, which is then filled again."""
    table = state.table
    top = _cards(position.get("deck", []), "position.deck")
    table.discards = _cards(position.get("discards", []), "position.discards")
    whole = table.content.deck()
    spare = Counter(whole)
    spare.subtract([*table.terrain.values(), *["boost"] * len(table.boosts), *top, *table.discards])
    spare.subtract(card for hand in hands.values() for card in hand)
    for card, count in spare.items():
        if count < 0:
            message = _("The position uses {count} {card} cards, but there are only {most}.")
            raise BadRecord(message.format(count=whole[card] - count, card=card, most=whole[card]))

    def still_spare(cards: list[str]) -> list[str]:
        kept = []
        for card in cards:
            if spare[card]:
                spare[card] -= 1
                kept.append(card)
        return kept

    dealt = [list(being.hand or ()) for being in table.beings]
    kept = {seat: still_spare(hand) for seat, hand in enumerate(dealt) if seat not in hands}
    deck = still_spare([*state.deck, *(card for seat in hands for card in dealt[seat])])
    for seat, hand in kept.items():
        missing = table.beings[seat].allowance.hand_size - len(hand)
        if missing > len(deck):
            message = _("The position leaves too few cards to deal a hand to seat {seat}.")
            raise BadRecord(message.format(seat=seat))
        hands[seat], deck = (*hand, *deck[:missing]), deck[missing:]
    for seat, being in enumerate(table.beings):
        being.hand, being.cards = hands[seat], len(hands[seat])
    state.deck = [*top, *deck]
