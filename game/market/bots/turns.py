"""A bot's own turn: scrubbing, buying from the EPA, turning and rolling."""

from game.core.actions import Action
from game.market.bots.appraisal import Appraisal
from game.market.bots.difficulty import Difficulty
from game.market.rules.events import Bought
from game.market.rules.play import winners
from game.market.rules.state import Table

_MOST_WASTED = 2
"""The allowances beyond its needs that a bot will buy to end the game."""


def choose(table: Table, seat: int, difficulty: Difficulty) -> Action:
    firm = table.firms[seat]
    if difficulty.shrewd and _wins_by_emptying_the_bank(table, seat):
        return Action(seat, "buy", (table.bank,))
    appraisal = Appraisal(table, seat, difficulty)
    if not difficulty.shrewd and appraisal.cut_pays():
        return Action(seat, "scrub")
    if firm.spare < 0 and _time_to_cover(table, seat, difficulty):
        epa_price, fine = table.content.epa_price, table.content.fine
        amount = min(-firm.spare, table.bank, firm.money // epa_price)
        if appraisal.can_cut() and firm.scrub_prices[0] < (epa_price if amount else fine):
            return Action(seat, "scrub")
        if amount:
            return Action(seat, "buy", (amount,))
    # A firm that cannot cover walks on back, where the road may yet cut its pollution.
    return Action(seat, "turn" if firm.heading == "back" and firm.spare >= 0 else "roll")


def _time_to_cover(table: Table, seat: int, difficulty: Difficulty) -> bool:
    """True once the finish or the game's end is near. Until then, the road may cut the shortfall."""
    firm = table.firms[seat]
    near = table.content.finish - firm.space <= difficulty.covers_within or firm.heading == "back"
    if table.round == table.round_limit or (near and not (difficulty.shrewd and _bargains_ahead(table))):
        return True
    return table.bank <= sum(max(0, -other.spare) for other in table.firms if other.space >= firm.space)


def _bargains_ahead(table: Table) -> bool:
    """Whether finished firms hold spares, which go cheaply, and there is time to find a market."""
    rivals = sum(not firm.finished for firm in table.firms) - 1
    unhurried = not table.round_limit or table.round < table.round_limit - 1
    return unhurried and rivals <= 1 and sum(firm.spare for firm in table.firms if firm.finished) > rivals


def _wins_by_emptying_the_bank(table: Table, seat: int) -> bool:
    firm = table.firms[seat]
    if table.bank * table.content.epa_price > firm.money or table.bank + min(0, firm.spare) > _MOST_WASTED:
        return False
    after = table.copy()
    Bought(seat, table.bank).apply(after)
    return winners(after) == (seat,)
