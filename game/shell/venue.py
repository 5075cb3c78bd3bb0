"""What the place of play offers, and what it adds to the screens."""

from game import catalog
from game.core.formats.record import Record
from game.ui.layout import Widget


class Venue:
    """An ordinary device, which offers everything and adds nothing. A kiosk has a venue of its own."""

    def offers(self, name: str) -> bool:
        """`name` is a game's, or a scenario's as `game/name`."""
        return True

    def games(self) -> list[str]:
        return list(filter(self.offers, catalog.GAMES)) or list(catalog.GAMES)

    def scenarios(self, game: str) -> dict[str, Record]:
        """The game's scenarios that are on offer, its lesson among them."""
        return {name: each for name, each in catalog.scenarios(game).items() if self.offers(f"{game}/{name}")}

    def count(self, game: str, scenario: str | None, *, finished: bool) -> None:
        """Hears that a game has been started or finished. A whole game has no `scenario`."""

    def tools(self, *, in_a_guide: bool) -> Widget | None:
        """Controls that are always at hand: a bar of their own, or a few buttons for a guide's strip."""
        return None

    def language_choice(self) -> Widget | None:
        """A choice of language for a scenario's brief, which covers the tools."""
        return None

    def take_home_code(self) -> Widget | None:
        """A QR code of what is being played."""
        return None
