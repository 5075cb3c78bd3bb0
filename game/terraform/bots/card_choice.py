"""A bot's choice of card: it ranks plays by a quick hunch, then forecasts the best, within its budget."""

from collections.abc import Iterator

from game.core.actions import Action
from game.core.luck import Stream
from game.core.thinking import Thinking
from game.terraform.bots.difficulty import Difficulty
from game.terraform.bots.valuation import (
    SHUT_OUT,
    Forecast,
    RouteCosts,
    forecast,
    hand_worth,
    rough_forecast,
    worth,
)
from game.terraform.content.board import NEIGHBOURS
from game.terraform.content.vocabulary import BLOCKED, BOOST, COLOURS, Effect
from game.terraform.rules import legality
from game.terraform.rules.card_effects import after
from game.terraform.rules.state import Table, effect

_LATER, _BESIDE = 0.5, 0.3
"""How much a space counts that a being will not get to in this round, and one beside its walk."""
_DODGED = 0.7
"""How much of a hindrance is left once the being has looked for a way round."""
_LEAD = 1.25
"""For each step that a rival is ahead of another, it matters this many times more."""
_HELD_CARD, _RARE_CARD = 0.4, 1.5
"""What keeping a helpful terrain, or a change of colour, is worth in moves."""
_RISK_OF_A_BLOCK = 0.45
_NOISE_LEVELS = 100


