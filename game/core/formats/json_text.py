"""A record's bytes as text, and its text as JSON, within limits that keep both quick."""

import json
import re
from itertools import accumulate
from typing import Any

from game.core import checks
from game.core.errors import BadRecord
from game.core.formats import limits
from game.i18n import _

# It matches an unfinished string too, or a search would start again at each quote inside one.
_STRING = re.compile(r'("[^"\\]*(?:\\[\s\S][^"\\]*)*"?)')
_DEPTHS = {"[": 1, "{": 1, ":": 0, "}": -1, "]": -1}
_MOST_MARKS = 10 * limits.MOST_VALUES
"""More brackets and colons than a record within the limits can have."""


def decoded(source: str | bytes) -> str:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with or without a BOM. Those that are not become U+FFFD."""
    if len(source) > limits.LARGEST_RECORD:
        raise limits.too_large()
    text = source if isinstance(source, str) else source.decode(json.detect_encoding(source), "replace")
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise empty()
    return text


def empty() -> BadRecord:
    return BadRecord(_("The record is empty."))


def parsed(text: str) -> object:
    """The JSON value that starts the text. Words may follow it, but no more JSON."""
    parts = _STRING.split(text)
    outside_strings = '"'.join(parts[::2])
    _check_structure(outside_strings)
    parts[::2] = re.sub("(?ai)true|false|null", lambda word: word[0].lower(), outside_strings).split('"')
    text = "".join(parts)
    # Not strict, because a mail program breaks lines inside strings too.
    decoder = json.JSONDecoder(object_pairs_hook=checks.tidy_keys, strict=False)
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        raise _broken(error) from error
    except BadRecord:
        raise
    except ValueError as error:
        raise BadRecord(_("The record has a number that is far too long.")) from error
    if "{" in text[end:] or "}" in text[end:]:
        raise BadRecord(_("More follows the end of the record. Bring one record at a time."))
    if "\ufffd" in text[:end]:
        raise BadRecord(_("Some letters in the record cannot be read. Save it as UTF-8."))
    return value


def _check_structure(outside_strings: str) -> None:
    """Refuses deep or huge JSON before the parser can use up the browser's small stack."""
    marks = re.sub(r"[^][{}:]+", "", outside_strings)
    if max(accumulate(_DEPTHS[mark] for mark in marks[:_MOST_MARKS]), default=0) > limits.DEEPEST:
        raise limits.too_deep()
    if len(marks) > _MOST_MARKS:
        raise limits.too_many_values()


def _broken(error: json.JSONDecodeError) -> BadRecord:
    rest = error.doc[error.pos :].rstrip()
    if rest.startswith(("“", "”", "„", "‘", "'")):
        message = _('The record has the wrong kind of quotation mark at line {line}, column {column}. Use ".')
    elif re.match(r",\s*[]}]", error.doc[error.doc.rfind(",", 0, error.pos + 1) :]):
        message = _("The record has a comma with nothing after it, near line {line}, column {column}.")
    elif "}" not in rest or (error.msg.startswith("Unterminated") and not rest.endswith("]}")):
        return BadRecord(_("The record is cut short: its end is missing."))
    else:
        message = _("The record is damaged: its JSON goes wrong at line {line}, column {column}.")
    return BadRecord(message.format(line=error.lineno, column=error.colno))


def stored_object(text: str | None) -> dict[str, Any]:
    """An object that we stored ourselves; empty if it is missing or damaged. The caller checks each value."""
    try:
        return dict(json.loads(text or "{}"))
    except (ValueError, TypeError, RecursionError):
        return {}
