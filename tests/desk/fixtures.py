"""Fixtures that keep the tests of screens quick and repeatable."""

import io
from itertools import count

import pygame
import pytest

from game import i18n

pytest.register_assert_rewrite("tests.desk.fit", "tests.desk.senses")


_MOST_PIXELS_KEPT = 100_000_000


@pytest.fixture(scope="session", autouse=True)
def pictures_drawn_once():
    """SDL takes half of a screen test's time to draw SVG, and mostly what an earlier test has drawn."""
    load, kept, pixels = pygame.image.load, {}, 0

    def remembering(file, *name):
        nonlocal pixels
        if not isinstance(file, io.BytesIO):
            return load(file, *name)
        source = file.getvalue()
        if (picture := kept.pop(source, None)) is None:
            picture = load(file, *name)
            pixels += picture.width * picture.height
        kept[source] = picture
        while pixels > _MOST_PIXELS_KEPT:
            oldest = kept.pop(next(iter(kept)))
            pixels -= oldest.width * oldest.height
        return picture.copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load", remembering)
        yield


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    i18n.use_language("en")


@pytest.fixture(autouse=True)
def seeds_that_repeat(monkeypatch):
    monkeypatch.setattr("game.shell.navigation.address.fresh_seed", count(101).__next__)
