"""What the beings, colours, cards and rewards are called."""

from game.core.options import Options
from game.i18n import N_, _, ngettext
from game.terraform.content.components import Content
from game.terraform.content.vocabulary import all_shapes

_SHAPES = {"circle": N_("Circle"), "moon": N_("Moon"), "diamond": N_("Diamond"), "triangle": N_("Triangle")}
_WORDS = {
    "green": N_("green"),
    "red": N_("red"),
    "yellow": N_("yellow"),
    "blue": N_("blue"),
    "forest": N_("forest"),
    "mountain": N_("mountain"),
    "desert": N_("desert"),
    "lake": N_("lake"),
}
_CARDS = {
    "green": N_("Turn green"),
    "red": N_("Turn red"),
    "yellow": N_("Turn yellow"),
    "blue": N_("Turn blue"),
    "forest": N_("Forest"),
    "mountain": N_("Mountain"),
    "desert": N_("Desert"),
    "lake": N_("Lake"),
    "boost": N_("Boost"),
}
_REWARDS = {
    "move": N_("{moves} moves a round"),
    "plays": N_("Play {plays} cards a round"),
    "hand": N_("Play {plays} cards a round, and hold {hand_size}"),
    "colour": N_("Choose any colour"),
    "win": N_("Win the race"),
}


def seat_name(seat: int, options: Options) -> str:
    return _(_SHAPES[all_shapes(options.get("shapes", ()))[seat]])


def word(colour_or_terrain: str) -> str:
    """The name as it stands inside a sentence."""
    return _(_WORDS[colour_or_terrain])


def card(name: str) -> str:
    return _(_CARDS[name])


def reward(content: Content, destination: int) -> str:
    return _(_REWARDS[content.reward(destination)]).format(**content.allowances[destination]._asdict())


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)
