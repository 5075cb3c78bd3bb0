"""The figures, the twelve set-ups and the decks."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import NamedTuple, ParamSpec, TypeVar, cast

from game.drawdown.content import deck_reader
from game.drawdown.content.vocabulary import Crisis, GlobalProject, Project, Use

ROUNDS = 6
STACKS = 5
PROJECT_SLOTS = 4
PROJECTS_OFFERED = 2
CARDS_DRAWN = 5
COMMUNITIES_A_CARD = 4
"""For each so many communities in crisis, a power draws one card fewer."""
FATAL_COMMUNITIES = 12
FATAL_BANDS = 8
CUBES_A_PLAYER = 5
FIRST_TENTHS = 12
"""The thermometer starts at 1.2 °C, and a band is a tenth of a degree."""


class SetUp(NamedTuple):
    powers: tuple[str, ...]
    """Empty for Solo, which any power may play."""
    level: str
    trees: int
    oceans: int

    @property
    def players(self) -> int:
        return len(self.powers) or 1


SET_UPS = (
    SetUp((), "standard", 6, 4),
    SetUp(("europe", "us"), "easier", 8, 5),
    SetUp(("china", "us"), "standard", 11, 7),
    SetUp(("china", "europe"), "standard", 11, 8),
    SetUp(("majority", "us"), "harder", 12, 9),
    SetUp(("europe", "majority"), "harder", 13, 9),
    SetUp(("china", "majority"), "extreme", 16, 11),
    SetUp(("china", "europe", "us"), "easier", 15, 10),
    SetUp(("europe", "majority", "us"), "standard", 16, 12),
    SetUp(("china", "majority", "us"), "harder", 19, 14),
    SetUp(("china", "europe", "majority"), "harder", 20, 14),
    SetUp(("china", "europe", "majority", "us"), "standard", 24, 16),
)

STARTING = deck_reader.deck("starting.json", deck_reader.data("starting.json"), deck_reader.starting_project)
LOCAL = deck_reader.deck("local.json", deck_reader.data("local.json"), deck_reader.local_project)
GLOBAL = deck_reader.deck("global.json", deck_reader.data("global.json"), deck_reader.global_project)
CRISES = deck_reader.deck("crises.json", deck_reader.data("crises.json"), deck_reader.crisis)
CHALLENGES = deck_reader.deck("challenges.json", deck_reader.data("challenges.json"), deck_reader.challenge)
PLANET = deck_reader.tracks("tracks.json", deck_reader.data("tracks.json"))
deck_reader.check_ids(STARTING, LOCAL, GLOBAL, CRISES, CHALLENGES)

PROJECTS = STARTING | LOCAL
PICTURED: dict[str, Project | GlobalProject | Crisis] = {**PROJECTS, **GLOBAL, **CRISES}
ACTIONS: dict[str, Use] = {
    name: card.action for deck in (PROJECTS, GLOBAL) for name, card in deck.items() if card.action
}
NEED_A_PARTNER = frozenset(name for name, action in ACTIONS.items() if action.needs_partner)

_FORGETTERS: list[Callable[[], None]] = []
_Given = ParamSpec("_Given")
_Found = TypeVar("_Found")


def set_up_of(powers: Collection[str]) -> SetUp:
    if len(powers) == 1:
        return SET_UPS[0]
    return next(set_up for set_up in SET_UPS if set(set_up.powers) == set(powers))


def usual_powers(players: int) -> list[str]:
    standard = next(each for each in SET_UPS if each.players == players and each.level == "standard")
    return list(standard.powers or ("china",))


def crises_at(bands: int) -> int:
    return 3 + bands // 3


def by_card(work: Callable[_Given, _Found]) -> Callable[_Given, _Found]:
    """Remembers the latest results of a function that depends only on its arguments and the decks."""
    remembering = lru_cache(maxsize=2048)(work)
    _FORGETTERS.append(remembering.cache_clear)
    return cast("Callable[_Given, _Found]", remembering)


def forget_cards() -> None:
    """For whoever changes a deck: drops all that `by_card` remembers."""
    for forget in _FORGETTERS:
        forget()


@by_card
def tags_on(cards: tuple[str, ...]) -> Mapping[str, int]:
    """How many of each tag these projects show; and under `cards`, how many they are."""
    shown: dict[str, int] = {}
    for card in cards:
        for tag in PROJECTS[card].tags:
            shown[tag] = shown.get(tag, 0) + 1
    shown["cards"] = len(cards)
    return shown
