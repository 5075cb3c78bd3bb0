"""What every game's table screen is built on. `screen.py` tells how the parts fit."""

from game.ui.table.kit import TableKit
from game.ui.table.screen import TableScreen
from game.ui.table.sitting import MoveSource, Sitting

__all__ = ["MoveSource", "Sitting", "TableKit", "TableScreen"]
