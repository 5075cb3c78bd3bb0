"""The base of each game's `Content`: the cards, boards and figures of one edition."""

from types import MappingProxyType
from typing import Any, Self


class EditionContent:
    """For a dataclass with `frozen=True, eq=False`. All in it is read-only, so copies of a state share it."""

    def __post_init__(self) -> None:
        vars(self).update(_read_only(vars(self)))

    def __deepcopy__(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__


def _read_only(value: Any) -> Any:
    if isinstance(value, dict | MappingProxyType):
        return MappingProxyType({key: _read_only(each) for key, each in value.items()})
    return tuple(map(_read_only, value)) if isinstance(value, list) else value
