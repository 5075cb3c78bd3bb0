"""Makes the translations ready for the browser."""

import json

from game import i18n
from game.site.archive import Files
from game.site.pages.loader_words import sentences


def compiled(files: Files) -> Files:
    """The same files, with JSON in place of each `.po`."""
    ready = dict(files)
    for name in files:
        if name.endswith(".po"):
            entries = i18n.read_po(ready.pop(name).decode().replace("\r\n", "\n"))
            ready[name.removesuffix(".po") + ".json"] = _compact(entries).encode()
    return ready


def for_the_page() -> str:
    """For each language, the page's sentences by their names, as JSON that can stand in a script."""
    translations = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            translations[language] = sentences()
    return _compact(translations).replace("<", "\\u003c")


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
