"""Reads effects, actions and standing rules out of card data, refusing what the vocabulary lacks."""

from collections.abc import Collection
from typing import Any, NoReturn

from game.core import checks
from game.core.errors import BadRecord
from game.core.luck import FACES
from game.drawdown.content.vocabulary import (
    EMISSIONS,
    FAMILIES,
    GOALS,
    PLANET_STOCKS,
    POWER_STOCKS,
    RESILIENCES,
    SINKS,
    TAGS,
    TOTALS,
    TRACKS,
    Effect,
    Faces,
    Needs,
    Rule,
    Use,
    unrolled,
)

_MOST = 40
_MOST_TAGS_NEEDED = 3
_ANYWHERE = ("add", "remove", "calm", "advance")
_WORDS = {
    "action": (*_ANYWHERE, "draw", "search", "send", "pass", "reveal", "ignore", "roll"),
    "outcome": (*_ANYWHERE, "draw", "reveal", "ignore"),
    "standing": (*_ANYWHERE, "draw", "reveal", "ignore"),
    "crisis": (*_ANYWHERE, "discard"),
    "track": ("add", "remove"),
}
_COMMON_FIELDS = ("do", "what", "amount", "per", "every", "plus")
_FIELDS = {"action": ("with", "who", "outcomes"), "outcome": ("with", "who"), "crisis": ("less",)}
_GIVEN_UP = ("clean", *RESILIENCES)
_WHAT = {
    "add": (*POWER_STOCKS, *PLANET_STOCKS),
    "remove": (*POWER_STOCKS, *SINKS, "recent", "cubes"),
    "search": TAGS,
    "send": _GIVEN_UP,
    "calm": TRACKS,
    "advance": TRACKS,
}
_GAINS_CARDS = ("draw", "search", "pass")
_RUNS_OUT = ("dirty", "communities", "emissions", *EMISSIONS)

_OWN_RULES: dict[str, Collection[str]] = {
    **dict.fromkeys(("draw", "growth", "reserve", "spoil", "luck"), ()),
    **dict.fromkeys(("tag", "ban"), TAGS),
    "shield": RESILIENCES,
}
_TABLE_RULES = {
    **_OWN_RULES,
    **dict.fromkeys(("rolls", "crises", "forecast", "offer"), ()),
    "shield": (*RESILIENCES, "trees", "oceans"),
}
_RULES = {
    "global": _TABLE_RULES,
    "individual": _OWN_RULES | dict.fromkeys(GOALS, (*POWER_STOCKS, *TOTALS)),
    "group": _TABLE_RULES | {"rounds": ()} | dict.fromkeys(GOALS, (*POWER_STOCKS, *TOTALS, *SINKS, "bands")),
}


def refuse(place: str, cause: str) -> NoReturn:
    raise BadRecord(f"{place} {cause}.")


def effects(source: object, place: str, where: str) -> tuple[Effect, ...]:
    """`where` is action, outcome, standing, crisis or track."""
    return tuple(_effect(each, own, where) for own, each in checks.each(source, place))


def some_effects(source: object, place: str, where: str) -> tuple[Effect, ...]:
    return effects(source, place, where) or refuse(place, "must not be empty")


def needs(source: object, place: str, known: Collection[str] = TAGS) -> Needs:
    counts = checks.fields(source, place, known).items()
    return tuple((tag, checks.whole_number(count, f"{place}.{tag}", 1, _MOST)) for tag, count in counts)


def use(data: dict[str, Any], stem: str) -> Use:
    """An action, from the fields `needs`, `cost`, `limit` and `effects`, whose places begin with `stem`."""
    cost = checks.fields(data.get("cost", {}), f"{stem}cost", ("cards", "tag", "demand", *_GIVEN_UP))
    counts = {
        key: checks.whole_number(value, f"{stem}cost.{key}", 1, 2 if key == "cards" else _MOST)
        for key, value in cost.items()
        if key != "tag"
    }
    action = Use(
        effects=some_effects(data.get("effects"), f"{stem}effects", "action"),
        limit=checks.one_of(data.get("limit"), f"{stem}limit", ("once", "unlimited", *TAGS)),
        needs=needs(data.get("needs", {}), f"{stem}needs"),
        cards=counts.pop("cards", 0),
        cards_tag=checks.one_of(cost["tag"], f"{stem}cost.tag", TAGS) if "tag" in cost else "",
        price=tuple((stock, count if stock == "demand" else -count) for stock, count in counts.items()),
    )
    if action.cards_tag and not action.cards:
        refuse(f"{stem}cost.tag", "needs cost.cards beside it")
    if sum(count for _tag, count in action.needs) > _MOST_TAGS_NEEDED:
        refuse(f"{stem}needs", f"must come to {_MOST_TAGS_NEEDED} tags at most")
    if action.effects[0].needs:
        refuse(f"{stem}effects[0].with", "belongs in needs, because the first effect always happens")
    if sum(effect.do == "pass" for effect in action.effects) > 1:
        refuse(f"{stem}effects", "may pass one card at most")
    if action.limit == "unlimited" and not _uses_something_up(action):
        refuse(f"{stem}limit", "is unlimited, but the action uses nothing up, so it could run for ever")
    return action


