"""An action and its notation: `0 buy 2`, `table time`."""

from typing import NamedTuple

from game.core.errors import IllegalAction
from game.i18n import _

TABLE = -1
"""Stands for no seat: an onlooker, or all the players together, as when they call time."""

_LONGEST_NUMBER = 12


class Action(NamedTuple):
    seat: int
    verb: str
    args: tuple[int | str, ...] = ()

    def __str__(self) -> str:
        return " ".join(["table" if self.seat == TABLE else str(self.seat), self.verb, *map(str, self.args)])

    @classmethod
    def parse(cls, text: str) -> "Action":
        words = [_number_or_word(word) for word in text.lower().split()]
        if len(words) < 2 or not (words[0] == "table" or isinstance(words[0], int)):
            raise IllegalAction(_("An action is a seat number or “table”, then its words, as in “0 roll”."))
        seat = words[0] if isinstance(words[0], int) else TABLE
        return cls(seat, str(words[1]), tuple(words[2:]))


def _number_or_word(word: str) -> int | str:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER else word
