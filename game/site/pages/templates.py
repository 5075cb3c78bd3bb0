"""Reads and fills in the templates in `web/pages/`."""

import html
import re
from collections.abc import Mapping

from game.resources import resource
from game.site.errors import BuildError


def read(name: str) -> str:
    return resource("web", "pages", f"{name}.tmpl").read_text(encoding="utf-8")


def fill(template: str, *, text: Mapping[str, str], markup: Mapping[str, str]) -> str:
    """Replace each `{{name}}`: text is escaped, markup goes in as it is."""
    values = {name: html.escape(value) for name, value in text.items()} | dict(markup)

    def value(match: re.Match[str]) -> str:
        if match[1] not in values:
            raise BuildError(
                f"A page asks for {match[0]}, which the build does not know.", "Correct the name."
            )
        return values[match[1]]

    return re.sub(r"\{\{([\w.]+)\}\}", value, template)