def rules(source: object, place: str, scope: str) -> tuple[Rule, ...]:
    """`scope` is global, group or individual."""
    found = []
    for own, each in checks.each(source, place):
        data = checks.fields(each, own, Rule._fields)
        name = checks.one_of(data.get("rule"), f"{own}.rule", _RULES[scope])
        amount = checks.whole_number(data.get("amount", 1), f"{own}.amount", -_MOST, _MOST)
        least = 0 if name in GOALS else 1 if name in ("reserve", "shield", "ban", "spoil", "tag") else -_MOST
        if amount < least or not (amount or name in GOALS):
            refuse(f"{own}.amount", f"cannot be {amount} for the rule {name}")
        found.append(Rule(name, _what(data, own, _RULES[scope][name]), amount))
    return tuple(found)


def _uses_something_up(action: Use) -> bool:
    if action.cards:
        return all(effect.do not in _GAINS_CARDS for effect in unrolled(action.effects))
    return all(effect.do == "remove" and effect.what in _RUNS_OUT for effect in action.effects)


def _what(data: dict[str, Any], place: str, known: Collection[str]) -> str:
    if known:
        return checks.one_of(data.get("what"), f"{place}.what", known)
    return refuse(f"{place}.what", "has no meaning here") if "what" in data else ""


def _effect(source: object, place: str, where: str) -> Effect:
    data = checks.fields(source, place, (*_COMMON_FIELDS, *_FIELDS.get(where, ())))
    in_action = where in ("action", "outcome")
    do = checks.one_of(data.get("do"), f"{place}.do", _WORDS[where])
    stocks: tuple[str, ...] = _WHAT.get(do, ())
    if in_action and do in ("add", "remove"):
        stocks += tuple(FAMILIES)

    def word(key: str, known: Collection[str], default: str = "") -> str:
        return checks.one_of(data[key], f"{place}.{key}", known) if key in data else default

    def number(key: str, default: int) -> int:
        return checks.whole_number(data.get(key, default), f"{place}.{key}", default, _MOST)

    effect = Effect(
        do=do,
        what=_what(data, place, stocks),
        amount=number("amount", 1),
        per=word("per", ("band", "player", *(TAGS if in_action else ()))),
        every=number("every", 1),
        plus=number("plus", 0),
        needs=needs(data.get("with", {}), f"{place}.with"),
        who=word("who", ("self", "partner", "anyone", "all"), "self"),
        less=word("less", RESILIENCES),
        outcomes=_outcomes(data.get("outcomes"), f"{place}.outcomes") if do == "roll" else (),
    )
    idle = {
        "every": not effect.per,
        "plus": not effect.per,
        "outcomes": do != "roll",
        "who": not effect.on_powers and not (do in ("send", "pass") and effect.who == "partner"),
        "less": not effect.on_powers,
        "amount": do in ("roll", "pass") and effect.amount > 1,
        "per": do in ("roll", "pass"),
    }
    for key in data:
        if idle.get(key):
            refuse(f"{place}.{key}", "has no meaning here")
    return effect


def _outcomes(source: object, place: str) -> tuple[Faces, ...]:
    found: list[Faces] = []
    for own, each in checks.each(source, place):
        data = checks.fields(each, own, Faces._fields)
        up_to = checks.whole_number(
            data.get("up_to"), f"{own}.up_to", found[-1].up_to + 1 if found else 1, FACES
        )
        found.append(Faces(up_to, effects(data.get("effects"), f"{own}.effects", "outcome")))
    return tuple(found) if found and found[-1].up_to == FACES else refuse(place, f"must end at {FACES}")
