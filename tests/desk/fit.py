"""Checks that a screen is whole: nothing clipped, colliding, too small or untranslated."""

import re

import pygame
import pytest

from game.i18n import LANGUAGES
from game.ui import lettering, theme
from game.ui.geometry import window
from game.ui.layout import widget_cache
from game.ui.widgets import Text

CHROMEBOOK = (1366, 600)
PHONE = (360, 640)
NEVER_SCROLL = ("table", "told", "left", "right")
"""On a Chromebook, in a real language."""


def lines_of_text(player):
    """The ink of each line that no later panel covers."""
    inks = []
    for layer in player.stage.scene.layers:
        for mark in layer() if callable(layer) else layer:
            picture = mark.picture
            size = picture.w * window.scale, picture.h * window.scale
            margin = picture.bleed * window.scale
            rect = pygame.FRect((mark.x + margin, mark.y + margin), size)
            if picture.paint is lettering._paint:
                rect = rect.inflate(-2, -0.45 * rect.h)
                inks.append((picture.args[0], rect.clip(mark.clip) if mark.clip else rect, picture.args[1]))
            elif getattr(picture.args[0], "fill", "none") != "none":
                inks = [ink for ink in inks if not ink[1].colliderect(rect)]
    return [ink for ink in inks if ink[1]]


def assert_all_fits(player):
    assert player.stage.scene.clipped == []
    inks = lines_of_text(player)
    for words, rect, style in inks:
        assert player.display.get_rect().contains(rect), f"{words!r} leaves the window"
        assert style.size >= theme.SMALLEST_TEXT - 0.01, f"{words!r} is too small"
    for one, other in touching([rect for _, rect, _ in inks]):
        raise AssertionError(f"{inks[one][0]!r} runs into {inks[other][0]!r}")
    controls = [node for node in player.nodes.values() if node.role in ("button", "field")]
    boxes = [node.visible_box() for node in controls]
    for node, shown in zip(controls, boxes, strict=True):
        assert min(node.box.w, node.box.h) >= theme.TARGET - 0.01, f"{node.key} is a small target"
        assert node.name
        inside = window.box.overlap(shown)
        assert not shown.h or inside == shown or inside == pytest.approx(shown, abs=1), (
            f"{node.key} is cut off"
        )
    for one, other in touching(list(map(pygame.FRect, boxes))):
        shared = boxes[one].overlap(boxes[other])
        assert min(shared.w, shared.h) < 0.5, f"{controls[one].key} lies over {controls[other].key}"


def touching(rects):
    """The indices of each pair that shares any area."""
    return [
        (one, other) for one, rect in enumerate(rects) for other in rect.collidelistall(rects) if one < other
    ]


def displays():
    """Each is a window's size, its pixel ratio, a language and a text size."""
    quick = [
        (CHROMEBOOK, 1, "en", 1),
        (CHROMEBOOK, 1, "pseudo", 1.5),
        (PHONE, 2, "en", 2),
    ]
    # Every size meets the longest words and large text, and every text size meets a wide and a narrow window.
    others = [
        (CHROMEBOOK, 1, "pseudo", 1),
        (PHONE, 1, "pseudo", 1),
        (CHROMEBOOK, 1, "es", 1),
        (CHROMEBOOK, 1.25, "en", 2),
        (CHROMEBOOK, 1, "pseudo", 2),
        ((1280, 560), 1, "pseudo", 1.25),
        ((1024, 700), 1, "pseudo", 1.5),
        ((800, 400), 1, "pseudo", 2),
        ((768, 1024), 1, "pseudo", 1.5),
        (PHONE, 3, "es", 1.25),
        (PHONE, 1, "pseudo", 2),
        (PHONE[::-1], 2, "en", 1),
        ((1920, 1080), 1, "es", 1.5),
        ((3840, 2160), 1, "en", 1),
    ]
    for display in quick + others:
        name = "{}x{}-ratio{}-{}-{}".format(*display[0], *display[1:])
        yield pytest.param(*display, marks=() if display in quick else pytest.mark.long, id=name)


DISPLAYS = pytest.mark.parametrize(("size", "ratio", "language", "text_scale"), list(displays()))


def assert_every_word_goes_through_gettext(tour, monkeypatch):
    seen = set()
    make_text = Text.__init__

    def noting(self, *args, **named):
        make_text(self, *args, **named)
        seen.add(self.plain)

    def watch(player):
        seen.update(node.name for node in player.nodes.values())
        seen.update(player.host.said)

    widget_cache._recent, widget_cache._older = {}, {}
    monkeypatch.setattr(Text, "__init__", noting)
    tour("?lang=pseudo", None, watch=watch)
    english = {words for words in seen if re.search("[a-z]{2}", words) and "ñ" not in words}
    assert len(seen) > 80
    assert english <= {"Small", "Planet", "Small Planet", *LANGUAGES.values()}


def checking(size, text_scale, language):
    checked = []

    def watch(player):
        scene = player.stage.scene
        assert scene.clipped == []
        if not player.is_watching and checked != [scene]:
            player.watch = lambda _player: None
            player.frame(400)  # so that nothing is still sliding
            player.watch = watch
            assert_all_fits(player)
            checked[:] = [player.stage.scene]
        if (size, text_scale) == (CHROMEBOOK, 1) and language != "pseudo":
            assert scene.shortened == []
            assert not any(scene.nodes[key].overflow for key in NEVER_SCROLL if key in scene.nodes)

    return watch
