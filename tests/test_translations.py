"""The catalogues, plurals and figures. `tests/shell/test_languages.py` has what a player sees of them."""

import json
from functools import cache

import pygame
import pytest
from babel.messages.pofile import PoFileError

from game import i18n
from game.drawdown.content.editions import FIRST
from game.drawdown.words import card_text, names
from game.market.words.currency import money, signed_money
from game.resources import resource
from game.site import translate
from game.site.runtime import game_files
from game.site.translations import for_browser
from game.site.translations.extraction import Message, in_code, messages

TRANSLATED = pytest.mark.parametrize("language", [code for code in i18n.LANGUAGES if code != "en"])
FONTS = pytest.mark.parametrize(
    "font", sorted(resource("assets", "fonts").glob("*.ttf")), ids=lambda path: path.stem
)
CURE = "Run `python -m game.site.translate {}`; see docs/developers/languages.md."


@cache
def wanted():
    return translate.wanted(messages())


@cache
def catalogue(language):
    return translate.read(i18n.catalogue_path(language))


@TRANSLATED
def test_every_message_is_translated_with_its_placeholders_and_marks(language):
    known, plurals = translate.known(catalogue(language)), catalogue(language).num_plurals
    faults = {key: translate.fault(each, known.get(key, []), plurals) for key, each in wanted().items()}
    assert {key: fault for key, fault in faults.items() if fault} == {}, CURE.format(language)


@TRANSLATED
def test_no_message_is_stale(language):
    assert translate.known(catalogue(language)).keys() - wanted().keys() == set(), CURE.format(language)


@TRANSLATED
def test_the_game_reads_a_catalogue_as_babel_does(language):
    entries = i18n.read_po(i18n.catalogue_path(language).read_text(encoding="utf-8"))
    ours = {key.replace("\x04", "|"): forms for key, forms in entries.items() if key}
    assert ours == {key: forms for key, forms in translate.known(catalogue(language)).items() if all(forms)}


def test_the_game_reads_wrapped_lines_and_leaves_out_what_is_unfinished():
    source = (
        'msgid ""\n"Say "\n"\\"hi\\""\nmsgstr "Di "\n"\\"hola\\""\n\n'
        '#, fuzzy\nmsgid "a"\nmsgstr "b"\n\nmsgid "c"\nmsgstr ""\n\n#~ msgid "d"\n#~ msgstr "e"\n'
    )
    assert i18n.read_po(source) == {'Say "hi"': ['Di "hola"']}


def missing_letters(path, letters):
    """A font draws one and the same box for every letter that it lacks."""
    pygame.font.init()
    font = pygame.Font(path, 24)

    def drawn(letter):
        return pygame.image.tobytes(font.render(letter, True, "black"), "RGBA")

    box = drawn("\ue000")
    return [letter for letter in sorted(letters) if drawn(letter) == box]


@FONTS
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_font_has_every_letter(font, language):
    english = [(message.text, message.plural) for message in wanted().values()]
    texts = english if language == "en" else translate.known(catalogue(language)).values()
    letters = {letter for forms in texts for letter in "".join(forms)} | set(i18n.LANGUAGES[language])
    assert len(letters) > 60
    assert missing_letters(font, letters - {"\n"}) == []


@FONTS
def test_a_missing_letter_is_noticed(font):
    assert missing_letters(font, "añ 中☃") == ["☃", "中"]


def test_messages_are_found_inside_f_strings_and_with_their_context():
    source = """from game import i18n
f"{_('a')} {i18n.ngettext('b', 'bs', n)}", pgettext("c", "d"), _(name), N_("e" "f")"""
    found = [message[1:] for message in in_code(source, "")]
    assert found == [("a", "", ""), ("b", "bs", ""), ("d", "", "c"), ("ef", "", "")]


def test_messages_are_found_in_every_kind_of_data():
    files = {message.file for message in wanted().values()}
    assert {"assets/drawdown/notes.json", "assets/market/board.json", "assets/market/chance.json"} <= files
    lesson = json.loads(resource("assets", "market", "scenarios", "lesson.json").read_bytes())["scenario"]
    assert {lesson["title"], lesson["goal"], lesson["steps"][0]["say"]} <= wanted().keys()


