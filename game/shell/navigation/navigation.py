"""The places that a screen may send a person to. `router.py` does the going."""

from typing import Protocol

from game.core.formats.record import Record
from game.core.thinking import Thinking
from game.shell.saves.store import Save


class Navigation(Protocol):
    """Wherever there is a `link`, it is the address to show meanwhile, from its `?` or `#` on."""

    def home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def learn(self, game: str) -> None:
        """To the game's lesson and scenarios; or to a class's game, if one waits for its lesson to end."""

    def sheet(self, name: str) -> None:
        """Opens one of those in sheets/by_name.py."""

    def classroom(self, link: str) -> None: ...

    def scenario(self, game: str, name: str, link: str = "") -> object: ...

    def new_game(self, record: Record, link: str = "") -> object: ...

    def class_game(self, record: Record, link: str, *, lesson_first: bool) -> None: ...

    def play_on(self, record: Record) -> None:
        """To a new game from the record's last position, which is saved at once."""

    def resume(self, save: Save, link: str = "") -> None: ...

    def replay(self, record: Record, save_key: str = "") -> None:
        """To the replay viewer, which leads back to the screen on show."""

    def imported_game(self, source: str | bytes, link: str = "") -> Thinking[None]:
        """To the game in a record or a shared link, as a person brought it; raises BadRecord."""
