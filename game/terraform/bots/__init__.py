"""Terraform's bots. They see their own seat's view alone, and take all their chance from the stream."""

from game.core import random_bot
from game.core.actions import Action
from game.core.luck import Stream
from game.core.rules import Company
from game.core.thinking import Thinking
from game.terraform.bots import step_and_colour
from game.terraform.bots.card_choice import CardChooser
from game.terraform.bots.difficulty import DIFFICULTIES
from game.terraform.rules import legality
from game.terraform.rules.state import Table


def choose(table: Table, seat: int, level: str, company: Company, stream: Stream) -> Thinking[Action | None]:
    if level == "random":
        return random_bot.pick(legality.legal(table, seat), stream)
    difficulty, due = DIFFICULTIES[level], legality.verb_due(table)
    if due == "play":
        return (yield from CardChooser(table, seat, difficulty, stream).choose())
    if due == "colour":
        return (yield from step_and_colour.colour(table, seat, difficulty, stream))
    return (yield from step_and_colour.step(table, seat, difficulty, stream))
