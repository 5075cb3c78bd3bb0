"""What the game's things are called."""

import re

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
    size = abs(count)
    figure = i18n.signed(count) if signed else size
    match stock:
        case "demand":
            words = _("{n} demand")
        case "dirty":
            words = ngettext("{n} dirty energy", "{n} dirty energy", size)
        case "clean":
            words = ngettext("{n} clean energy", "{n} clean energy", size)
        case "communities":
            words = ngettext("{n} community in crisis", "{n} communities in crisis", size)
        case "transport":
            words = ngettext("{n} transport emission", "{n} transport emissions", size)
        case "industry":
            words = ngettext("{n} industry emission", "{n} industry emissions", size)
        case "agriculture":
            words = ngettext("{n} farming emission", "{n} farming emissions", size)
        case "extraction":
            words = ngettext("{n} extraction emission", "{n} extraction emissions", size)
        case "waste":
            words = ngettext("{n} waste emission", "{n} waste emissions", size)
        case "buildings":
            words = ngettext("{n} building emission", "{n} building emissions", size)
        case "emissions":
            words = ngettext("{n} emission", "{n} emissions", size)
        case "social":
            words = _("{n} social resilience")
        case "ecological":
            words = _("{n} ecological resilience")
        case "infrastructure":
            words = _("{n} infrastructure resilience")
        case "resilience":
            words = pgettext("in a sentence", "{n} resilience")
        case "trees":
            words = ngettext("{n} tree", "{n} trees", size)
        case "oceans":
            words = ngettext("{n} ocean", "{n} oceans", size)
        case "air_capture":
            words = _("{n} air capture")
        case "recent" | "cubes" | "carbon":
            words = pgettext("in a sentence", "{n} carbon")
        case "bands":
            words = ngettext("{n} band", "{n} bands", size)
        case "crises":
            words = ngettext("{n} crisis", "{n} crises", size)
        case "rolls":
            words = ngettext("{n} planetary roll", "{n} planetary rolls", size)
        case "projects":
            words = ngettext("{n} project", "{n} projects", size)
        case _:
            words = ngettext("{n} card", "{n} cards", size)
    return words.format(n=figure)
