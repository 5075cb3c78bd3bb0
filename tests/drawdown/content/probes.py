"""Measures what each standing rule does in play, for a challenge or a global project."""

from game.drawdown.content.vocabulary import EMISSIONS, RESILIENCES, SINKS
from game.drawdown.rules import events
from tests.drawdown.specimens import FIGURES, LULL, crisis, effect, project, roll
from tests.drawdown.tables import end_round, ending, holding, keep, only, play, refusal

LULLS = [f"probe-lull-{n}" for n in range(12)]


class Probe:
    """Each method is named after a rule, and gives what one seat of two meets with the card in force."""

    def __init__(self, specimens, card, tucked=(), seat=0):
        self.specimens, self.card, self.tucked, self.seat = specimens, card, list(tucked), seat
        specimens.add("CRISES", **dict.fromkeys(LULLS, LULL))

    def draw(self, _what):
        """Cards drawn, in place of 5."""
        return len(only(keep(self._start(stage="global")), events.Drew)[self.seat].cards)

    def growth(self, _what):
        """Growth of demand, in place of 2."""
        return self._after({"growth": 2}).powers[self.seat].stocks["demand"] - 10

    def reserve(self, _what):
        """Communities in crisis, in place of 6."""
        return self._after({"demand": 16}).powers[self.seat].stocks["communities"]

    def tag(self, what):
        """The count in a stack that shows 1."""
        [behind] = self.specimens.showing({what: 1})
        own = "society" if what == "wind" else "wind"
        return self._uses(project(effect("add clean", per=what), tags=[own]), behind)[-1].amount

    def ban(self, what):
        """Whether a project with the tag is refused."""
        self.specimens.add("LOCAL", probe=project(tags=[what]))
        return bool(refusal(self._start(holding("probe")), f"{self.seat} use probe"))

    def spoil(self, _what):
        """Cards left of a hand of 2."""
        return len(self._after({"hand": self.specimens.showing({"wind": 2})}).powers[self.seat].hand)

    def luck(self, _what):
        """What each face counts as."""
        card = project(roll(*((face, f"add clean {face}") for face in range(1, 7))))
        return [self._uses(card, dice=[face])[-1].amount for face in range(1, 7)]

    def shield(self, what):
        """What is left of a harm of 6."""
        if what in RESILIENCES:
            self.specimens.add("CRISES", blow=crisis(effect("add communities 6", less=what)))
            return self._after(crises=["blow"]).powers[self.seat].stocks["communities"]
        self.specimens.add("CRISES", blow=crisis(f"remove {what} 6"))
        return 9 - self._after(crises=["blow"], trees=9, oceans=9).stocks[what]

    def rolls(self, _what):
        """Rolls, in place of 2."""
        match = self._start(bands=2, ignored=0, dice=[3] * 50)
        return len(only(end_round(match), events.PlanetRolled))

    def crises(self, _what):
        """Crises dealt, in place of 3."""
        table = self._after()
        return len(table.crises) + table.unknown

    def forecast(self, _what):
        """Face-up crises, in place of 1."""
        return len(self._after().crises)

    def offer(self, _what):
        """Global projects on offer, in place of 2."""
        return len(self._after().offered)

    def rounds(self, _what):
        """The round that ends the game, in place of 6."""
        return next(number for number in range(1, 50) if self._after(round=number).ending == "time")

    def wins(self, what, count):
        """Whether Drawdown wins while both powers, or the planet, have that much."""
        power, planet = {}, {"trees": 99}
        if what == "bands":
            planet = {"bands": count, "cubes": 9, "air_capture": 1}
        elif what in SINKS:
            planet = {"trees": 19, "oceans": 19} | {what: count}
        elif what in (*EMISSIONS, "emissions", "carbon"):
            kind = what if what in EMISSIONS else "waste"
            power = {"dirty": 0, "clean": 10, "emissions": dict.fromkeys(EMISSIONS, 0) | {kind: count}}
        elif what in (*RESILIENCES, "resilience"):
            power = {"resilience": FIGURES["resilience"] | {what if what in RESILIENCES else "social": count}}
        else:
            power = {"demand": 0, "clean": 50, what: count}
        match = self._start(power, power, **planet)
        end_round(match)
        return ending(match) == "drawdown"

    def _start(self, power=None, partner=None, **position):
        powers = [FIGURES | holding() | (each or {}) for each in (power, partner)]
        if self.card in self.specimens.content.challenges:
            position["options"] = {"challenges": [self.card]}
        else:
            position["projects"] = [{"card": self.card, "tucked": self.tucked}]
        calm = {
            "bands": 0,
            "cubes": 0,
            "recent": 0,
            "air_capture": 0,
            "ignored": 50,
            "decks": {"crises": LULLS},
        }
        return self.specimens.start(*(powers[::-1] if self.seat else powers), **calm | position)

    def _after(self, power=None, **position):
        match = self._start(power, **position)
        end_round(match)
        return match.view()

    def _uses(self, card, *behind, **position):
        self.specimens.add("LOCAL", probe=card)
        return play(self._start(holding("probe", *behind), **position), f"{self.seat} use probe")
