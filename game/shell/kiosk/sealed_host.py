"""The host as a visitor's game sees it: it forgets on demand, and has no way out."""

from typing import Any

from game.ui.runtime.host import Host


class VisitStorage:
    """Nothing of a visit reaches the disk, so a power cut forgets it too."""

    failing = writing = False

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def stored_keys(self) -> list[str]:
        return list(self.texts)

    def load(self, key: str) -> str | None:
        return self.texts.get(key)

    def store(self, key: str, text: str, replacing: tuple[str, str] | None = None) -> None:
        self.texts[key] = text
        if replacing:
            self.remove(replacing[0])

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)


class SealedHost:
    install = choose_file = print_screen = None
    offline = ""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.storage = VisitStorage()
        self.is_hushed = False
        """Bots are playing to an empty room."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._host, name)

    def set_address(self, link: str) -> None:
        """A reload must find the kiosk's own address."""

    def announce(self, sentence: str) -> None:
        if not self.is_hushed:
            self._host.announce(sentence)

    def play(self, name: str, samples: bytes) -> None:
        if not self.is_hushed:
            self._host.play(name, samples)
