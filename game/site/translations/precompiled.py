"""The browser's `game/i18n/catalogue.py`. Reading a `.po` file would delay the page's start."""

from game.resources import resource


def compiled(language: str) -> bytes:
    return resource("assets", "translations", f"{language}.mo").read_bytes()
