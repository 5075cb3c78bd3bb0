"""Records and links as people save and paste them."""

import json
import quopri
import subprocess
import sys
import textwrap
from urllib.parse import quote

import pytest

from game.core.reading import read_record
from tests.core.samples import LINKS, RECORDS, each_sample, refusal, written


def wrapped(text, width=72, quoting=""):
    return "\r\n".join(quoting + line for line in textwrap.wrap(text, width))


def as_an_editor_shows_it(name):
    return json.dumps(RECORDS[name].to_data(), indent=2, ensure_ascii=False)


EITHER = {
    "bom": lambda text: "\ufeff" + text,
    "spaces": lambda text: f" \t\xa0\n{text}\xa0 \n\n",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "unseen marks": lambda text: f"\u202a{text[:40]}\u200b{text[40:]}\u202c",
    "wrapped": wrapped,
    "wrapped narrowly": lambda text: wrapped(text, 30),
    "quoted twice": lambda text: "On Monday, Bo wrote:\r\n" + wrapped(text, 60, "> > "),
    "in a one-line field": lambda text: wrapped(text).replace("\r\n", " "),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()),
    "among words": lambda text: f"Here's our game :) {text} See you at 2\n-- \nSent from my phone",
    "in a chat's code block": lambda text: f"```json\n{text}\n```",
    "utf-16 with a mail's words": lambda text: f"Zoë’s game: {text}".encode("utf-16"),
}
LINK_ONLY = {
    "lower case": str.lower,
    "bare fragment": lambda link: link[link.index("#") :],
    "bare code": lambda link: link.partition("#")[2],
    "bare code among words": lambda link: f"Code for #7b: {wrapped(link.partition('#')[2].lower())} thanks",
    "angle brackets": lambda link: f"<{wrapped(link)}>",
    "full stop": lambda link: f"Try {link}.",
    "quoted in a one-line field": lambda link: wrapped(link, 50, "> ").replace("\r\n", " "),
    "breaks dropped by a field": lambda link: wrapped(link, 50, "> ").replace("\r\n", ""),
    "percent-encoded": lambda link: quote(wrapped(link, 50, "> \xa0"), safe=":/"),
    "encoded by a link checker": lambda link: (
        f"https://example.com/?url={quote(quote(wrapped(link)))}&data=05"
    ),
    "quoted-printable spaces": lambda link: quopri.encodestring(wrapped(link, 50, "\xa0 ").encode(), True),
    "shortened, then whole": lambda link: f"{link[:60]}...<{link}>",
    "markdown": lambda link: f"[our game]({link})",
    "a mail's html": lambda link: f"<html><body>{wrapped(link).replace(chr(10), '<br>&gt; ')}</body></html>",
    "a windows shortcut": lambda link: f"[InternetShortcut]\r\nURL={link}\r\n",
    "latin-1 words": lambda link: f"Voilà {link}".encode("latin-1"),
    "above an older game": lambda link: f"{link}\n> {LINKS['market']}",
}


@pytest.mark.parametrize("way", EITHER)
def test_a_record_or_link_reads_the_same_as_a_clean_one(way):
    for name, record in RECORDS.items():
        assert read_record(EITHER[way](record.to_json())) == record
        assert read_record(EITHER[way](LINKS[name])) == record


@pytest.mark.parametrize("way", LINK_ONLY)
def test_a_link_reads_the_same_as_a_clean_one(way):
    for name, record in RECORDS.items():
        assert read_record(LINK_ONLY[way](LINKS[name])) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    for text in (as_an_editor_shows_it("every-key"), LINKS["every-key"]):
        assert read_record((text + "\n").replace("\n", ending).encode(encoding)) == RECORDS["every-key"]


@each_sample
def test_letter_case_matters_only_in_names(name):
    shouted = as_an_editor_shows_it(name).upper().replace("ZOË MCRAE", "Zoë McRae")
    assert read_record(shouted) == RECORDS[name]


def test_stray_spaces_inside_keys_and_words():
    tidy = read_record(written("terraform", position={"terrain": {"c3": "lake"}}))
    assert read_record(written("terraform", position={" Terrain ": {"C3\xa0": " Lake"}})) == tidy


@pytest.mark.parametrize(
    "name", ["#SP1AAAAAAAA", "<html>", "TRUE", "> a", "{0.__class__}", '"actions":[', "a\\"]
)
def test_a_name_is_only_a_name(name):
    assert read_record(written("every-key", names=[name, "B"])).names == (name, "B")


def test_a_name_cannot_steer_a_terminal_or_turn_the_text_round():
    names = ["\x1b]0;A\x07\x9b", "\u202eB\u2066o\ud800 👩\u200d🔬"]
    assert read_record(written("every-key", names=names)).names == ("]0;A", "Bo 👩\u200d🔬")


@pytest.mark.parametrize("game", ["drawdown", "market", "terraform"])
def test_a_message_quotes_nothing_that_a_terminal_would_act_on(game):
    bad = "\x1b\x9b\u202e\ud800{0}"
    verb = RECORDS[game].actions[0].split()[1]
    for changes in (
        {"game": bad},
        {"options": {bad: 1}},
        {"actions": [f"0 {bad}"]},
        {"actions": [f"0 {verb} {bad}"]},
    ):
        message = refusal(written(game, **changes))
        assert message.isprintable()
        assert r"\u202e\ud800{0}" in message


@each_sample
def test_a_record_that_stops_anywhere_is_cut_short(name):
    whole = as_an_editor_shows_it(name).encode()
    assert all("cut short" in refusal(whole[:end]) for end in range(1, len(whole)))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "empty"),
        ("\ufeff \xa0\u200b\r\n".encode("utf-16"), "empty"),
        ('<!DOCTYPE html><title>Blocked</title><script>x = {"a": 1}</script>', "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "another kind of file"),
        (b"PK\x03\x04\x14\0", "another kind of file"),
        (b"%PDF-1.7\n", "another kind of file"),
        (rb"{\rtf1\ansi \{" + written().encode(), "another kind of file"),
        ('{"name": "left-pad"}', "JSON of another kind"),
        ("Dear all, see you on Monday.", "not a record, or a link"),
        (f"[{written()}]", "must be an object"),
        (written() + "\n" + written(), "one record at a time"),
        ("Look:\n\n" + written().replace('"seed":', '"seed"'), "line 3"),
        (written().replace('"', "“"), "quotation mark"),
        (written("every-key").replace(r"\u00eb", "ë").encode("cp1252"), "Save it as UTF-8"),
        (written().replace("]}", "],\n}"), "comma with nothing after it"),
        (written(Seed=1), '"seed" twice'),
        (written(format=2), "newer Small Planet"),
        (written(options={"scrubers": True}), "The nearest is “scrubbers”."),
        (written().replace('"players"', '"player"'), "The nearest is “players”."),
        (written(position={"bank": 21}), "position.bank must be a whole number from 0 to 20"),
        (written(actions=["0 fly"]), 'Action 1, "0 fly", is refused'),
    ],
    ids=lambda value: str(value)[:24].encode("ascii", "ignore").decode(),
)
def test_what_is_broken_is_named(source, cause):
    assert cause in refusal(source)


def test_home_does_not_load_the_readers():
    code = "import sys, game.catalog; print({'game.core.formats.link', 'difflib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