@pytest.mark.parametrize(
    ("forms", "fault"),
    [
        (["**{n}** carta", "**{n}** cartas"], ""),
        (["", ""], "it is missing"),
        (["**{n}** carta"], "it needs a list of 2 forms"),
        (["**{n}** carta", "**{m}** cartas"], "its placeholders must be: {n}"),
        (["**{n}** carta", "**{n}** cartas}"], "its placeholders must be: {n}"),
        (["**{n}** carta", "**{n} cartas"], "its ** marks differ"),
    ],
)
def test_a_fault_is_named(forms, fault):
    assert translate.fault(Message("", "**{n}** card", "**{n}** cards"), forms, 2) == fault


def test_an_update_adds_what_is_right_drops_what_is_stale_and_then_changes_nothing(tmp_path):
    path = tmp_path / "de.po"
    translate.update(
        path, translate.wanted([Message("", "old"), Message("", "{n}")]), {"old": ["alt"], "{n}": ["{n}!"]}
    )
    each = translate.wanted([Message("", "{n}"), Message("", "tree", "trees"), Message("", "new")])
    faults = translate.update(path, each, {"tree": ["Baum", "Bäume"], "{n}": ["{m}"]})
    written = path.read_text(encoding="utf-8")
    assert faults == {"{n}": "its placeholders must be: {n}", "new": "it is missing"}
    assert translate.known(translate.read(path)) == {"{n}": ["{n}!"], "tree": ["Baum", "Bäume"], "new": [""]}
    translate.update(path, each, {})
    assert path.read_text(encoding="utf-8") == written


def test_a_catalogue_with_a_merge_conflict_is_left_alone(tmp_path):
    path, damaged = tmp_path / "es.po", '<<<<<<< HEAD\nmsgid "a"\nmsgstr "b"\n'
    path.write_text(damaged)
    with pytest.raises(PoFileError):
        translate.update(path, {}, {})
    assert path.read_text() == damaged


def test_spanish_plurals_and_contexts():
    with i18n.speaking("es"):
        assert [names.counted("trees", count) for count in (0, 1, 2)] == ["0 árboles", "1 árbol", "2 árboles"]
        assert [i18n.listed(["Red", last]) for last in ("Innovación", "Hielo")] == [
            "Red e Innovación",
            "Red y Hielo",
        ]
        assert names.counted("trees", -1, signed=True) == "−1 árbol"
        assert (i18n._("Start"), i18n.pgettext("space", "Start")) == ("Empezar", "Salida")
        assert i18n.ngettext("unknown thing", "unknown things", 2) == "unknown things"
    assert i18n.pgettext("space", "Start") == "Start"


@pytest.mark.parametrize(
    ("language", "figures"),
    [
        ("en", "$2,500|−$12,000|+$300|1.5_°C|125%|−1,234,567.9|0.0"),
        ("es", "$2500|−$12_000|+$300|1,5_°C|125_%|−1_234_567,9|0,0"),
    ],
)
def test_figures(language, figures):
    with i18n.speaking(language):
        written = [money(2500), money(-12_000), signed_money(300), names.temperature(3), i18n.percent(1.25)]
        written += [i18n.number(-1_234_567.89, 1), i18n.number(-0.01, 1)]
    assert written == figures.replace("_", "\u00a0").split("|")


@TRANSLATED
def test_no_two_drawdown_cards_share_a_name_or_keep_english_rules(language):
    english = {card: card_text.rules_text(FIRST, card) for card in (*FIRST.pictured, *FIRST.challenges)}
    with i18n.speaking(language):
        assert len({names.card(FIRST, card) for card in english}) == len(english)
        assert [card for card, text in english.items() if card_text.rules_text(FIRST, card) == text] == []


def test_the_browser_gets_json_and_no_po():
    files = for_browser.compiled(game_files.browser_files())
    assert not [name for name in files if name.endswith(".po")]
    assert json.loads(files["assets/translations/es.json"])["Settings"] == ["Ajustes"]
