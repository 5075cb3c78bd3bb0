"""The released editions. Their records must replay for ever, so a change is a new edition: see `FIRST`."""

import json
from typing import Any

from game.market.content.components import Card, Content, Space
from game.resources import resource


def _data(name: str) -> Any:
    return json.loads(resource("assets", "market", name).read_bytes())


# Leave it as it is. Add `SECOND = replace(FIRST, fine=4_000)` below, and chain it in `definition.py`.
FIRST = Content(
    board=tuple(Space(**space) for space in _data("board.json")),
    cards={card["id"]: Card(**card) for card in _data("chance.json")},
    starting_money=15_000,
    starting_allowances=10,
    starting_pollution=10,
    epa_stock=20,
    epa_price=2_500,
    fine=3_000,
    price_step=100,
    scrubbers_pollution=2,
    cheap_cuts=(300, 400, 500, 600, 800, 1_000, 1_200, 1_400, 1_700, 2_000),
    dear_cuts=(2_000, 2_200, 2_400, 2_600, 2_800, 3_000, 3_200, 3_400, 3_600, 3_800),
    grants={2: 6_000, 3: 6_000, 4: 7_500, 5: 8_200, 6: 9_300},
)
