"""How the game stands, and so what each stock is worth to each power.

Only +, -, *, / and `fsum` are used. IEEE 754 fixes their results, so every platform agrees.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.drawdown.bots import crisis_risk
from game.drawdown.bots.difficulty import Difficulty
from game.drawdown.content.components import FATAL_BANDS
from game.drawdown.content.vocabulary import EMISSIONS, RESILIENCES, SINKS, Effect, Rule
from game.drawdown.rules.state import Power, Table

CARBON = 1.4
"""The worth of carbon cut for good in this round, or a sink gained."""
LATER_CARBON = 0.8
ENERGY = 0.42
CARD = 1.2
"""The worth of a card newly drawn."""
CRISIS = 0.7
"""What one unknown crisis costs each power."""
PLENTY = 99

_PUSH = 1.6
"""How much more carbon matters when this round may decide the game."""
_ONE_OFF = 0.2
"""A cube that is emitted once, as a share of one that is emitted every round."""
_CUTS_A_CARD = 0.9
_CUTS_A_ROUND = 5.0
"""The carbon that one power cuts. It is hopeful, because bots that expect a long game put off too much."""
_LATER_CRISES = 0.8
"""How far to reckon with later rounds' crises, for which there is time to prepare."""
_BAD_LUCK = 1.3
_RESILIENCE_AT_A_TIME = 3
_GOAL = 1.5


class Prices(NamedTuple):
    """What one more of each good is worth to a power: a sink or resilience gained, or a harm removed."""

    now: dict[str, float]
    later: dict[str, float]
    room: dict[str, int]
    """How many of each it has a use for."""


