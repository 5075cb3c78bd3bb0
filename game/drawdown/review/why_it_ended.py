"""Why a game was won or lost, in words, from its history."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.drawdown.content.components import FATAL_BANDS
from game.drawdown.review.history import Balance, History, Origin, worst_crisis
from game.drawdown.words import names
from game.i18n import _, listed, ngettext


def headline(ending: str) -> str:
    return {
        "drawdown": _("You reached Drawdown!"),
        "heat": _("The planet overheated"),
        "communities": _("Too many communities in crisis"),
        "time": _("Time ran out"),
    }[ending]


def reasons(past: History, seats: Sequence[str]) -> list[str]:
    """In paragraphs: what decided a finished game, and how the planet fared."""
    if past.ending == "communities":
        details = _harms(past, seats[past.overwhelmed])
    else:
        details = [*_last_count(past), *whose_carbon(past), *_largest_source(past)]
    paragraphs = ([*verdict(past, seats), *goals_missed(past), *details], _planet(past))
    return [" ".join(sentences) for sentences in paragraphs if sentences]


def verdict(past: History, seats: Sequence[str]) -> list[str]:
    """The blow that lost the game, if one did."""
    last, cause = past.last, named(past, [past.ended_by])
    if past.ending == "heat":
        message = _("In round {number} the thermometer reached {temperature}, because of {cause}.")
        said = message.format(number=last.round, temperature=names.temperature(FATAL_BANDS), cause=cause)
    elif past.ending == "communities":
        said = _("In round {number}, {power} reached {communities}. The last blow was {cause}.").format(
            number=last.round,
            power=seats[past.overwhelmed],
            communities=names.counted("communities", last.communities[past.overwhelmed]),
            cause=cause,
        )
    else:
        return []
    if last.balance.is_drawdown:
        return [said, _("You had reached Drawdown, but to win you must also get through the Crisis stage.")]
    return [said]


def goals_missed(past: History) -> list[str]:
    """Each Drawdown that a challenge kept from winning."""
    rounds: dict[tuple[str, ...], list[str]] = {}
    for number, challenges in past.goals_missed.items():
        rounds.setdefault(tuple(challenges), []).append(str(number))
    return [
        ngettext(
            "You reached Drawdown in round {numbers}, but missed the goal of {challenges}.",
            "You reached Drawdown in rounds {numbers}, but missed the goal of {challenges}.",
            len(numbers),
        ).format(numbers=listed(numbers), challenges=names.cards(past.content, challenges))
        for challenges, numbers in rounds.items()
    ]


def whose_carbon(past: History) -> list[str]:
    """Tells the powers' own carbon from waiting carbon, where there is any."""
    balance = past.last.balance
    if not balance.waiting:
        return []
    if balance.own:
        message = _("Of that carbon, {own} was your own and {waiting} was waiting carbon.")
    else:
        message = _("None of that carbon was your own: all {waiting} was waiting carbon.")
    said = [message.format(own=balance.own, waiting=balance.waiting)]
    if balance.released_by:
        said.append(_("That was released by {causes}.").format(causes=named(past, balance.released_by)))
    return said


def named(past: History, origins: Sequence[Origin]) -> str:
    """As in "crises (Megafires and Peat Fires) and a tipping point (Amazon)"."""
    groups = []
    for kind in dict.fromkeys(origin.kind for origin in origins):
        ids = [origin.name for origin in origins if origin.kind == kind]
        match kind:
            case "crisis":
                words = ngettext("a crisis ({names})", "crises ({names})", len(ids))
            case "tip":
                words = ngettext("a tipping point ({names})", "tipping points ({names})", len(ids))
            case "shortage":
                words = _("a shortage of energy")
            case "carbon":
                words = _("carbon that no sink took in")
            case _:
                words = "{names}"
        title = names.track if kind == "tip" else partial(names.card, past.content)
        groups.append(words.format(names=listed([title(name) for name in ids if name])))
    return listed(groups)


