"""A bot's steps, and its choices of colour."""

from game.core.actions import Action
from game.core.luck import Stream
from game.core.thinking import Thinking
from game.terraform.bots.difficulty import Temper
from game.terraform.bots.valuation import Outlook, forecast, hand_worth
from game.terraform.content.vocabulary import HOME
from game.terraform.rules import legality
from game.terraform.rules.card_effects import after
from game.terraform.rules.state import Table, effect
from game.terraform.rules.stepping import Footing
from game.terraform.rules.walks import Survey

_HELD_CARD = 0.5
_LOST_WALK = 4
_IN_THE_WAY = 1.5


def step(table: Table, seat: int, temper: Temper, stream: Stream) -> Thinking[Action]:
    """The first step of the whole walk that leaves least to do."""
    survey = Survey(table, seat, exact=4 * temper.positions, at_once=False)
    yield from survey.search()
    yield
    outlook, being = Outlook(table, seat, temper.foresight), table.beings[seat]
    wanted = {rival.destination for rival in table.beings if rival is not being and temper.shrewd}

    def cost(footing: Footing) -> float:
        space, moves, _acted, reached = footing
        left = outlook.cost(space, reached)
        if reached == survey.ground.halt:
            return left - (moves if reached < HOME else 0)
        # No card can go under a being, so the space that it ends on is sure to act next round.
        next_start = (effect(table, being.colour, space) or 0) if temper.foresight else 0
        return left - next_start - _IN_THE_WAY * (space in wanted)

    # Ties go by chance, so that a being that is shut out does not pace to and fro for ever.
    costs = {footing: cost(footing) for footing in survey.stops}
    least = min(costs.values())
    walks = [survey.walk_to(footing) for footing, each in costs.items() if each == least]
    fewest = min(len(walk.strides) for walk in walks)
    walk = stream.choice([walk for walk in walks if len(walk.strides) == fewest])
    return Action(seat, "step", (walk.strides[0].space,))


def colour(table: Table, seat: int, temper: Temper, stream: Stream) -> Thinking[Action]:
    """The colour that suits its hand and, at destination 5, the way home."""

    def merit(action: Action) -> float:
        held = _HELD_CARD * hand_worth(table, seat, str(action.args[0]))
        if not table.journey:
            return held
        then = after(table, action)
        left = forecast(then, seat, temper.foresight).cost
        return held - left - _LOST_WALK * (then.beings[seat].stunned and left > 0)

    merits = {}
    for action in stream.shuffled(legality.legal(table, seat)):
        merits[action] = merit(action)
        yield
    return max(merits, key=merits.__getitem__)
