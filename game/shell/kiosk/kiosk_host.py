"""The host as a visitor's game sees it: it keeps nothing, and has no way out."""

from game.ui.runtime.host import Host
from game.ui.scene import Scene


class VisitStorage:
    """Nothing of a visit reaches the disk, so a power cut forgets it too."""

    failing = writing = False

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def stored_keys(self) -> list[str]:
        return list(self._texts)

    def load(self, key: str) -> str | None:
        return self._texts.get(key)

    def store(self, key: str, text: str, replacing: tuple[str, str] | None = None) -> None:
        self._texts[key] = text
        if replacing:
            self.remove(replacing[0])

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)


class KioskHost(Host):
    """Allows no capability, and passes on to the device's host only the services that are named here."""

    def __init__(self, device: Host) -> None:
        self._host, self.edits_text = device, device.edits_text
        self.storage = VisitStorage()
        self.is_hushed = False
        """True while bots play to an empty room."""

    def milliseconds(self) -> float:
        return self._host.milliseconds()

    def prefers_reduced_motion(self) -> bool:
        return self._host.prefers_reduced_motion()

    def prefers_high_contrast(self) -> bool:
        return self._host.prefers_high_contrast()

    def mirror(self, screen: str, scene: Scene, focus: str) -> None:
        self._host.mirror(screen, scene, focus)

    def forget_announcements(self) -> None:
        self._host.forget_announcements()

    def announce(self, sentence: str) -> None:
        if not self.is_hushed:
            self._host.announce(sentence)

    def play(self, name: str, samples: bytes) -> None:
        if not self.is_hushed:
            self._host.play(name, samples)
