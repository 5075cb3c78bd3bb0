"""A card's rules text, made from its data. `names.plain` strips its `**bold**` and its tag marks."""

from collections.abc import Iterable

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import (
    FAMILIES,
    RESILIENCES,
    SINKS,
    TAGS,
    Challenge,
    Crisis,
    Effect,
    GlobalProject,
    Rule,
    Use,
    unrolled,
)
from game.drawdown.words import names
from game.i18n import N_, _, listed, ngettext

# For each verb: said to the player, of a partner, of any one power, and of all.
_VERBS = {
    "add": (N_("Add {x}"), N_("A partner adds {x}"), N_("Any power adds {x}"), N_("Everyone adds {x}")),
    "remove": (
        N_("Remove {x}"),
        N_("A partner removes {x}"),
        N_("Any power removes {x}"),
        N_("Everyone removes {x}"),
    ),
    "lose": (N_("Lose {x}"), N_("A partner loses {x}"), N_("Any power loses {x}"), N_("Everyone loses {x}")),
    "rescue": (
        N_("Rescue {x}"),
        N_("A partner rescues {x}"),
        N_("Any power rescues {x}"),
        N_("Everyone rescues {x}"),
    ),
    "draw": (N_("Draw {x}"), N_("A partner draws {x}"), N_("Any power draws {x}"), N_("Everyone draws {x}")),
}
_WHO = ("self", "partner", "anyone", "all")
_PLANET = {
    ("add", "trees"): N_("Plant {x}"),
    ("add", "oceans"): N_("Restore {x}"),
    ("add", "recent"): N_("Release {x}"),
    ("remove", "recent"): N_("Take back {x} released by crises"),
    ("add", "cubes"): N_("Put {x} on the thermometer"),
    ("add", "bands"): N_("Warm by {x}"),
    ("remove", "cubes"): N_("Cool by {x}"),
}
_MISSED = ("clean", *RESILIENCES, "resilience", *SINKS)
"""Stocks that nobody is glad to see go."""


def rules_text(content: Content, card: str) -> str:
    """What any card does. A global project's switch and a crisis's relief are worded apart."""
    if card in content.projects:
        return action(content.projects[card].action)
    if card in content.crises:
        return _crisis(content.crises[card])
    return _standing(content.global_projects.get(card) or content.challenges[card])


def condition(content: Content, card: str) -> str:
    """What tucking behind a global project or a crisis does."""
    if project := content.global_projects.get(card):
        return _("Tuck {tags} here to switch it on.").format(tags=names.needs(project.switch))
    crisis = content.crises[card]
    if not crisis.relief:
        return _("No card can soften it.")
    message = (
        _("Tuck {tags} here to stop it.") if crisis.relief == "cancel" else _("Tuck {tags} here to halve it.")
    )
    return message.format(tags=names.needs(crisis.relief_needs))


def small_print(content: Content, card: str) -> list[str]:
    """What the shorthand on this card means."""
    use, crisis = content.actions.get(card), content.crises.get(card)
    found = crisis.effects if crisis else tuple(unrolled(use.effects)) if use else ()
    holder = content.global_projects.get(card) or content.challenges.get(card)
    rules = holder.rules if holder else ()
    meanings = [
        (use and use.needs, _("“Needs” counts the tags in its stack, this card's own too.")),
        (use and use.limit in TAGS, _("“Once per” a tag: once a round for each such tag in its stack.")),
        (use and use.limit == "unlimited", _("It can be used again and again.")),
        (
            any(one.per in TAGS or one.needs for one in found),
            _("Tuck the tags that it names to make it stronger."),
        ),
        (
            any(one.per == "band" for one in found),
            _("A band is 0.1 °C above the start, counted when it strikes."),
        ),
        (any(one.less for one in found), _("You keep the resilience that protects you.")),
        (
            any(rule.rule == "shield" and rule.what in RESILIENCES for rule in rules),
            _("Resilience that counts against crises only softens them. No goal counts it."),
        ),
    ]
    return [words for applies, words in meanings if applies]


def action(use: Use) -> str:
    needs = _("Needs {tags}.").format(tags=names.needs(use.needs)) if use.needs else ""
    return f"**{' '.join(filter(None, (needs, _terms(use))))}** {effects(use.effects)}"


