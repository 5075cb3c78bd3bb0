"""A bot's steps, and its choices of colour."""

from game.core.actions import Action
from game.core.luck import Stream
from game.core.thinking import Thinking
from game.terraform.bots.difficulty import Difficulty
from game.terraform.bots.valuation import RouteCosts, forecast, hand_worth
from game.terraform.content.vocabulary import HOME
from game.terraform.rules import legality
from game.terraform.rules.card_effects import after
from game.terraform.rules.state import Table, effect
from game.terraform.rules.stepping import Footing
from game.terraform.rules.walks import WalkSearch

_HELD_CARD = 0.5
_LOST_WALK = 4
_IN_THE_WAY = 1.5


def step(table: Table, seat: int, difficulty: Difficulty, stream: Stream) -> Thinking[Action]:
    """The first step of the whole walk that leaves least to do."""
    search = WalkSearch(table, seat, exact=4 * difficulty.forecasts, at_once=False)
    yield from search.run()
    yield
    route_costs, being = RouteCosts(table, seat, difficulty.foresight), table.beings[seat]
    wanted = {rival.destination for rival in table.beings if rival is not being and difficulty.shrewd}

    def cost(footing: Footing) -> float:
        space, moves, _acted, reached = footing
        left = route_costs.cost(space, reached)
        if reached == search.ground.last_stop:
            return left - (moves if reached < HOME else 0)
        # No card can go under a being, so the space that it ends on is sure to act next round.
        next_start = (effect(table, being.colour, space) or 0) if difficulty.foresight else 0
        return left - next_start - _IN_THE_WAY * (space in wanted)

    # Ties go by chance, so that a being that is shut out does not pace to and fro for ever.
    costs = {footing: cost(footing) for footing in search.stops}
    least = min(costs.values())
    walks = [search.walk_to(footing) for footing, each in costs.items() if each == least]
    fewest = min(len(walk.strides) for walk in walks)
    return stream.choice([walk for walk in walks if len(walk.strides) == fewest]).actions(seat)[0]


def colour(table: Table, seat: int, difficulty: Difficulty, stream: Stream) -> Thinking[Action]:
    """The colour that suits its hand and, at destination 5, the way home."""

    def merit(action: Action) -> float:
        held = _HELD_CARD * hand_worth(table, seat, str(action.args[0]))
        if not table.walk_so_far:
            return held
        then = after(table, action)
        left = forecast(then, seat, difficulty.foresight).cost
        return held - left - _LOST_WALK * (then.beings[seat].stunned and left > 0)

    merits = {}
    for action in stream.shuffled(legality.legal(table, seat)):
        merits[action] = merit(action)
        yield
    return max(merits, key=merits.__getitem__)