def advice(past: History) -> str:
    """One thing to try in the next game."""
    balance = past.last.balance
    if past.ending == "drawdown":
        return _("Next, try a harder set-up, or add a challenge.")
    if past.ending == "communities":
        return _advice_on_communities(past)
    if past.goals_missed:
        return _("Next time, work on the challenge from the first round.")
    if balance.is_drawdown:
        return _("Next time, watch the Arctic ice track. A few projects let you skip planetary rolls.")
    if _waiting_decided(balance):
        return _("Next time, add sinks and answer the forecast. Sinks must take in waiting carbon too.")
    return _("Next time, tuck matching tags early. A strong stack cuts more carbon with every card you pay.")


def _waiting_decided(balance: Balance) -> bool:
    """The powers' own carbon was not the main thing between them and Drawdown."""
    return balance.own < balance.sinks or balance.own <= balance.waiting


def _advice_on_communities(past: History) -> str:
    shortage = _("Next time, build clean energy before you close dirty plants. Demand grows every round.")
    bare = _("Next time, add trees and oceans. When none is left to lose, communities suffer instead.")
    crises = _(
        "Next time, add resilience early and answer the forecast. A cooler planet has fewer crises, too."
    )
    would_spare: Counter[str] = Counter()
    for harm in past.harms:
        if harm.seat == past.overwhelmed:
            remedy = bare if harm.instead_of in ("trees", "oceans") else crises
            would_spare[shortage if harm.origin.kind == "shortage" else remedy] += harm.communities
    return would_spare.most_common(1)[0][0]


def _last_count(past: History) -> list[str]:
    number, balance = past.last.round, past.last.balance
    if balance.sinks > balance.carbon:
        message = _("Round {number} had {carbon} carbon, and the sinks could take in {sinks}.")
    elif balance.sinks == balance.carbon:
        message = _("Round {number} had {carbon} carbon and {sinks} sinks. A tie is not Drawdown.")
    else:
        message = _("Round {number} had {carbon} carbon, and the sinks could take in only {sinks}.")
    return [message.format(number=number, carbon=balance.carbon, sinks=balance.sinks)]


def _largest_source(past: History) -> list[str]:
    balance = past.last.balance
    if _waiting_decided(balance) or past.goals_missed:
        return []
    source = names.counted(*Counter(balance.sources).most_common(1)[0])
    return [_("Your largest source left was {source}.").format(source=source)]


def _harms(past: History, power: str) -> list[str]:
    """Where that power's communities in crisis came from. The figures add up to its last count."""
    seat = past.overwhelmed
    harms, first = [harm for harm in past.harms if harm.seat == seat], past.start.communities[seat]
    by_kind: Counter[str] = Counter()
    for harm in harms:
        by_kind[harm.origin.kind] += harm.communities
    helped = first + by_kind.total() - past.last.communities[seat]
    shares = (
        (first, _("{count} from the start")),
        (by_kind.pop("crisis", 0), _("{count} from crises")),
        (by_kind.pop("tip", 0), _("{count} from tipping points")),
        (by_kind.pop("shortage", 0), _("{count} from a shortage of energy")),
        (by_kind.total(), _("{count} from other causes")),
    )
    parts = listed([words.format(count=count) for count, words in shares if count])
    said = [_("In all, {power} had {shares}.").format(power=power, shares=parts)]
    if helped:
        said.append(_("You helped {count} out of crisis.").format(count=helped))
    if worst := worst_crisis(harms):
        message = _("The worst crisis for {power} was {crisis}, with {count}.")
        said.append(message.format(power=power, crisis=names.card(past.content, worst[1]), count=worst[2]))
    return said


def _planet(past: History) -> list[str]:
    said, tips = [], len(past.tips)
    if past.ending == "drawdown":
        message = _("The planet ends at {temperature}.")
        said.append(message.format(temperature=names.temperature(past.last.bands)))
    if tips:
        message = ngettext(
            "The planet passed {n} tipping point.", "The planet passed {n} tipping points.", tips
        )
        said.append(message.format(n=tips))
    if past.bands_tipped:
        bands = names.counted("bands", past.bands_tipped)
        said.append(_("Melting sea ice added {bands}.").format(bands=bands))
    if past.sinks_lost:
        said.append(_("Trees and oceans lost: {count}.").format(count=past.sinks_lost))
    return said