class CardChooser:
    def __init__(self, table: Table, seat: int, difficulty: Difficulty, stream: Stream) -> None:
        self._table, self._seat, self._difficulty, self._stream = table, seat, difficulty, stream
        self._stakes = _stakes(table, seat, difficulty.rivalry)
        self._now: list[Forecast] = []
        self._weights: list[dict[str, float]] = []
        self._tried: dict[tuple[int, str, Effect], Forecast] = {}

    def choose(self) -> Thinking[Action]:
        yield from self._forecast_each_being()
        hunches: dict[Action, float] = {}
        for card in dict.fromkeys(self._table.beings[self._seat].hand or ()):
            hunches.update(self._hunches(card))
            yield
        if not hunches:
            return self._stream.choice(legality.legal(self._table, self._seat))
        ranked = sorted(hunches, key=hunches.__getitem__, reverse=True)
        merits = {}
        for action in ranked[: self._difficulty.forecasts]:
            if len(self._tried) >= self._difficulty.forecasts:
                break
            merits[action] = (yield from self._merit(action)) + hunches[action] / 10
        return max(merits, key=merits.__getitem__) if merits else ranked[0]

    def _forecast_each_being(self) -> Thinking[None]:
        table, difficulty = self._table, self._difficulty
        for seat in range(len(table.beings)):
            self._now.append(
                forecast(table, seat, difficulty.foresight)
                if difficulty.forecasts
                else rough_forecast(table, seat)
            )
            self._weights.append(self._spaces_that_matter(seat))
            yield

    def _spaces_that_matter(self, seat: int) -> dict[str, float]:
        being, now = self._table.beings[seat], self._now[seat]
        weights = {}
        if seat == self._seat and self._difficulty.shrewd:
            weights = {near: _BESIDE for space in (being.at, *now.walk) for near in NEIGHBOURS[space]}
        weights |= dict.fromkeys(now.way, _LATER) | dict.fromkeys(now.walk, 1.0)
        if now.way and not now.arrives and being.destination in NEIGHBOURS[(being.at, *now.walk)[-1]]:
            weights[being.destination] = 1.0
        return weights

    def _hunches(self, card: str) -> Iterator[tuple[Action, float]]:
        """Plays on the beings and their ways, and one anywhere for a hand that has nothing better."""
        table, seat = self._table, self._seat
        places = legality.places(table, seat, card)
        spare = self._stream.choice(places) if places else None
        for place in places:
            if isinstance(place, int):
                hunch = self._hunch_of_colour(card, place)
            elif place == spare or any(place in weights for weights in self._weights):
                hunch = self._hunch_of_land(card, place)
            else:
                continue
            noise = self._difficulty.noise * self._stream.below(_NOISE_LEVELS) / _NOISE_LEVELS
            yield Action(seat, "play", (card, place)), hunch + noise

    def _effect_of(self, card: str, space: str, seat: int) -> Effect:
        table = self._table
        plain = table.legend[table.beings[seat].colour][table.terrain[space] if card == BOOST else card]
        boosted = card == BOOST or (space in table.boosts and not table.fading_boosts)
        return 2 * plain if plain and boosted else plain

    def _gain(self, seat: int, space: str, new: Effect) -> float:
        being = self._table.beings[seat]
        old = effect(self._table, being.colour, space)
        gain: float = worth(new) - worth(old)
        if space == being.destination:
            gain += SHUT_OUT * ((old is BLOCKED) - (new is BLOCKED))
        elif gain < 0:
            gain = max(gain, -1 - max(0, old or 0)) * _DODGED
        return gain * self._weights[seat][space]

    def _hunch_of_land(self, card: str, space: str) -> float:
        return sum(
            stake * self._gain(seat, space, self._effect_of(card, space, seat))
            for seat, stake in enumerate(self._stakes)
            if space in self._weights[seat]
        )

    def _hunch_of_colour(self, colour: str, seat: int) -> float:
        table, now = self._table, self._now[seat]
        being = table.beings[seat]
        if colour == being.colour:
            return 0
        underfoot = effect(table, colour, being.at)
        gain = sum(self._gain(seat, space, effect(table, colour, space)) for space in (*now.walk, *now.way))
        gain += -being.allowance.moves - 1 if underfoot is BLOCKED else underfoot
        return self._stakes[seat] * (gain - (effect(table, being.colour, being.at) or 0))

    def _merit(self, action: Action) -> Thinking[float]:
        """The moves that a play gains on the rivals, by a forecast for each being that it touches."""
        table, me, (card, place) = self._table, self._seat, action.args
        then = after(table, action)
        futures = []
        for seat in range(len(table.beings)):
            futures.append((yield from self._future(then, seat, str(card), place)))
        merit = sum(
            stake * (now.cost - future.cost)
            for stake, now, future in zip(self._stakes, self._now, futures, strict=True)
        )
        merit += _HELD_CARD * hand_worth(then, me, then.beings[me].colour)
        if self._difficulty.shrewd:
            merit -= _RARE_CARD * (card in COLOURS)
            merit -= self._risk(then, futures[me])
        yield
        return merit

    def _future(self, then: Table, seat: int, card: str, place: int | str) -> Thinking[Forecast]:
        being, now = self._table.beings[seat], self._now[seat]
        if isinstance(place, int):
            if place != seat or card == being.colour:
                return now
            key: tuple[int, str, Effect] = seat, card, 0
        else:
            old, new = effect(self._table, being.colour, place), effect(then, being.colour, place)
            # Worse land off its way changes nothing for a being.
            if new == old or (
                place not in self._weights[seat] and (worth(new) < worth(old) or (new or 0) < 1)
            ):
                return now
            key = seat, place, new
        if key not in self._tried:
            self._tried[key] = forecast(then, seat, self._difficulty.foresight)
            yield
        return self._tried[key]

    def _risk(self, then: Table, future: Forecast) -> float:
        """What the bot stands to lose if a rival's card blocks the destination that it is about to reach."""
        being = then.beings[self._seat]
        if not future.arrives or being.destination in then.tapped:
            return 0
        if not any(rival.plays_left for rival in then.beings if rival is not being):
            return 0
        outside = RouteCosts(then, self._seat, self._difficulty.foresight).cost(
            being.destination, being.reached
        )
        return _RISK_OF_A_BLOCK * (outside + SHUT_OUT - future.cost)


def _stakes(table: Table, seat: int, rivalry: float) -> list[float]:
    """What a move gained by each being is worth to this one. The leading rival matters most."""
    threats = [0 if each == seat else _LEAD**-being.steps_to_go for each, being in enumerate(table.beings)]
    return [-rivalry * threat / sum(threats) if threat else 1 for threat in threats]
