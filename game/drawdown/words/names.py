"""What the game's things are called."""

import re
from collections.abc import Callable

from game import i18n
from game.drawdown.content.components import Content, celsius
from game.drawdown.content.vocabulary import Needs
from game.i18n import N_, _, listed, ngettext, pgettext

TAG_MARK = re.compile(r"\[([a-z]+)\]")
"""Stands before a tag's name in rules text, where a screen draws its badge."""

_POWERS = {"china": N_("China"), "europe": N_("Europe"), "majority": N_("Majority World"), "us": N_("US")}
_TAGS = {
    "energy": N_("Energy"),
    "grid": N_("Grid"),
    "solar": N_("Solar"),
    "wind": N_("Wind"),
    "nuclear": N_("Nuclear"),
    "regulation": N_("Regulation"),
    "incentive": N_("Incentive"),
    "innovation": N_("Innovation"),
    "society": N_("Society"),
    "ecology": N_("Ecology"),
    "infrastructure": N_("Infrastructure"),
    "geoengineering": N_("Geoengineering"),
}
_TRACKS = {
    "weather": N_("Weather"),
    "arctic": N_("Arctic ice"),
    "permafrost": N_("Permafrost"),
    "desertification": N_("Deserts"),
    "amazon": N_("Amazon"),
    "acidification": N_("Acid oceans"),
}
_LABELS = {
    "demand": N_("Demand"),
    "dirty": N_("Dirty energy"),
    "clean": N_("Clean energy"),
    "communities": N_("Communities in crisis"),
    "transport": N_("Transport emissions"),
    "industry": N_("Industry emissions"),
    "agriculture": N_("Farming emissions"),
    "extraction": N_("Extraction emissions"),
    "waste": N_("Waste emissions"),
    "buildings": N_("Building emissions"),
    "emissions": N_("Emissions"),
    "carbon": N_("Carbon"),
    "social": N_("Social resilience"),
    "ecological": N_("Ecological resilience"),
    "infrastructure": N_("Infrastructure resilience"),
    "resilience": N_("Resilience"),
    "trees": N_("Trees"),
    "oceans": N_("Oceans"),
    "air_capture": N_("Air capture"),
    "recent": N_("Waiting carbon"),
    "cubes": N_("Carbon on the thermometer"),
    "bands": N_("Temperature bands"),
    "crises": N_("Crises"),
}
_COUNTED: dict[str, Callable[[int], str]] = {
    "demand": lambda n: _("{n} demand"),
    "dirty": lambda n: ngettext("{n} dirty energy", "{n} dirty energy", n),
    "clean": lambda n: ngettext("{n} clean energy", "{n} clean energy", n),
    "communities": lambda n: ngettext("{n} community in crisis", "{n} communities in crisis", n),
    "transport": lambda n: ngettext("{n} transport emission", "{n} transport emissions", n),
    "industry": lambda n: ngettext("{n} industry emission", "{n} industry emissions", n),
    "agriculture": lambda n: ngettext("{n} farming emission", "{n} farming emissions", n),
    "extraction": lambda n: ngettext("{n} extraction emission", "{n} extraction emissions", n),
    "waste": lambda n: ngettext("{n} waste emission", "{n} waste emissions", n),
    "buildings": lambda n: ngettext("{n} building emission", "{n} building emissions", n),
    "emissions": lambda n: ngettext("{n} emission", "{n} emissions", n),
    "social": lambda n: _("{n} social resilience"),
    "ecological": lambda n: _("{n} ecological resilience"),
    "infrastructure": lambda n: _("{n} infrastructure resilience"),
    "resilience": lambda n: pgettext("in a sentence", "{n} resilience"),
    "trees": lambda n: ngettext("{n} tree", "{n} trees", n),
    "oceans": lambda n: ngettext("{n} ocean", "{n} oceans", n),
    "air_capture": lambda n: _("{n} air capture"),
    **dict.fromkeys(("recent", "cubes", "carbon"), lambda n: pgettext("in a sentence", "{n} carbon")),
    "bands": lambda n: ngettext("{n} band", "{n} bands", n),
    "crises": lambda n: ngettext("{n} crisis", "{n} crises", n),
    "rolls": lambda n: ngettext("{n} planetary roll", "{n} planetary rolls", n),
    "projects": lambda n: ngettext("{n} project", "{n} projects", n),
    "cards": lambda n: ngettext("{n} card", "{n} cards", n),
}
STAGES = {
    "global": N_("Global stage"),
    "local": N_("Local stage"),
    "emissions": N_("Emissions stage"),
    "crisis": N_("Crisis stage"),
    "growth": N_("Growth stage"),
}
LEVELS = {
    "easier": N_("Easier"),
    "standard": N_("Standard"),
    "harder": N_("Harder"),
    "extreme": N_("Extreme"),
}
CHALLENGE_KINDS = {"harder": N_("Harder"), "easier": N_("Easier"), "different": N_("Different")}


def power(name: str) -> str:
    return _(_POWERS[name])


def tag(name: str) -> str:
    return _(_TAGS[name])


def marked(name: str) -> str:
    return f"[{name}]{tag(name)}"


def plain(rules_text: str) -> str:
    return TAG_MARK.sub("", rules_text).replace("**", "")


def track(name: str) -> str:
    return _(_TRACKS[name])


def label(stock: str) -> str:
    return _(_LABELS[stock])


def card(content: Content, name: str) -> str:
    return _((content.pictured.get(name) or content.challenges[name]).title)


def cards(content: Content, ids: tuple[str, ...]) -> str:
    return listed([card(content, name) for name in ids])


def degrees(bands: int) -> str:
    return i18n.number(celsius(bands), 1)


def temperature(bands: int) -> str:
    return f"{degrees(bands)}\u00a0°C"


def needs(wanted: Needs) -> str:
    return listed(
        [counted(name, count) if name == "cards" else f"{count} {marked(name)}" for name, count in wanted]
    )


def counted(stock: str, count: int, *, signed: bool = False) -> str:
    """As in "2 clean energy" or, signed, "−1 tree"."""
    words = _COUNTED.get(stock, _COUNTED["cards"])(abs(count))
    return words.format(n=i18n.signed(count) if signed else abs(count))