def effects(each: Iterable[Effect]) -> str:
    return " ".join(map(_sentence, each))


def _terms(use: Use) -> str:
    costs = [names.counted(stock, abs(amount)) for stock, amount in use.price if amount < 0]
    if use.cards_tag:
        words = ngettext("{n} {tag} card", "{n} {tag} cards", use.cards)
        costs.insert(0, words.format(n=use.cards, tag=names.marked(use.cards_tag)))
    elif use.cards:
        costs.insert(0, names.counted("cards", use.cards))
    rises = [
        _("for {x}").format(x=names.counted(stock, amount, signed=True))
        for stock, amount in use.price
        if amount > 0
    ]
    if use.limit == "unlimited":
        terms = [_("Pay {cost}").format(cost=listed(costs))] if costs else []
        terms = [*(terms or [_("Any time")]), *rises]
    else:
        once = (
            _("Once a round")
            if use.limit == "once"
            else _("Once per {tag}").format(tag=names.marked(use.limit))
        )
        terms = [once, *([_("pay {cost}").format(cost=listed(costs))] if costs else []), *rises]
    return ", ".join(terms) + ":"


def _sentence(effect: Effect) -> str:
    if effect.do == "roll":
        firsts = [1, *(outcome.up_to + 1 for outcome in effect.outcomes)]
        faces = [
            f"**{first if first == last else f'{first}–{last}'}:** {effects(results) or _('Nothing.')}"
            for first, (last, results) in zip(firsts, effect.outcomes, strict=False)
        ]
        words = " ".join([_("Roll."), *faces])
    else:
        words = _scaled(effect)
        if effect.less:
            less = {
                "social": _("{effect}, minus your social resilience"),
                "ecological": _("{effect}, minus your ecological resilience"),
                "infrastructure": _("{effect}, minus your infrastructure resilience"),
            }
            words = less[effect.less].format(effect=words)
        if effect.do == "search":
            words = _("{effect}; keep only {tag}").format(effect=words, tag=names.marked(effect.what))
        words += "."
    if effect.needs:
        return _("**With {tags}:** {effect}").format(tags=names.needs(effect.needs), effect=words)
    return words


def _scaled(effect: Effect) -> str:
    if not effect.per:
        return _clause(effect, effect.amount)
    every = effect.every
    if effect.per == "band":
        unit = _("band") if every == 1 else names.counted("bands", every)
    elif effect.per == "player":
        unit = _("player") if every == 1 else _("{n} players").format(n=every)
    else:
        unit = names.marked(effect.per) if every == 1 else names.needs(((effect.per, every),))
    if effect.plus:
        words = _("{effect}, and {n} per {unit}")
        return words.format(effect=_clause(effect, effect.plus), n=effect.amount, unit=unit)
    return _("{effect} per {unit}").format(effect=_clause(effect, effect.amount), unit=unit)


def _clause(effect: Effect, count: int) -> str:
    do, what = effect.do, effect.what
    match do:
        case "send":
            return _("Hand {x} to a partner").format(x=names.counted(what, count))
        case "pass":
            return _("Give a partner a card")
        case "reveal":
            return _("Reveal {x}").format(x=names.counted("crises", count))
        case "ignore":
            return _("Skip {x}").format(x=names.counted("rolls", count))
        case "calm":
            return _("Move {track} back by {n}").format(track=names.track(what), n=count)
        case "advance":
            return _("Move {track} on by {n}").format(track=names.track(what), n=count)
        case "discard":
            return _("Discard {x}").format(x=names.counted("projects", count))
        case "draw" | "search":
            do, things = "draw", names.counted("cards", count)
        case "remove" if what == "communities":
            do, things = "rescue", ngettext("{n} community", "{n} communities", count).format(n=count)
        case _:
            things = names.counted(what, count)
            if what in FAMILIES:
                things = (_("any {x}") if count == 1 else _("{x} of one kind")).format(x=things)
    if (do, what) in _PLANET:
        return _(_PLANET[do, what]).format(x=things)
    verb = "lose" if do == "remove" and what in _MISSED else do
    return _(_VERBS[verb][_WHO.index(effect.who)]).format(x=things)


