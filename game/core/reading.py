"""Reads whatever a person brings: a record or a link, in a file or pasted, as mail and editors leave it."""

import re

from game.core.errors import BadRecord
from game.core.formats import json_text, limits, link
from game.core.formats.record import Record
from game.i18n import _

_SPACES = "\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_UNSEEN = "\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_GLANCE = 4_096
"""How much of a text tells what kind of thing it is."""
RECORD_START = re.compile(r'\{[\s>=]*["“]')
_WEB_PAGE = re.compile(r"(?i)<(?:!doctype\s+html|html|head|body|meta|script|title|div|h1)\b")
_OTHER_FILE = re.compile(r"\A(?:%PDF|\{\\rtf|<\?xml|<svg)|[\x00-\x08\x0e-\x19]")
_ADDRESS = re.compile(r"(?i)https?://|www\.|\A\s*#")
_ACTIONS_START = re.compile(r'(?i)"\s*actions\s*"\s*:\s*\[')
_KEY_AFTER_ACTIONS = re.compile(r'\]\s*,\s*"\w*(?:"\s*:|"?\s*\Z)')
_WHOLE_ACTION = re.compile(
    rf'\s*("(?:[^"\\\ufffd]|\\[tnr]|\\u[0-9a-fA-F]{{4}}){{0,{limits.LONGEST_TEXT}}}")\s*,?'
)


def read_record(source: str | bytes) -> Record:
    """The record in a file or link, or BadRecord. `catalog.open_record` tells if the rules allow it."""
    text, damage = _json_in(source)
    if damage:
        raise BadRecord(damage)
    return _record(text)


def read_beginning(source: str | bytes) -> tuple[Record, str]:
    """The record with the actions that come before any damage, and a sentence that names the damage."""
    text, damage = _json_in(source)
    if not damage:
        try:
            return _record(text), ""
        except BadRecord as error:
            damage = str(error)
    try:
        return _record(_mended(text)), damage
    except BadRecord as error:
        raise BadRecord(damage) from error


def _record(text: str) -> Record:
    return Record.from_data(json_text.parsed(text))


def _json_in(source: str | bytes) -> tuple[str, str]:
    """The record's JSON, and what is wrong with the link that it came in."""
    text = _plain(json_text.decoded(source))
    if not text.strip():
        raise json_text.empty()
    start = RECORD_START.search(text)
    before = text[: start.start()] if start else text
    # A link inside a record is somebody's name, so only one that comes before it counts.
    if found := link.find(before):
        return found.json.decode(errors="replace"), found.damage
    if _WEB_PAGE.search(before[:_GLANCE]):
        raise BadRecord(_("This is a web page, not a record. Bring the game's own file, or its link."))
    if _OTHER_FILE.search(before[:_GLANCE]):
        raise BadRecord(_("This is not a record: it is another kind of file."))
    if text.lstrip().startswith("{") or re.match(r'\s*\[\s*[]["{0-9]', text):
        return _unmailed(text), ""
    if start:
        # The lines before it are kept, so that a message gives the line's true number.
        return _unmailed("\n" * before.count("\n") + text[start.start() :]), ""
    if _ADDRESS.search(text[:_GLANCE]):
        raise BadRecord(_("The link has no game in it. A game's link ends with “#” and a long code."))
    raise BadRecord(_("This is not a record, or a link to a game."))


def _plain(text: str) -> str:
    """The text with one kind of space and one kind of line break, and without unseen marks."""
    if not text.isascii():
        text = re.sub(f"[{_UNSEEN}]+", "", re.sub(f"[{_SPACES}]", " ", text))
        text = re.sub("[\x85\u2028\u2029]", "\n", text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _unmailed(text: str) -> str:
    """The text without quoted-printable's soft breaks, or a reply's quoting."""
    return re.sub(r"(?m)^ *>[ >]*", "", text.replace("=\n", ""))


def _mended(text: str) -> str:
    """The JSON with its list of actions ended at the first broken one."""
    opening = _ACTIONS_START.search(text)
    if not opening:
        return ""
    actions: list[str] = []
    end = opening.end()
    while len(actions) <= limits.MOST_ACTIONS + 1 and (action := _WHOLE_ACTION.match(text, end)):
        actions.append(action[1])
        end = action.end()
    # Keys after the actions must be whole too: without its options, say, it would be another game.
    more = _KEY_AFTER_ACTIONS.search(text, end)
    return text[: opening.end()] + ",".join(actions) + (text[more.start() :] if more else "]}")
