"""Sour Berry's manifest, in two editions."""

from typing import TYPE_CHECKING

from game.manifest import Manifest

from .rules import BerryRules, Content, State, Table, choose, seat_name, tell

if TYPE_CHECKING:
    from game.ui.table import TableKit


def _table() -> "TableKit":
    from .table import KIT

    return KIT


def _edition(content: Content, earlier: Manifest[State, Table] | None = None) -> Manifest[State, Table]:
    return Manifest(BerryRules(content), choose, tell, seat_name, earlier=earlier, table=_table)


_FIRST = _edition(Content(berries=12, suspects=6))
GAME = _edition(Content(berries=15, suspects=6), earlier=_FIRST)
