"""Times the bots and the walk finder, and counts what it misses: `python -m tests.terraform.study`."""

from math import inf
from statistics import fmean
from time import process_time

from game.terraform.rules.walks import WalkSearch, walks
from tests.terraform.tables import new_game

GAMES = 10


def timed(work, *args):
    began = process_time()
    return work(*args), 1000 * (process_time() - began)


def shortfalls(table):
    """For each space that the walker can enter: `missed`, `worse` or `best`, beside an exhaustive search."""
    search, best = WalkSearch(table, table.turn, exact=inf), {}
    for footing in search.came_from:
        best[footing[0]] = max(best.get(footing[0], (0, False)), (footing[3], footing in search.stops))
    found, reached = walks(table, table.turn), table.beings[table.turn].reached
    for space, merit in best.items():
        if walk := found.get(space):
            yield "best" if (reached + len(walk.destinations), walk.then != "steps_on") == merit else "worse"
        else:
            yield "missed"


def study(level, pairs):
    decisions, forecasts, verdicts = [], [], []
    for seed in range(GAMES):
        match = new_game(4, seed, [level] * 4, pairs=pairs)
        while not match.outcome():
            table = match.view()
            action, took = timed(match.bot_action)
            decisions.append(took)
            if len(match.steps) % 3 == 0:
                forecasts.append(sum(timed(walks, table, seat)[1] for seat in range(4)))
                verdicts += shortfalls(table) if table.walk_so_far else ()
            match.play(action)
    print(
        f"{level}, pairs={pairs}: a decision {fmean(decisions):.1f} ms, at worst {max(decisions):.1f};",
        f"four forecasts {fmean(forecasts):.1f} ms, at worst {max(forecasts):.1f};",
        f"of {len(verdicts)} spaces {verdicts.count('missed')} missed, {verdicts.count('worse')} worse",
    )


if __name__ == "__main__":
    for level, pairs in (("easy", False), ("normal", False), ("hard", False), ("normal", True)):
        study(level, pairs)
