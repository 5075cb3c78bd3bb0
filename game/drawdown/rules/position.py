"""A record's `position`: laid over a new game, and printed from any."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from game.core import checks
from game.core.errors import BadRecord
from game.drawdown.content.components import FATAL_BANDS, PROJECT_SLOTS, STACKS, Content
from game.drawdown.content.vocabulary import FAMILIES, SINKS
from game.drawdown.rules.play import Play, discards
from game.drawdown.rules.state import Power, Shared, State, Table
from game.i18n import _

_MOST = 99
_PLAIN_STOCKS = ("demand", "dirty", "clean", "communities")
PLANET_FIELDS = ("round", "bands", "cubes", "recent", *SINKS, "tracks", "projects")
FIGURES = (*_PLAIN_STOCKS, *FAMILIES, "growth")
_TABLE_FIELDS = (
    "stage", *PLANET_FIELDS, "tally", "ignored", "crises", "behind_crises", "offered",
    "decks", "discards", "powers",
)  # fmt: skip
_POWER_FIELDS = ("name", *FIGURES, "hand", "stacks", "used", "done")


def printed(state: State) -> dict[str, Any]:
    table = state.table
    return {
        "stage": table.stage,
        "round": table.round,
        "bands": table.bands,
        "cubes": table.heat % table.band_size,
        **table.stocks,
        "tracks": dict(table.tracks),
        "crises": [*(each.card for each in table.crises), *state.unknown],
        "behind_crises": [list(each.tucked) for each in table.crises],
        "projects": [{"card": each.card, "tucked": list(each.tucked)} for each in table.projects],
        "offered": list(table.offered),
        "challenges": list(table.challenges),
        "tally": table.crises_due,
        "ignored": table.ignored,
        "drawdown": table.drawdown,
        "powers": [_printed_power(power) for power in table.powers],
        "decks": {name: list(cards) for name, cards in state.decks.items()},
        "discards": {name: discards(state, name) for name in table.content.decks},
    }


def _printed_power(power: Power) -> dict[str, Any]:
    return {
        "name": power.name,
        **{stock: power.stocks[stock] for stock in _PLAIN_STOCKS},
        **{family: {kind: power.stocks[kind] for kind in kinds} for family, kinds in FAMILIES.items()},
        "growth": power.growth,
        "hand": list(power.hand),
        "stacks": [list(stack) for stack in power.stacks],
        "challenges": list(power.challenges),
        "used": dict(power.used),
        "done": power.done,
        "owed": power.owed,
    }


def lay_over(state: State, position: Mapping[str, Any]) -> None:
    table = state.table
    checks.fields(position, "position", _TABLE_FIELDS)
    powers = checks.each(position.get("powers", []), "position.powers")
    if len(powers) > len(table.powers):
        message = _("The position has {count} powers, but the game has {players}.")
        raise BadRecord(message.format(count=len(powers), players=len(table.powers)))
    for power, (place, values) in zip(table.powers, powers, strict=False):
        lay_over_power(power, values, place)
    table.stage = checks.one_of(position.get("stage", "global"), "position.stage", ("global", "local"))
    lay_over_planet(table, position, "position")
    tops, spent = (_piles(table, position.get(key, {}), f"position.{key}") for key in ("decks", "discards"))
    named = {card for pile in (*tops.values(), *spent.values()) for card in pile}
    _lay_over_crises(state, position, named)
    _lay_over_offer(state, position, named | {each.card for each in table.projects})
    with_hands = [seat for seat, (_place, values) in enumerate(powers) if "hand" in values]
    dealt = {seat: power.hand for seat, power in enumerate(table.powers) if seat not in with_hands}
    for seat in dealt:
        table.powers[seat].hand = ()
    for seat, hand in dealt.items():
        table.powers[seat].hand = _redealt(hand, state.decks["local"], {*named, *table.cards_in_play()})
    settle_cards(state, tops, [card for pile in spent.values() for card in pile])
    done = [power.done for power in table.powers]
    if all(done) or (any(done) and table.stage != "local"):
        raise BadRecord(_("A power can be done only in the Local stage, while another is not."))
    for seat in dealt if table.stage == "local" else ():
        Play(state).draw(seat, table.powers[seat].draws)


def lay_over_planet(table: Table, values: Mapping[str, Any], place: str) -> None:
    def number(key: str, now: int, least: int, most: int) -> int:
        return checks.whole_number(values.get(key, now), f"{place}.{key}", least, most)

    content = table.content
    if "projects" in values:
        projects = checks.each(values["projects"], f"{place}.projects")
        if len(projects) > PROJECT_SLOTS:
            message = _("{place} has more than {most} global projects.")
            raise BadRecord(message.format(place=place, most=PROJECT_SLOTS))
        table.projects = tuple(_project(content, each, own) for own, each in projects)
    table.gather_rules()
    table.round = number("round", table.round, 1, table.last_round)
    bands = number("bands", table.bands, 0, FATAL_BANDS - 1)
    table.heat = bands * table.band_size + number(
        "cubes", table.heat % table.band_size, 0, table.band_size - 1
    )
    due = content.crises_at(bands)
    table.crises_due = number("tally", due, due, content.crises_at(FATAL_BANDS))
    table.ignored = number("ignored", table.ignored, 0, _MOST)
    table.stocks = {stock: number(stock, now, 0, _MOST) for stock, now in table.stocks.items()}
    for name, space in checks.fields(values.get("tracks", {}), f"{place}.tracks", content.tracks).items():
        end = content.tracks[name].tips[-1]
        table.tracks[name] = checks.whole_number(space, f"{place}.tracks.{name}", 0, end)


def lay_over_power(power: Power, source: object, place: str) -> None:
    values = checks.fields(source, place, _POWER_FIELDS)
    checks.one_of(values.get("name", power.name), f"{place}.name", (power.name,))
    stocks = {stock: (f"{place}.{stock}", values[stock]) for stock in _PLAIN_STOCKS if stock in values}
    for family, kinds in FAMILIES.items():
        for kind, count in checks.fields(values.get(family, {}), f"{place}.{family}", kinds).items():
            stocks[kind] = f"{place}.{family}.{kind}", count
    for stock, (own, count) in stocks.items():
        most = power.content.fatal_communities - 1 if stock == "communities" else _MOST
        power.stocks[stock] = checks.whole_number(count, own, 0, most)
    power.growth = checks.whole_number(values.get("growth", power.growth), f"{place}.growth", 0, _MOST)
    power.done = checks.flag(values.get("done", False), f"{place}.done")
    if "hand" in values:
        power.hand = _cards(values["hand"], f"{place}.hand", power.content.projects)
    if "stacks" in values:
        stacks = checks.each(values["stacks"], f"{place}.stacks")
        if len(stacks) != STACKS:
            raise BadRecord(_("{place} must have {count} stacks.").format(place=place, count=STACKS))
        power.stacks = tuple(_cards(stack, own, power.content.projects) for own, stack in stacks)
    for card, count in checks.fields(values.get("used", {}), f"{place}.used").items():
        used = _card(card, f"{place}.used", power.content.actions)
        power.used[used] = checks.whole_number(count, f"{place}.used.{card}", 0, _MOST)


def settle_cards(state: State, tops: Mapping[str, tuple[str, ...]], spent: Sequence[str] = ()) -> None:
    """Takes the cards that are in play or `spent` out of the decks, and puts `tops` on them."""
    on_top = [card for top in tops.values() for card in top]
    placed = Counter([*state.table.cards_in_play(), *state.unknown, *on_top, *spent])
    for card, count in placed.items():
        if count > 1:
            raise BadRecord(
                _("The position has “{card}” twice, and there is one of each card.").format(card=card)
            )
        if card in state.table.content.need_a_partner and len(state.table.powers) == 1:
            raise BadRecord(_("“{card}” needs a partner, so it is not in a Solo game.").format(card=card))
    for name, deck in state.decks.items():
        deck[:] = [*tops.get(name, ()), *(card for card in deck if card not in placed)]


def _piles(table: Table, source: object, place: str) -> dict[str, tuple[str, ...]]:
    piles = checks.fields(source, place, table.content.decks).items()
    return {name: _cards(cards, f"{place}.{name}", table.content.decks[name]) for name, cards in piles}


def _redealt(dealt: Sequence[str], deck: Sequence[str], named: Collection[str]) -> tuple[str, ...]:
    """A card that the seed dealt gives way if the position names it, so a position suits every seed."""
    return tuple(card for card in (*dealt, *deck) if card not in named)[: len(dealt)]


def _lay_over_offer(state: State, position: Mapping[str, Any], named: Collection[str]) -> None:
    table = state.table
    table.offered = _redealt(table.offered, state.decks["global"], named) if table.stage == "global" else ()
    if "offered" in position:
        table.offered = _cards(position["offered"], "position.offered", table.content.global_projects)
    if bool(table.offered) != (table.stage == "global"):
        raise BadRecord(_("Global projects are on offer in the Global stage, and only then."))


def _lay_over_crises(state: State, position: Mapping[str, Any], named: Collection[str]) -> None:
    table = state.table
    waiting = _redealt([*(each.card for each in table.crises), *state.unknown], state.decks["crises"], named)
    if "crises" in position:
        waiting = _cards(position["crises"], "position.crises", table.content.crises)
    behind: list[tuple[str, ...]] = [()] * min(
        max(len(table.crises), 1 + table.rule("forecast")), len(waiting)
    )
    if "behind_crises" in position:
        rows = checks.each(position["behind_crises"], "position.behind_crises")
        behind = [_cards(cards, place, table.content.projects) for place, cards in rows]
        if len(behind) > len(waiting):
            raise BadRecord(_("position.behind_crises has more entries than there are crises."))
    table.crises = tuple(Shared.of(table.content, *each) for each in zip(waiting, behind, strict=False))
    state.unknown = list(waiting[len(behind) :])
    table.unknown = len(state.unknown)


def _project(content: Content, source: object, place: str) -> Shared:
    values = checks.fields(source, place, ("card", "tucked"))
    tucked = _cards(values.get("tucked", []), f"{place}.tucked", content.projects)
    return Shared.of(content, _card(values.get("card"), f"{place}.card", content.global_projects), tucked)


def _cards(source: object, place: str, deck: Collection[str]) -> tuple[str, ...]:
    return tuple(_card(card, own, deck) for own, card in checks.each(source, place))


def _card(source: object, place: str, deck: Collection[str]) -> str:
    if (card := checks.text(source, place).strip().lower()) not in deck:
        message = _("{place} names {card}, which is not a card that can be there.")
        raise BadRecord(message.format(place=place, card=checks.quoted(source)))
    return card
