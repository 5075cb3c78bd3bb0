"""Plugs Drawdown into the conformance suite."""

from game.core.luck import Luck
from game.drawdown.content.editions import FIRST

VARIANTS = {
    "plain": {},
    "short": {"short": True},
    "challenges": {"harder": "individual", "easier": "group", "different": "individual"},
}
MOST_ACTIONS = 3_000


def components(position, content=FIRST):
    """What no action may change. A discarded starting project leaves the game, so those are not counted."""
    powers, projects = position["powers"], position["projects"]
    piles = [position["crises"], position["offered"], *position["behind_crises"]]
    piles += [*position["decks"].values(), *position["discards"].values()]
    piles += [[each["card"], *each["tucked"]] for each in projects]
    piles += [pile for power in powers for pile in (power["hand"], *power["stacks"])]
    cards = [card for pile in piles for card in pile]
    counts = [position[key] for key in ("bands", "cubes", "recent", "trees", "oceans", "air_capture")]
    counts += position["tracks"].values()
    for power in powers:
        counts += [power[key] for key in ("demand", "dirty", "clean", "communities", "owed")]
        counts += [*power["emissions"].values(), *power["resilience"].values()]
    return {
        "cards": sorted(card for card in cards if card not in content.starting),
        "repeats": len(cards) - len(set(cards)),
        "challenges": [position["challenges"], *(power["challenges"] for power in powers)],
        "debts": [count for count in counts if count < 0],
    }


def permute_secrets(state, seat, stream):
    hidden = stream.shuffled(state.unknown + state.decks["crises"])
    state.decks = {name: stream.shuffled(deck) for name, deck in state.decks.items()}
    state.unknown, state.decks["crises"] = hidden[: len(state.unknown)], hidden[len(state.unknown) :]
    state.luck = Luck(stream.bits())
