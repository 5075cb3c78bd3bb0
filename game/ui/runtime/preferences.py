"""What a person has chosen in Settings."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from game.core.formats.json_text import stored_object
from game.i18n import LANGUAGES

CHOICES: dict[str, tuple[Any, ...]] = {
    "text_scale": (1, 1.25, 1.5, 2),
    "contrast": ("system", "normal", "high"),
    "sound": (False, True),
    "motion": ("system", "full", "reduced"),
    "pace": (0.6, 1, 2.5),
    "clock": (True, False),
    "language": ("system", *LANGUAGES),
}


@dataclass
class Preferences:
    text_scale: float = 1
    sound: bool = False
    motion: str = "system"
    pace: float = 1
    contrast: str = "system"
    clock: bool = True
    language: str = "system"

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, source: str | None) -> "Preferences":
        """Keeps each value that is still on offer; the others get their defaults."""
        stored = stored_object(source)
        return cls(**{key: stored[key] for key, choices in CHOICES.items() if stored.get(key) in choices})
