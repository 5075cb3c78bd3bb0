"""Whatever is brought either plays or is refused in a sentence."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import catalog
from game.cli import replay
from game.core.errors import BadRecord
from game.core.formats import link
from game.core.formats.record import plain_name
from game.core.reading import read_record
from tests.core.samples import LINKS, RECORDS, SITE, written

GAMES = list(catalog.GAMES)
any_text = st.text(
    st.characters() | st.characters(categories=["Cs", "Cf", "Cc"]) | st.sampled_from('{}[]"\\#%=>')
)
SCRAPS = [
    '"',
    "\\",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "\n",
    "=\n",
    "> ",
    "#SP1",
    "%",
    "1e999",
    "NaN",
    "null",
    "\\ud800",
]


def leaves(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list) else [value]


def json_like(example):
    """Values made of the example's own words, which get further than random ones."""
    words = st.sampled_from(sorted({leaf for leaf in leaves(example) if isinstance(leaf, str)}))
    return st.recursive(
        words | st.integers(-1, 9) | st.none() | st.booleans() | st.integers() | st.floats() | any_text,
        lambda inner: st.lists(inner, max_size=5) | st.dictionaries(words | any_text, inner, max_size=3),
        max_leaves=6,
    )


def altered(draw, value, anything):
    """Some of the value's parts, here and there changed for something else."""
    if draw(st.integers(0, 11)) == 11:
        return draw(anything)
    if isinstance(value, dict) and value:
        keys = draw(st.lists(st.sampled_from(list(value)), min_size=1, max_size=3, unique=True))
        return {key: altered(draw, value[key], anything) for key in keys}
    if isinstance(value, list):
        return [altered(draw, item, anything) for item in value[:5]]
    return draw(st.just(value) | st.integers(0, 99)) if type(value) is int else value


MATCHES = {game: catalog.open_record(RECORDS[game]) for game in GAMES}
PARTS = {
    game: {"options": dict(match.options), "position": match.position()} for game, match in MATCHES.items()
}
LIKE = {game: json_like(parts) for game, parts in PARTS.items()}


@st.composite
def odd_set_ups(draw):
    game, key = draw(st.sampled_from(GAMES)), draw(st.sampled_from(["position", "position", "options"]))
    return written(game, actions=[], **{key: altered(draw, PARTS[game][key], LIKE[game])})


@st.composite
def odd_actions(draw):
    game = draw(st.sampled_from(GAMES))
    actions = RECORDS[game].actions
    stop = draw(st.integers(0, len(actions) - 1))
    words = st.sampled_from(sorted({"table", *" ".join(actions).split()})) | any_text | st.integers().map(str)
    kept = actions[stop].split()[: draw(st.integers(0, 4))]
    return written(game, actions=[*actions[:stop], " ".join(kept + draw(st.lists(words, max_size=3)))])


@st.composite
def mutated(draw, texts):
    text = draw(st.sampled_from(texts))
    for _change in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 2, 10, len(text)]))
        text = text[:start] + draw(st.sampled_from(["", *SCRAPS]) | any_text) + text[end:]
    return text


mutated_records = mutated([written(name) for name in RECORDS])
SOURCES = {
    "bytes": st.binary(),
    "text": any_text | st.lists(st.sampled_from(SCRAPS)).map("".join),
    "codes": st.text("AB27", max_size=40).map("#SP1AAAA".__add__) | st.binary().map(link.pack),
    "records": mutated_records | mutated_records.map(lambda text: text.encode("utf-16", "surrogatepass")),
    "links": mutated(list(LINKS.values()))
    | mutated_records.map(lambda text: link.pack(text.encode(errors="surrogatepass"))),
    "set-ups": odd_set_ups(),
    "actions": odd_actions(),
}


def attempt(work):
    try:
        return work()
    except BadRecord as error:
        assert str(error).isprintable()
        assert str(error).endswith(".")
        return None


def plays_or_is_refused(source):
    whole = attempt(lambda: catalog.open_record(read_record(source)))
    salvaged = attempt(lambda: catalog.salvage(source))
    assert bool(whole) == bool(salvaged and not salvaged.cause)
    if salvaged:
        match = catalog.open_record(salvaged.record)
        assert not whole or whole.record() == match.record()
        json.dumps(replay.report(match), allow_nan=False)
        if legal := match.legal():
            match.play(legal[-1])
        "".join(replay.story(match)).encode()
        record = match.record()
        assert read_record(record.to_json()) == read_record(link.link_to(SITE, record)) == record


def seeded(examples):
    return settings(
        max_examples=examples,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@pytest.mark.parametrize("examples", [60, pytest.param(500, marks=pytest.mark.long)])
@pytest.mark.parametrize("kind", SOURCES)
def test_anything_plays_or_is_refused(kind, examples):
    seeded(examples)(given(SOURCES[kind])(plays_or_is_refused))()


@seeded(100)
@given(any_text)
def test_any_name_comes_back_as_it_was_kept(typed):
    record = replace(RECORDS["every-key"], names=(plain_name(typed), "B"))
    assert read_record(record.to_json()) == read_record(link.link_to(SITE, record)) == record
