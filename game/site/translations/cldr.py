"""Takes each language's way with figures and lists from Babel's CLDR data, which is too large to ship."""

import json

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from game import i18n

# Plain "en" puts a comma before a list's "and".
_LOCALES = {"en": "en_GB"}
# Spanish-speaking countries disagree on what "12.000" means. All read "12 000", and "2500", alike.
_EXCEPTIONS = {"es": {"thousands_mark": "\u00a0", "grouped_from": 10_000}}


def formats(language: str) -> i18n.Formats:
    locale = Locale.parse(_LOCALES.get(language, language))
    percent, lists = locale.percent_formats[None], locale.list_patterns["standard"]
    return i18n.Formats(
        decimal_mark=get_decimal_symbol(locale),
        thousands_mark=get_group_symbol(locale),
        grouped_from=1000,
        percent=percent.prefix[0] + "{}" + percent.suffix[0],
        list_middle=lists["middle"],
        list_end=lists["end"],
    )


def formats_json() -> str:
    """The text of the file that `game.i18n` reads them from."""
    each = {code: formats(code)._asdict() | _EXCEPTIONS.get(code, {}) for code in i18n.LANGUAGES}
    return json.dumps(each, indent=2) + "\n"
