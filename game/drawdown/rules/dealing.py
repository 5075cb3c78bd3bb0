"""Sets out a new game: powers, challenges, decks, and the short game's position."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from game.core import checks
from game.core.errors import BadRecord
from game.core.luck import Luck
from game.core.options import Options
from game.drawdown.content.components import STACKS, Content
from game.drawdown.content.effect_reader import refuse
from game.drawdown.content.vocabulary import CHALLENGE_KINDS, FAMILIES, POWERS, SOLO
from game.drawdown.rules import position
from game.drawdown.rules.play import discards
from game.drawdown.rules.state import Power, State, Table


def _power_at_start(content: Content, name: str, solo: bool, short: bool) -> Power:
    role = SOLO if solo else name
    stacks = tuple((card.id,) for card in content.starting.values() if card.power == role)
    power = Power(content, name, stacks=stacks)
    position.lay_over_power(power, _as_json(content.powers[role]), f"powers.json, {role}")
    if short:
        position.lay_over_power(power, _as_json(content.short_game["powers"][role]), f"short.json, {role}")
    return power


def new_game(content: Content, options: Options, luck: Luck) -> State:
    state = _set_out(content, options["powers"], luck, short=options["short"])
    table = state.table
    _deal_challenges(table, options, luck)
    table.gather_rules()
    table.round = min(table.round, table.last_round)  # challenges may cut a short game shorter still
    return state


def check_figures(content: Content) -> None:
    """Refuses a fault in `powers.json` or `short.json` now, and not when somebody picks that power."""
    roles = (*POWERS, SOLO)
    for name, figures in _whole(_as_json(content.powers), "powers.json", roles).items():
        _whole(figures, f"powers.json, {name}", position.FIGURES)
        for family, kinds in FAMILIES.items():
            _whole(figures[family], f"powers.json, {name}.{family}", kinds)
        if sum(card.power == name for card in content.starting.values()) != STACKS:
            refuse("starting.json", f"must have {STACKS} cards for {name}")
    short = _whole(_as_json(content.short_game), "short.json", ("table", "powers"))
    _whole(short["powers"], "short.json, powers", roles)
    checks.fields(short["table"], "short.json, table", position.PLANET_FIELDS)
    for names in (POWERS, POWERS[:1]):
        _set_out(content, names, Luck(0), short=True)


def _as_json(figures: object) -> Any:
    """Read-only figures as the dicts and lists that a position is written in."""
    return json.loads(json.dumps(figures, default=dict))


def _whole(source: object, place: str, keys: Collection[str]) -> dict[str, Any]:
    values = checks.fields(source, place, keys)
    if missing := [key for key in keys if key not in values]:
        refuse(place, f"lacks {missing[0]}")
    return values


def _set_out(content: Content, names: Sequence[str], luck: Luck, *, short: bool) -> State:
    set_up = content.set_up_of(names)
    powers = [content.cached(_power_at_start)(name, len(names) == 1, short).copy() for name in names]
    stocks = {"trees": set_up.trees, "oceans": set_up.oceans, "air_capture": 0, "recent": 0}
    state = State(Table(content, powers, stocks), luck)
    for name in content.decks:
        state.decks[name] = luck.stream(name).shuffled(discards(state, name))
    if short:
        position.lay_over_planet(state.table, _as_json(content.short_game["table"]), "short.json, table")
        try:
            position.settle_cards(state, {})
        except BadRecord as error:
            raise BadRecord(f"short.json: {error}") from error
    return state


def _deal_challenges(table: Table, options: Options, luck: Luck) -> None:
    dealt, challenges = list(options["challenges"]), table.content.challenges
    for kind in CHALLENGE_KINDS:
        pile = [card.id for card in challenges.values() if (card.kind, card.scope) == (kind, options[kind])]
        pile = [card for card in luck.stream(kind).shuffled(pile) if card not in dealt]
        dealt += pile[: len(table.powers) if options[kind] == "individual" else 1]
    table.challenges = tuple(card for card in dealt if challenges[card].scope == "group")
    individual = [card for card in dealt if card not in table.challenges]
    for seat, power in enumerate(table.powers):
        power.challenges = tuple(individual[seat :: len(table.powers)])