class Valuation:
    def __init__(self, table: Table, difficulty: Difficulty, people: Collection[int] = ()) -> None:
        self.table, self.difficulty, self.people = table, difficulty, people
        self.players = len(table.powers)
        self.gap = table.carbon - table.sinks + 1
        """The carbon still to cut for Drawdown."""
        self._goals = list(table.unmet_goals().items())
        cards = sum(len(power.hand) + (not power.has_moved) for power in table.powers if not power.done)
        if table.stage != "local":
            cards = sum(len(power.hand) + power.draws for power in table.powers)
        gap_left = self.gap - cards * _CUTS_A_CARD
        heat = max(0, table.heat + int(gap_left) - 1)
        self.bands = min(FATAL_BANDS - 1, table.bands_at(heat))
        """The bands as they will be in this round's Crisis stage."""
        self.rounds = self._rounds_to_go(gap_left)
        """The rounds that will probably follow this one."""
        self.in_reach = gap_left <= 0 < self.gap
        """Drawdown is not reached yet, but this round's cards could do it."""
        self.horizon = min(self.rounds, difficulty.horizon)
        self.card_kept = difficulty.thrift if self.rounds else 0.0
        self.carbon = self._carbon_price()
        self.cube = self.carbon * (_ONE_OFF if self.bands < FATAL_BANDS - 2 else 0.5)
        self._blows = list(crisis_risk.face_up_blows(table, self.bands))
        self._prices: dict[int, Prices] = {}

    def prices(self, seat: int) -> Prices:
        if seat not in self._prices:
            self._prices[seat] = self._priced(seat)
        return self._prices[seat]

    def planet_worth(self, effect: Effect, amount: int) -> float:
        """What an effect on the planet, the dice or the crises is worth."""
        table = self.table
        match effect.do:
            case "add" | "remove":
                return self._stock_price(effect.what) * (amount if effect.do == "add" else -amount)
            case "ignore":
                skipped = min(amount, max(0, self.bands - table.ignored))
                return skipped * self.players * (0.35 if self.rounds else 0.1)
            case "calm":
                return min(amount, table.tracks[effect.what]) * self._step_price(effect.what)
            case "advance":
                return -amount * self._step_price(effect.what)
            case "reveal":
                return 0.1 * min(amount, table.unknown)
        return 0.0

    def _stock_price(self, stock: str) -> float:
        if stock in SINKS:
            return self.carbon
        if stock == "recent":
            return -self.cube if self.rounds else -self.carbon
        cubes = {"cubes": 1, "bands": self.table.band_size}.get(stock)
        return -self.cube * cubes if cubes else -CRISIS * self.players

    def _step_price(self, track: str) -> float:
        about_to_tip = self.table.tracks[track] + 1 in self.table.content.tracks[track].tips
        return self.players * (0.45 if about_to_tip else 0.25) * (1 if self.rounds else 0.3)

    def _rounds_to_go(self, gap_left: float) -> int:
        table = self.table
        left = table.last_round - table.round
        if gap_left <= 0:
            return min(left, 1) if self._goals or table.stage == "crisis" else 0
        if table.stage == "local" and table.bands_at(table.heat + int(gap_left)) == FATAL_BANDS:
            return 0
        return min(left, 1 + int(gap_left / (_CUTS_A_ROUND * self.players)))

    def _carbon_price(self) -> float:
        table = self.table
        if self.gap <= 0:
            return CARBON if any(goal.what in ("bands", *SINKS) for _name, goal in self._goals) else 0.1
        too_hot = table.bands_at(table.heat + self.gap) >= FATAL_BANDS - 1
        return CARBON * (_PUSH if too_hot or not self.rounds else 1)

    def _priced(self, seat: int) -> Prices:
        power = self.table.powers[seat]
        soon, late = self._risk_this_round(seat), self._risk_later(power)
        # A power that is done can no longer meet its demand by itself.
        danger = power.stocks["communities"] + power.shortfall * power.done + soon.harm
        fatal = power.content.fatal_communities
        worry, alarm = _ramp(danger + late.harm, fatal / 4, fatal), _ramp(danger, fatal * 7 / 12, fatal)
        community = self.difficulty.caution * (0.3 + 0.7 * worry + 1.2 * alarm)
        carbons = ("dirty", "emissions", *EMISSIONS)
        now = dict.fromkeys((*carbons, "sinks"), self.carbon)
        later = dict.fromkeys(now, LATER_CARBON)
        room = {stock: power.count(stock) for stock in (*carbons, "communities")} | {"sinks": PLENTY}
        now["communities"], later["communities"] = community, 0.7 * community
        for kind in RESILIENCES:
            now[kind] = community * (soon.spared[kind] + late.spared[kind])
            later[kind] = 0.4 * community * late.spared[kind]
            room[kind] = _RESILIENCE_AT_A_TIME
        for challenge, goal in self._goals:
            if challenge in (*self.table.challenges, *power.challenges):
                for stock in _wanted_by(goal, power):
                    now[stock] += _GOAL / max(1, self.rounds)
                    later[stock] += _GOAL / 2
        return Prices(now, later, room)

    def _risk_this_round(self, seat: int) -> crisis_risk.Risk:
        table, power = self.table, self.table.powers[seat]
        unknown = table.unknown + max(0, self.table.content.crises_at(self.bands) - table.crises_due)
        harm, spared = crisis_risk.risk(power, unknown, self.bands, self.players)
        harm *= _BAD_LUCK
        for target, chance, kind, size in self._blows:
            if target == seat and kind in RESILIENCES and size > power.protection(kind):
                harm += chance * (size - power.protection(kind))
                spared[kind] += chance
        return crisis_risk.Risk(harm, spared)

    def _risk_later(self, power: Power) -> crisis_risk.Risk:
        bands = min(FATAL_BANDS - 1, self.bands + 1 + (self.rounds > 2))
        crises = _LATER_CRISES * self.rounds * power.content.crises_at(bands)
        return crisis_risk.risk(power, crises, bands, self.players)


def _wanted_by(goal: Rule, power: Power) -> tuple[str, ...]:
    """The stocks that this power must still work on for a challenge's goal."""
    if goal.rule == "at_least":
        kinds = tuple(kind for kind in RESILIENCES if goal.what in (kind, "resilience"))
        return kinds if kinds and power.count(goal.what) < goal.amount else ()
    is_harm = goal.what in ("dirty", "communities", *EMISSIONS)
    return (goal.what,) if is_harm and power.count(goal.what) > goal.amount else ()


def _ramp(communities: float, start: float, fatal: int) -> float:
    """Rises ever faster, from 0 at `start` to 1 where the game is lost."""
    along = min(1.2, max(0.0, communities - start) / (fatal - start))
    return along * along
