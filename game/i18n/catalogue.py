"""Compiles a language's `.po` file when it is first spoken.

For the browser the build compiles it, and puts `game/site/translations/precompiled.py` in this file's place.
"""

from pathlib import Path

from game.resources import resource


def path(language: str) -> Path:
    return resource("assets", "translations", f"{language}.po")


def compiled(language: str) -> bytes:
    """In gettext's `.mo` format, without the messages that are unfinished or fuzzy."""
    import polib  # English never needs it.

    return polib.pofile(path(language), encoding="utf-8").to_binary()
