"""How often a class's Scrubbers game shows a saving: `python -m tests.market.class_study [CODES]`."""

import sys
import time
from dataclasses import replace
from statistics import median

from game import catalog
from game.core.formats.class_code import SEEDS, ClassCode
from game.core.luck import Stream
from game.market.review.debrief_costs import costs
from game.market.review.history import history
from game.shell.classroom import class_game
from game.shell.classroom.results.register import Register
from tests.desk.player import MemoryStorage
from tests.market.tables import played_by_bots


def fresh_codes(count):
    """As the teachers' page makes them."""
    register, stream = Register(MemoryStorage({})), Stream.named(0, "class study")
    wanted = ClassCode(list(catalog.GAMES).index("market"), 1, 0, 8, False, 0)
    return [register.fresh_code(wanted._replace(seed=stream.below(SEEDS))) for _ in range(count)]


def savings(codes, level):
    records = (replace(class_game.record_for(code, 1, 0), seats=(level,) * 3) for code in codes)
    return [costs(history(played_by_bots(record))).saving for record in records]


def main(count):
    began = time.process_time()
    codes = fresh_codes(count)
    print(f"A code takes {1000 * (time.process_time() - began) / count:.0f} ms.")
    for name, each in (
        ("Any", [code._replace(seed=seed) for seed, code in enumerate(codes)]),
        ("Chosen", codes),
    ):
        for level in ("easy", "normal"):
            found = savings(each, level)
            saved, lost = (sum(sign * saving > 0 for saving in found) / count for sign in (1, -1))
            print(f"| {name} | `{level}` | {saved:.1%} | {lost:.1%} | ${median(found):,.0f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
