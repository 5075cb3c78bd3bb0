"""What this device remembers of lessons and scenarios: the best stars, and which lessons were offered."""

import json

from game.ui.runtime.storage import Storage, read_counts

_KEY = "learning"


class Achievements:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def stars(self, game: str, name: str) -> int:
        """The best stars earned in that scenario. A finished lesson has one."""
        return self._all().get(f"{game}/{name}", 0)

    def note_stars(self, game: str, name: str, stars: int) -> None:
        self._raise(f"{game}/{name}", stars)

    def was_offered(self, game: str) -> bool:
        return game in self._all()

    def note_offer(self, game: str) -> None:
        self._raise(game, 1)

    def _raise(self, key: str, figure: int) -> None:
        if figure > (known := self._all()).get(key, 0):
            self._storage.store(_KEY, json.dumps({**known, key: figure}))

    def _all(self) -> dict[str, int]:
        return read_counts(self._storage.load(_KEY))
