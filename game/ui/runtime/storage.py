"""What a device keeps between visits, and the way to read back the JSON in it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from game.core.formats.json_text import stored_object


class Storage:
    """Texts by key, in memory alone. A device's storage overrides this to reach its disk."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        """True while something could not be written. It is held in memory, and tried again later."""
        return False

    @property
    def writing(self) -> bool:
        """True while something is on its way to the disk."""
        return False

    def stored_keys(self) -> list[str]:
        return list(self._texts)

    def load(self, key: str) -> str | None:
        return self._texts.get(key)

    def store(self, key: str, text: str, replacing: tuple[str, str] | None = None) -> None:
        """`replacing` is a key and its text. It is removed once this is safe, unless its text has changed."""
        self._texts[key] = text
        if replacing and self.load(replacing[0]) == replacing[1]:
            self.remove(replacing[0])

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)


def read_fields(
    text: str | None, defaults: Mapping[str, Any], **checks: Callable[[Any], object]
) -> dict[str, Any]:
    """Each field as it was stored, or else its default, so that damage to one field loses no other.

    A stored value must pass its field's check or, if the field has none, be of its default's type.
    """
    stored, fields = stored_object(text), dict(defaults)
    for name in fields.keys() & stored.keys():
        if checks[name](stored[name]) if name in checks else type(stored[name]) is type(fields[name]):
            fields[name] = stored[name]
    return fields


def read_counts(text: str | None) -> Counter[str]:
    """The whole numbers of a stored object, by key."""
    return Counter({str(key): count for key, count in stored_object(text).items() if type(count) is int})
