"""What a class compares after Pollution Market."""

from game.core.actions import Action
from game.core.luck import FACES
from game.core.match import Match
from game.core.tally import Comparison, Course, Figure, Tally
from game.i18n import N_
from game.market.content.components import Content
from game.market.review import debrief_costs
from game.market.review.history import history
from game.market.rules import covering
from game.market.rules.state import State, Table

FEWEST_MARKETS = 4
LEAST_TO_SAVE = 7_000
"""With Scrubbers, what the best trading must take off the cost of a fixed limit."""


def _measure(match: Match[State, Table]) -> dict[str, float | None]:
    past = history(match)
    return {
        "rounds": past.now.round,
        "trades": len(past.last.trades),
        "price": past.average_price,
        "pollution": past.now.pollution,
        "allowances": past.now.allowances,
        "fines": past.fines,
        "scrubbing": past.scrubbing if past.last.scrubbers else None,
    }


def _is_worth_playing(match: Match[State, Table]) -> bool:
    """The dice decide whether a class has markets, and anything to gain at them.

    The game is played through with no trades and no bots, which is quick enough for a slow browser.
    """
    while match.actors():
        match.play(*_plain_move(match.view()))
    past = history(match)
    costs = debrief_costs.costs(past)
    trading_matters = not past.last.scrubbers or costs.fixed_limit - costs.best_trading >= LEAST_TO_SAVE
    return past.last.markets >= FEWEST_MARKETS and trading_matters


def _plain_move(table: Table) -> list[Action]:
    """The next move of a game without trades. Like pupils, firms cover themselves a roll from the finish."""
    if table.phase == "market":
        return [Action(seat, "pass") for seat in range(len(table.firms))]
    seat, firm = table.turn, table.firms[table.turn]
    if firm.spare < 0 and table.content.finish - firm.space <= FACES:
        if covering.affordable_cut(table, firm) is not None:
            return [Action(seat, "scrub")]
        if firm.money >= table.content.epa_price:
            return [Action(seat, "buy", (1,))]
    return [Action(seat, "roll")]


def tally(content: Content) -> Tally:
    return Tally(
        {
            "rounds": Figure(N_("Rounds"), 1, 40),
            "trades": Figure(N_("Trades"), 0, 50),
            "price": Figure(N_("Average price, to the nearest $100"), 0, 5_000, 100, "money"),
            "pollution": Figure(N_("Pollution"), 0, 90),
            "allowances": Figure(N_("Allowances"), 0, 90),
            "fines": Figure(N_("Fines"), 0, 30 * content.fine, content.fine, "money"),
            "scrubbing": Figure(N_("Spent on scrubbers, to the nearest $500"), 0, 40_000, 500, "money"),
        },
        _measure,
        (
            Comparison(
                N_("The price of an allowance"),
                ("price",),
                N_("Nobody set this price. Why is it not the same at every table?"),
                (N_("The EPA’s price"), content.epa_price),
            ),
            Comparison(N_("Trades made"), ("trades",), N_("What made your table trade, or stopped it?")),
            Comparison(
                N_("Pollution and allowances"),
                ("pollution", "allowances"),
                N_("Which tables stayed under their limit? Did trading change how much was polluted?"),
            ),
            Comparison(
                N_("Fines and clean-up"),
                ("fines", "scrubbing"),
                N_("Who paid least to deal with their pollution? Did the tables that traded more pay less?"),
            ),
        ),
        Course(
            N_("The latest price, round by round"),
            lambda match: [totals.price for totals in history(match).rounds],
            N_("When did allowances become dear or cheap, and what had just happened?"),
            "money",
        ),
        _is_worth_playing,
    )
