"""QR codes, read back from the pixels that were painted."""

import random
from base64 import b32encode

import pygame
import pytest
import zxingcpp

from game.core.thinking import conclude
from game.ui.geometry import Box, window
from game.ui.render.painter import Painter
from game.ui.render.qr import fits_qr_code, qr_code
from game.ui.scene import Scene
from tests.core.samples import LINKS, SITE
from tests.desk.player import Player

LONGEST = (SITE + "#SP1" + b32encode(random.Random(1).randbytes(400)).decode())[:599]
SIZE = 260


def test_links_under_600_bytes_fit():
    assert fits_qr_code(LONGEST)
    assert not fits_qr_code(LONGEST + "A")
    assert not fits_qr_code("é" * 300)


@pytest.mark.parametrize("ratio", [1, 1.25, 2, 3])
@pytest.mark.parametrize(
    "text", [LONGEST, LONGEST.lower(), LINKS["market"]], ids=["longest", "bytes", "usual"]
)
def test_a_reader_gets_the_link_from_crisp_pixels(text, ratio):
    display = Player("", (360, 640), ratio).display
    display.fill("navy")
    scene = Scene({})
    qr_code(text, SIZE).place(scene, Box(10.3, 20.7, SIZE, SIZE))
    (patch,) = conclude(Painter(display).painting(scene.layers))
    pixels = pygame.image.tobytes(display.subsurface(patch), "RGB")[::3]
    (found,) = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (patch.h, patch.w)))
    assert found.text == text
    assert set(pixels) == {0, 255}
    assert 0.7 * SIZE < patch.w / window.scale == patch.h / window.scale <= SIZE
    module, spare = divmod(patch.w, 17 + 4 * int(found.extra["Version"]) + 8)
    assert (spare, pixels.index(0)) == (0, 4 * module * (patch.w + 1))
    assert module >= (3 if text == LONGEST else 2)