def _crisis(crisis: Crisis) -> str:
    on_planet = effects(effect for effect in crisis.effects if not effect.on_powers)
    on_powers = effects(effect for effect in crisis.effects if effect.on_powers)
    if not on_powers:
        return on_planet
    if crisis.target == "all":
        target = _("Everyone")
    else:
        extreme = _("Whoever has most {stock}") if crisis.target == "most" else _("Whoever has least {stock}")
        target = extreme.format(stock=names.label(crisis.measure).lower())
    return f"{on_planet} **{target}:** {on_powers}".strip()


def _standing(card: GlobalProject | Challenge) -> str:
    alone = isinstance(card, Challenge) and card.scope == "individual"

    def for_holders(each: tuple[Effect, ...]) -> str:
        return effects(one._replace(who="all") if one.on_powers and not alone else one for one in each)

    parts = []
    if card.on_start:
        when = (
            _("**At the start:** {effects}") if isinstance(card, Challenge) else _("**At once:** {effects}")
        )
        parts.append(when.format(effects=for_holders(card.on_start)))
    if card.each_round:
        parts.append(_("**Each round:** {effects}").format(effects=for_holders(card.each_round)))
    if isinstance(card, GlobalProject) and card.action:
        parts.append(_("An action for every power. {action}").format(action=action(card.action)))
    return " ".join([_rule(rule, alone=alone) for rule in card.rules] + parts)


def _rule(rule: Rule, *, alone: bool) -> str:
    name, what, amount = rule
    size, more = abs(amount), amount > 0
    match name:
        case "draw" if not more:
            fewer = (
                _("Draw {cards} fewer each round.")
                if alone
                else _("Everyone draws {cards} fewer each round.")
            )
            return fewer.format(cards=names.counted("cards", size))
        case "draw":
            words = _("Draw {more} each round.") if alone else _("Everyone draws {more} each round.")
            what = "cards"
        case "growth":
            words = _("Demand grows by {n} more.") if more else _("Demand grows by {n} less.")
        case "reserve":
            words = _("Being {n} energy short harms nobody.")
        case "tag":
            words = _("Each stack counts {n} more {tag}.")
        case "ban":
            words = _("{tag} projects cannot be used.")
        case "spoil":
            words = _("Cards left in the hand are lost each round.")
        case "luck":
            words = _("Add {n} to project rolls.") if more else _("Take {n} off project rolls.")
        case "shield" if what in RESILIENCES:
            words = (
                _("Count {more} against crises.") if alone else _("Everyone counts {more} against crises.")
            )
        case "shield":
            words = (
                _("Each loss of trees is {n} smaller.")
                if what == "trees"
                else _("Each loss of oceans is {n} smaller.")
            )
        case "rolls" | "crises":
            words, what = _("{more} each round."), name
        case "forecast":
            seen = ngettext("See {n} more crisis in advance.", "See {n} more crises in advance.", size)
            words = seen if more else _("There is no forecast.")
        case "offer":
            words = (
                _("The choice of global projects is {n} larger.")
                if more
                else _("The choice of global projects is {n} smaller.")
            )
        case "rounds":
            longer = ngettext("The game is {n} round longer.", "The game is {n} rounds longer.", size)
            shorter = ngettext("The game is {n} round shorter.", "The game is {n} rounds shorter.", size)
            words = longer if more else shorter
        case _:
            return goal(rule, alone=alone)
    return words.format(
        n=size,
        tag=names.marked(what) if name in ("tag", "ban") else "",
        more=names.counted(what, amount, signed=True),
    )


def goal(rule: Rule, *, alone: bool) -> str:
    if rule.what == "bands":
        words = (
            _("**To win,** be at {x} or cooler.")
            if rule.rule == "at_most"
            else _("**To win,** be at {x} or warmer.")
        )
        return words.format(x=names.temperature(rule.amount))
    bound = _("at most {x}") if rule.rule == "at_most" else _("at least {x}")
    figure = names.counted(rule.what, rule.amount)
    if rule.what in SINKS:
        words = _("**To win,** the planet needs {x}.")
    else:
        words = _("**To win,** you must have {x}.") if alone else _("**To win,** each power must have {x}.")
    return words.format(x=bound.format(x=figure) if rule.amount else figure)
