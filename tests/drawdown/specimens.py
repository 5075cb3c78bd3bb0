"""Cards and figures made for tests, so that retuning the real ones changes no answer."""

import re
from dataclasses import replace
from functools import cache, lru_cache

import pytest

from game.core.errors import BadRecord
from game.core.match import Match
from game.drawdown import definition
from game.drawdown.content import deck_reader
from game.drawdown.content.editions import FIRST
from game.drawdown.content.vocabulary import (
    CHALLENGE_KINDS,
    EMISSIONS,
    POWERS,
    RESILIENCES,
    SCOPES,
    SOLO,
    TAGS,
)
from tests.drawdown import tables

READERS = {
    "STARTING": deck_reader.starting_project,
    "LOCAL": deck_reader.local_project,
    "GLOBAL": deck_reader.global_project,
    "CRISES": deck_reader.crisis,
    "CHALLENGES": deck_reader.challenge,
}
FIELDS = {deck: deck.lower() for deck in READERS} | {"GLOBAL": "global_projects"}


def effect(words, **fields):
    """`effect("add clean 2", per="solar")`. `with` is written `bonus`."""
    do, *rest = words.split()
    data = {"do": do} | {
        "amount" if word.isdigit() else "what": int(word) if word.isdigit() else word for word in rest
    }
    return data | {"with" if key == "bonus" else key: value for key, value in fields.items()}


def effects(*each):
    return [effect(one) if isinstance(one, str) else one for one in each]


def roll(*outcomes, **fields):
    """`roll((2, "add dirty"), (6, "add clean"))`."""
    faces = [{"up_to": up_to, "effects": effects(*each)} for up_to, *each in outcomes]
    return effect("roll", outcomes=faces, **fields)


def rule(name, amount=1, what=None):
    return {"rule": name, "amount": amount} | ({"what": what} if what else {})


def project(*each, tags=("energy",), limit="once", **fields):
    return {"tags": list(tags), "limit": limit, "effects": effects(*each or ["add clean"]), **fields}


def crisis(*each, target="all", **fields):
    return {"target": target, "effects": effects(*each), **fields}


def challenge(scope="group", kind="different", **fields):
    return {"kind": kind, "scope": scope, "icon": "earth", **fields}


FIGURES = {
    "demand": 10,
    "growth": 0,
    "dirty": 5,
    "clean": 5,
    "communities": 0,
    "emissions": dict.fromkeys(EMISSIONS, 0) | {"industry": 4},
    "resilience": dict.fromkeys(RESILIENCES, 0),
}
"""A power that meets its demand and emits 9."""

TRACKS = {
    name: {"tips": [2, 4], "effects": effects(*each)}
    for name, each in {
        "weather": ["add crises 2"],
        "arctic": ["add bands"],
        "permafrost": ["add recent 3"],
        "desertification": ["remove trees 2"],
        "amazon": ["remove trees", "add recent 2"],
        "acidification": ["remove oceans 2"],
    }.items()
}
LULL = crisis("remove waste")
"""It does nothing to a power with the specimen figures."""

PLAIN = {
    "STARTING": {f"{name}-{n}": project(power=name) for name in (*POWERS, SOLO) for n in range(5)},
    "LOCAL": {f"{tag}-{n}": project(tags=[tag]) for tag in TAGS for n in range(1, 7)},
    "GLOBAL": {f"pact-{n}": {"switch": {"nuclear": 6}, "rules": [rule("luck")]} for n in range(1, 11)},
    "CRISES": {f"lull-{n}": LULL for n in range(1, 21)},
    "CHALLENGES": {
        f"{kind}-{scope}-{n}": challenge(scope, kind, rules=[rule("luck")])
        for kind in CHALLENGE_KINDS
        for scope in SCOPES
        for n in range(1, 6)
    },
}


def read(deck, cards):
    sources = [{"id": name, "title": name.title(), **fields} for name, fields in cards.items()]
    return deck_reader.deck("specimens", sources, READERS[deck])


def accepted(deck, card):
    """The words that the reader offers in place of a "?"."""
    with pytest.raises(BadRecord) as error:
        read(deck, {"card": card})
    return set(re.search(r"(?:one of|fields are:) ([\w, ]+?)(?:, not|\.$)", str(error.value))[1].split(", "))


@cache
def plain_content():
    """Nothing that is tuned: only the cards of PLAIN, with FIGURES and TRACKS."""
    return replace(
        FIRST,
        **{FIELDS[deck]: read(deck, cards) for deck, cards in PLAIN.items()},
        tracks=deck_reader.tracks("specimens", TRACKS),
        powers=dict.fromkeys((*POWERS, SOLO), FIGURES),
        short_game={"table": {}, "powers": {name: {} for name in (*POWERS, SOLO)}},
    )


_game_of = lru_cache(maxsize=4)(definition.edition)


class Specimens:
    """A test's own content, and matches played with it. A match keeps the content that it began with."""

    def __init__(self, content=FIRST):
        self.content = content
        self.tags = {}
        """Of the projects that were added one by one."""

    @property
    def game(self):
        return _game_of(self.content)

    def change(self, **fields):
        self.content = replace(self.content, **fields)

    def add(self, deck, **cards):
        """A card that is there already is written anew, and keeps its title and its place in the deck."""
        held = getattr(self.content, FIELDS[deck])
        titled = {
            name: {"title": held[name].title} | card if name in held else card for name, card in cards.items()
        }
        self.change(**{FIELDS[deck]: held | read(deck, titled)})
        self.tags |= {name: card["tags"] for name, card in cards.items() if "tags" in card}

    def showing(self, wanted):
        """New projects with one tag each, as many of each tag as wanted."""
        tags = [("energy" if tag == "cards" else tag) for tag, count in wanted.items() for _ in range(count)]
        made = {f"spare-{len(self.tags) + n}": project(tags=[tag]) for n, tag in enumerate(tags)}
        self.add("LOCAL", **made)
        return list(made)

    def open(self, record):
        return Match(self.game, record)

    def new(self, *given, **named):
        return tables.new(*given, game=self.game, **named)

    def start(self, *powers, **named):
        return tables.start(*powers, game=self.game, **named)

    def install(self, monkeypatch):
        """For the rest of the test, the catalog gives this game, so the shell's table plays it."""
        monkeypatch.setattr(definition, "GAME", self.game)
