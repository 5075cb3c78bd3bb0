"""How large a record may be. Each limit is far above any real game, and is checked before a replay."""

from game.core.errors import BadRecord
from game.i18n import _

LARGEST_RECORD = 2**20
"""The most bytes of a file, of pasted text, and of what a link unpacks to."""
DEEPEST = 16
"""The most lists and objects inside each other, counting the record itself."""
MOST_ACTIONS = 30_000
"""The most actions by seats. One more may call time, so that a game can always end."""
MOST_DICE = 10_000
MOST_VALUES = 2_000
"""The most values in `options`, and in `position`."""
LONGEST_TEXT = 1_000
"""The most characters of an action, and of a key or word in `options` and `position`."""


def too_large() -> BadRecord:
    message = _("This is not a record: it is larger than {size} MB.")
    return BadRecord(message.format(size=LARGEST_RECORD // 2**20))


def too_many_values() -> BadRecord:
    message = _("The record's options or position have more than {most} values, which is the limit.")
    return BadRecord(message.format(most=MOST_VALUES))


def too_deep() -> BadRecord:
    message = _("This is not a record: its lists and objects are nested more than {most} deep.")
    return BadRecord(message.format(most=DEEPEST))
