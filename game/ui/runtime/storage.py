"""What a device keeps between visits, and the way to read back the JSON in it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from game.core.formats.json_text import stored_object


class Storage(Protocol):
    """Texts by key. What cannot be written is held in memory, and tried again later."""

    @property
    def failing(self) -> bool:
        """Something is held only in memory."""

    @property
    def writing(self) -> bool:
        """Something is on its way to the disk."""

    def stored_keys(self) -> list[str]: ...

    def load(self, key: str) -> str | None: ...

    def store(self, key: str, text: str, replacing: tuple[str, str] | None = None) -> None:
        """`replacing` is a key and its text. It is removed once this is safe, unless its text has changed."""

    def remove(self, key: str) -> None: ...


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
