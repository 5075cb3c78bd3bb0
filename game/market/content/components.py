"""The figures, the board and the Chance deck."""

import json
from typing import Any, NamedTuple

from game.resources import resource

STARTING_MONEY = 15_000
STARTING_ALLOWANCES = 10
STARTING_POLLUTION = 10
EPA_STOCK = 20
EPA_PRICE = 2_500
FINE = 3_000
PRICE_STEP = 100
CONSERVANCY_FACES = (1, 2, 3)


class Space(NamedTuple):
    kind: str
    """start, pollution, chance, market, move, turnaround or finish."""
    amount: int = 0
    cause: str = ""


class Card(NamedTuple):
    id: str
    icon: str
    title: str
    story: str
    money: int = 0
    allowances: int = 0
    pollution: int = 0


def _data(name: str) -> Any:
    return json.loads(resource("assets", "market", name).read_bytes())


BOARD = tuple(Space(**space) for space in _data("board.json"))
CARDS = {card["id"]: Card(**card) for card in _data("chance.json")}
TURNAROUND = next(index for index, space in enumerate(BOARD) if space.kind == "turnaround")
FINISH = len(BOARD) - 1
