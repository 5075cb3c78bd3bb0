"""Pictures for the automatic stages, the endings and the help. They are recipes, as the cards' are."""

from game.drawdown.content import deck_reader
from game.drawdown.table.art.card_faces import ROUND
from game.drawdown.table.art.card_pictures import picture_of
from game.drawdown.table.art.picture_recipes import read_recipes
from game.ui.layout import Widget
from game.ui.pictures import Picture
from game.ui.widgets import filling

RECIPES = read_recipes(deck_reader.data("stages.json"))


def picture(name: str, w: float, h: float) -> Picture:
    return picture_of(RECIPES[name], round(w), round(h), ROUND)


def vignette(name: str, height: float = 0) -> Widget:
    return filling(lambda w, h: picture(name, w, h), height)
