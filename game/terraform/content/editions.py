"""The released editions. Their records must replay for ever, so a change to a figure is a new edition."""

from game.terraform.content.components import Allowance, Content
from game.terraform.content.vocabulary import BLOCKED

_ROUTES = (
    ("b4", "e6", "f2", "c3", "a6", "a1"),
    ("d6", "f3", "b2", "c5", "f7", "a7"),
    ("f4", "c2", "b6", "e5", "g2", "g7"),
    ("d2", "b5", "f6", "e3", "b1", "g1"),
)

FIRST = Content(
    cards_of_a_terrain=20,
    cards_of_a_colour=4,
    boost_cards=5,
    wheel={
        "green": {"forest": 1, "mountain": 0, "desert": BLOCKED, "lake": -1},
        "red": {"forest": -1, "mountain": 1, "desert": 0, "lake": BLOCKED},
        "yellow": {"forest": BLOCKED, "mountain": -1, "desert": 1, "lake": 0},
        "blue": {"forest": 0, "mountain": BLOCKED, "desert": -1, "lake": 1},
    },
    pairs={
        "green": {"forest": 1, "mountain": -1, "desert": BLOCKED, "lake": 1},
        "red": {"forest": -1, "mountain": 1, "desert": 1, "lake": BLOCKED},
        "yellow": {"forest": BLOCKED, "mountain": 1, "desert": 1, "lake": -1},
        "blue": {"forest": 1, "mountain": BLOCKED, "desert": -1, "lake": 1},
    },
    allowances=(
        Allowance(moves=2, plays=1, hand_size=4),
        Allowance(moves=2, plays=2, hand_size=4),
        Allowance(moves=3, plays=2, hand_size=4),
        Allowance(moves=3, plays=3, hand_size=5),
        *[Allowance(moves=4, plays=3, hand_size=5)] * 3,
    ),
    routes={2: _ROUTES[::2], 3: _ROUTES[:3], 4: _ROUTES},
)
