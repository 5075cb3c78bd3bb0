"""All that the game needs from a browser or a desktop."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.ui.scene import Scene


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


class Host(Protocol):
    edits_text: bool
    """The host shows its own caret and selection in a field."""
    forgets_after_a_week: bool
    """The browser deletes what is stored after seven days of use without a visit."""

    def milliseconds(self) -> float: ...

    def prefers_reduced_motion(self) -> bool: ...

    def prefers_high_contrast(self) -> bool: ...

    def preferred_languages(self) -> Sequence[str]:
        """The device's, the best first, as tags like `es-MX`."""

    @property
    def storage(self) -> Storage: ...

    @property
    def site(self) -> str:
        """The address that a link to a game starts with; empty on a desktop."""

    @property
    def offline(self) -> str:
        """The offline copy is `preparing`, `ready` or `unavailable`; empty on a desktop."""

    @property
    def install(self) -> Callable[[], object] | None:
        """Installs the site as an app, while the browser offers to."""

    @property
    def choose_file(self) -> Callable[[], object] | None:
        """Opens a file picker, where there is one. The file goes to `App.open_file`."""

    @property
    def print_screen(self) -> Callable[[], object] | None:
        """Opens the print dialog for the screen's `printout`, where there is one."""

    def set_address(self, link: str) -> None:
        """For a kiosk, which has no trail: changes what `App.start` will be given after a reload."""

    def set_trail(self, trail: str) -> None:
        """Gives the browser's history an entry for each place. Going to one hands it to `App.visit`."""

    def set_kiosk(self, state: str, *, always: bool) -> None:
        """`attract`, `visit` or `curator`; empty outside a kiosk. With `always`, every address starts one."""

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """Puts text on the clipboard, and then tells whether it could."""

    def offer_file(self, name: str, text: str) -> str:
        """Gives the person a file, and says in a sentence where it went, if it can tell."""

    def open_notices(self) -> None:
        """Shows the licences of what is shipped."""

    def open_page(self, path: str) -> str:
        """Shows one of the site's printable pages, and says in a sentence where it is."""

    def mirror(self, screen: str, scene: Scene, focus: str) -> None: ...

    def announce(self, sentence: str) -> None: ...

    def forget_announcements(self) -> None:
        """Empties the live region, where a screen reader could read them again."""

    def play(self, name: str, samples: bytes) -> None: ...
