"""Reads whole cards and decks. A fault names the file, the card and the field."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.core import checks
from game.core.errors import BadRecord
from game.drawdown.content import effect_reader
from game.drawdown.content.effect_reader import refuse
from game.drawdown.content.vocabulary import (
    CHALLENGE_KINDS,
    POWER_STOCKS,
    POWERS,
    SCOPES,
    SOLO,
    TAGS,
    TOTALS,
    TRACKS,
    Challenge,
    Crisis,
    Effect,
    GlobalProject,
    Project,
    Rule,
    Track,
)
from game.resources import resource

Card = TypeVar("Card")
Data = dict[str, Any]

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MOST_TAGS = 3
_LONGEST_TRACK = 9
_ACTION = ("cost", "limit", "effects")


def data(file: str) -> Any:
    try:
        return json.loads(resource("assets", "drawdown", file).read_bytes())
    except json.JSONDecodeError as error:
        raise BadRecord(f"{file} goes wrong at line {error.lineno}, column {error.colno}.") from error


def load(file: str, read: Callable[[Data], Card]) -> dict[str, Card]:
    """The deck in a file under assets/drawdown/."""
    return deck(file, data(file), read)


def deck(file: str, cards: object, read: Callable[[Data], Card]) -> dict[str, Card]:
    found: dict[str, Card] = {}
    for place, source in checks.each(cards, file):
        card = checks.fields(source, place)
        name = checks.text(card.get("id"), f"{place}.id")
        try:
            if not _ID.fullmatch(name) or name in found:
                refuse("id", "must be lower-case words joined by hyphens, and used once")
            if not checks.text(card.get("title"), "title").strip():
                refuse("title", "must not be empty")
            found[name] = read(card)
        except BadRecord as error:
            raise BadRecord(f"{file}, card “{name}”: {error}") from error
    return found


def check_ids(*decks: Iterable[str]) -> None:
    for name, count in Counter(name for each in decks for name in each).items():
        if count > 1:
            refuse(f"Card “{name}”: id", "is used in two decks")


def local_project(card: Data) -> Project:
    checks.fields(card, "The card", ("id", "title", "tags", "needs", *_ACTION))
    tags = tuple(checks.one_of(tag, place, TAGS) for place, tag in checks.each(card.get("tags"), "tags"))
    if not 1 <= len(tags) <= _MOST_TAGS:
        refuse("tags", f"must name 1 to {_MOST_TAGS} tags")
    return Project(card["id"], card["title"], tags, effect_reader.use(card, ""))


def starting_project(card: Data) -> Project:
    power = checks.one_of(card.get("power"), "power", (*POWERS, SOLO))
    project = local_project({key: value for key, value in card.items() if key != "power"})
    if power == SOLO and project.action.needs_partner:
        refuse("effects", "need a partner, and Solo has none")
    return project._replace(power=power)


def global_project(card: Data) -> GlobalProject:
    checks.fields(card, "The card", GlobalProject._fields)
    switch = effect_reader.needs(card.get("switch"), "switch", (*TAGS, "cards")) or refuse(
        "switch", "is empty"
    )
    action = None
    if "action" in card:
        action = effect_reader.use(checks.fields(card["action"], "action", _ACTION), "action.")
    standing = _standing(card, "global")
    if not (action or any(standing)):
        refuse("The card", "has no action, on_start, each_round or rules")
    return GlobalProject(card["id"], card["title"], switch, action, *standing)


def crisis(card: Data) -> Crisis:
    checks.fields(card, "The card", ("id", "title", "target", "effects", "relief"))
    target, measure = "all", ""
    if card.get("target") != target:
        aim = checks.fields(card.get("target"), "target", ("most", "least"))
        if len(aim) != 1:
            refuse("target", "must have either most or least")
        [(target, stock)] = aim.items()
        measure = checks.one_of(stock, f"target.{target}", (*POWER_STOCKS, *TOTALS))
    effects = effect_reader.some_effects(card.get("effects"), "effects", "crisis")
    if "relief" not in card:
        return Crisis(card["id"], card["title"], target, measure, effects, "", ())
    relief = checks.fields(card["relief"], "relief", ("needs", "does"))
    does = checks.one_of(relief.get("does"), "relief.does", ("cancel", "halve"))
    needs = effect_reader.needs(relief.get("needs"), "relief.needs", (*TAGS, "cards"))
    needs = needs or refuse("relief.needs", "is empty")
    return Crisis(card["id"], card["title"], target, measure, effects, does, needs)


def challenge(card: Data) -> Challenge:
    checks.fields(card, "The card", Challenge._fields)
    kind = checks.one_of(card.get("kind"), "kind", CHALLENGE_KINDS)
    scope = checks.one_of(card.get("scope"), "scope", SCOPES)
    icon = checks.text(card.get("icon"), "icon")
    if not resource("assets", "icons", f"{icon}.svg").is_file():
        refuse("icon", f"names {checks.quoted(icon)}, which is not among the icons")
    on_start, each_round, rules = _standing(card, scope)
    if not (on_start or each_round or rules):
        refuse("The card", "has no on_start, each_round or rules")
    for field, effects in (("on_start", on_start), ("each_round", each_round)):
        if scope == "individual" and not all(effect.on_powers for effect in effects):
            refuse(field, "of an individual challenge may touch only its holder")
    return Challenge(card["id"], card["title"], kind, scope, icon, on_start, each_round, rules)


def tracks(file: str, source: object) -> dict[str, Track]:
    if tuple(found := checks.fields(source, file)) != TRACKS:
        refuse(file, f"must have these tracks, in this order: {', '.join(TRACKS)}")
    return {name: track(each, f"{file}, {name}") for name, each in found.items()}


def track(source: object, place: str) -> Track:
    fields = checks.fields(source, place, Track._fields)
    # Space 1 never tips.
    spaces = checks.each(fields.get("tips"), f"{place}.tips")
    tips = tuple(checks.whole_number(space, own, 2, _LONGEST_TRACK) for own, space in spaces)
    if not tips or list(tips) != sorted(set(tips)):
        refuse(f"{place}.tips", "must be rising spaces")
    return Track(tips, effect_reader.some_effects(fields.get("effects"), f"{place}.effects", "track"))


def _standing(card: Data, scope: str) -> tuple[tuple[Effect, ...], tuple[Effect, ...], tuple[Rule, ...]]:
    on_start = effect_reader.effects(card.get("on_start", []), "on_start", "standing")
    each_round = effect_reader.effects(card.get("each_round", []), "each_round", "standing")
    return on_start, each_round, effect_reader.rules(card.get("rules", []), "rules", scope)
