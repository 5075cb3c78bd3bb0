"""A phrase as data, to be worded when it is shown: `{"id": "round {number}", "figures": {"number": 2}}`."""

import gettext
import re
from collections.abc import Callable
from typing import Any

from game.i18n import _, speaking

Message = dict[str, Any]


class _Traced(str):
    """English that remembers the message from which it was made."""

    message: Message

    def format(self, *unnamed: object, **figures: object) -> str:
        filled = _Traced(super().format(*unnamed, **figures))
        filled.message = message(self, {name: n if type(n) is int else str(n) for name, n in figures.items()})
        return filled


class _Tracer(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        return _Traced(message)


def message(message_id: str, figures: dict[str, Any] | None = None) -> Message:
    return {"id": str(message_id), "figures": figures or {}}


def message_of(phrase: Callable[[], str]) -> Message:
    """What `phrase` words with `_(...).format(...)`. Text made in any other way is its own id."""
    with speaking("en", _Tracer()):
        english = phrase()
        traced = getattr(english, "message", None)
        return traced if traced and worded(traced) == english else message(english)


def worded(stored: object) -> str:
    """A `Message` in the language of the moment, or a person's own text as it is; empty if it is neither."""
    match stored:
        case {"id": str(message_id), "figures": dict(figures)} if message_id:
            # Not `format`, which would obey whatever a scenario's title or a damaged save has in braces.
            return re.sub(r"\{(\w+)\}", lambda name: str(figures.get(name[1], name[0])), _(message_id))
    return stored if isinstance(stored, str) else ""
