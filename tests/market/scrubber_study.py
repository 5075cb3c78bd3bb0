"""Measures the Scrubbers variant: `python -m tests.market.scrubber_study [GAMES] [LEVEL]`.

Each seed is played twice: with trading, and as under a fixed limit, where `hard` bots (which make no cut
before they must) pass at every market.
"""

import sys
from statistics import fmean

from tqdm import tqdm

from game import catalog
from game.cli.summary import mean_margin
from game.core.actions import Action
from game.core.formats.record import Record
from game.market.review.history import history

FIRST_SEED = 2_000_000  # apart from the seeds that the figures were tuned on
PLANTS = ("cheap", "dear")


def final_match(players, seed, level, *, trading=True):
    options = catalog.load("market").rules.unattended({"scrubbers": True})
    match = catalog.open_record(Record("market", players, seed, options=options, seats=(level,) * players))
    while not match.outcome():
        at_market = not trading and match.view().phase == "market"
        match.play(Action(match.actors()[0], "pass") if at_market else match.bot_action())
    return match


def uncovered(table):
    return sum(max(0, -firm.spare) for firm in table.firms)


def win_shares(table):
    best = max(table.score(firm) for firm in table.firms)
    winners = [table.score(firm) == best for firm in table.firms]
    return [won / sum(winners) for won in winners]


def by_plant(table, values):
    return {
        plant: fmean(value for firm, value in zip(table.firms, values, strict=True) if firm.plant == plant)
        for plant in PLANTS
    }


def measure(players, seed, level):
    """One seed's figures. Those named for a plant are the mean over the firms that were dealt it."""
    matches = final_match(players, seed, level), final_match(players, seed, "hard", trading=False)
    traded, fixed = (match.view() for match in matches)
    cost, fixed_cost = (history(match).cost_of_covering for match in matches)
    columns = {
        "wins %": [100 * share for share in win_shares(traded)],
        "sold": [
            sum(trade.amount * ((trade.seller == seat) - (trade.buyer == seat)) for trade in traded.trades)
            for seat in range(players)
        ],
        "gain $": [
            traded.score(one) - fixed.score(other)
            for one, other in zip(traded.firms, fixed.firms, strict=True)
        ],
    }
    figures = {
        f"{plant} {name}": value
        for name, values in columns.items()
        for plant, value in by_plant(traded, values).items()
    }
    figures |= {
        "cost $": cost,
        "fixed cost $": fixed_cost,
        "saved $": fixed_cost - cost,
        "uncovered": uncovered(traded),
        "fixed uncovered": uncovered(fixed),
    }
    return figures | {f"seat {seat} wins %": share for seat, share in enumerate(columns["wins %"])}


def study(players, games, level="normal"):
    """Each figure's mean, and the half-width of its 95% confidence interval."""
    seeds = tqdm(range(FIRST_SEED, FIRST_SEED + games), disable=None, leave=False)
    rows = [measure(players, seed, level) for seed in seeds]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return {name: (fmean(values), mean_margin(values)) for name, values in columns.items()}


def main(games="1000", level="normal"):
    for players in catalog.GAMES["market"].players:
        print(f"{players} firms")
        for name, (mean, margin) in study(players, int(games), level).items():
            print(f"  {name:<16}{mean:>9,.1f} ± {margin:,.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
