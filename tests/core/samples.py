"""A record of each game, and one with every key, each with the link that version 1 made of it."""

import json

import pytest

from game import catalog
from game.core.errors import BadRecord
from game.core.formats.record import Record
from game.core.reading import read_record
from tests.paths import CASES

SITE = "https://example.org/planet/"
_SAMPLES = json.loads((CASES / "links/version-1.json").read_text(encoding="utf-8"))
RECORDS = {name: Record.from_data(sample["record"]) for name, sample in _SAMPLES.items()}
LINKS = {name: sample["link"] for name, sample in _SAMPLES.items()}
each_sample = pytest.mark.parametrize("name", RECORDS)


def written(name="market", **changes):
    return json.dumps(RECORDS[name].to_data() | changes)


def refusal(source):
    with pytest.raises(BadRecord) as caught:
        catalog.open_record(read_record(source))
    return str(caught.value)
