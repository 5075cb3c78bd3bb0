"""Paints marks on the display: only where they differ from the last frame's."""

import operator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.core.thinking import Thinking
from game.ui.pictures import Picture, painting
from game.ui.scene import Mark

_CACHE_IN_WINDOWS = 6
_MOST_PATCHES = 12
_MOST_SPRITES = 2_000
_LARGE, _CROWD = 0.08, 20
"""The share of the window, and the number of marks under it, from which flattening pays."""


@dataclass(slots=True, eq=False)
class _Sprite:
    """A mark, ready to blit. Equal marks have the same one, so frames are compared by identity."""

    mark: Mark
    surface: pygame.Surface
    rect: pygame.Rect


class _Layer(NamedTuple):
    marks: list[Mark]
    sprites: list[_Sprite]
    rects: list[pygame.Rect]


class _Floor(NamedTuple):
    """The lowest layers, flattened into one surface while they stand still."""

    layers: list[_Layer]
    rect: pygame.Rect
    surface: pygame.Surface


_NOTHING = _Layer([], [], [])


class Painter:
    def __init__(self, display: pygame.Surface) -> None:
        self._display = display
        self._surfaces: dict[Picture, pygame.Surface] = {}
        self._cached_pixels = 0
        self._sprites: dict[Mark, _Sprite] = {}
        self._layers: list[_Layer] = []
        self._floor: _Floor | None = None
        self._unfinished: tuple[Picture, Thinking[pygame.Surface]] | None = None

    @property
    def is_blank(self) -> bool:
        return not self._layers

    def painting(self, layers: list[list[Mark]]) -> Thinking[list[pygame.Rect]]:
        """Paints, with a pause after each new picture, and returns the patches of the display that changed.

        The display changes only after the last pause. A painting that is dropped leaves its pictures cached.
        """
        known = {id(layer.marks): layer for layer in self._layers}
        after = []
        for marks in layers:
            after.append(known.get(id(marks)) or (yield from self._prepare(marks)))
        before, self._layers = self._layers, after
        pairs = [pair for pair in zip_longest(before, after, fillvalue=_NOTHING) if pair[0] is not pair[1]]
        patches = _merged(_changes([old for old, _new in pairs], [new for _old, new in pairs]))
        patches = [clipped for patch in patches if (clipped := patch.clip(self._display.get_rect()))]
        still = next(
            (depth for depth, pair in enumerate(zip(before, after, strict=False)) if pair[0] is not pair[1]),
            0,
        )
        for patch in patches:
            self._repaint(patch, still)
        self._trim_caches()
        return patches

    def forget_frame(self) -> None:
        """The display was wiped, so the next frame is painted whole."""
        self._layers = []

    def forget_pictures(self) -> None:
        """The same recipes now give other colours."""
        self._surfaces, self._cached_pixels, self._sprites, self._unfinished = {}, 0, {}, None
        self.forget_frame()

    def _prepare(self, marks: list[Mark]) -> Thinking[_Layer]:
        sprites = []
        for mark in marks:
            if not (sprite := self._sprites.get(mark)):
                surface = self._surfaces.pop(mark.picture, None)
                if surface is None:
                    surface = yield from self._new_surface(mark.picture)
                self._surfaces[mark.picture] = surface  # last in the dict is the most recently used
                rect = surface.get_rect(topleft=(mark.x, mark.y))
                sprite = self._sprites[mark] = _Sprite(mark, surface, rect.clip(mark.clip or rect))
            sprites.append(sprite)
        return _Layer(marks, sprites, [sprite.rect for sprite in sprites])

    def _new_surface(self, picture: Picture) -> Thinking[pygame.Surface]:
        yield
        if not self._unfinished or self._unfinished[0] != picture:
            self._unfinished = picture, painting(picture)
        steps = self._unfinished[1]
        try:
            # Not `yield from`, which would close the steps if this painting were dropped.
            while True:
                yield next(steps)
        except StopIteration as end:
            surface: pygame.Surface = end.value
        self._unfinished = None
        self._cached_pixels += surface.width * surface.height
        return surface

    def _trim_caches(self) -> None:
        most = _CACHE_IN_WINDOWS * self._display.width * self._display.height
        if self._cached_pixels <= most and len(self._sprites) <= _MOST_SPRITES:
            return
        self._sprites = {sprite.mark: sprite for layer in self._layers for sprite in layer.sprites}
        on_show = {sprite.surface for sprite in self._sprites.values()}
        # Well under the limit, so that this is seldom needed.
        for picture, surface in list(self._surfaces.items()):
            if self._cached_pixels > 0.8 * most and surface not in on_show:
                del self._surfaces[picture]
                self._cached_pixels -= surface.width * surface.height

    def _repaint(self, patch: pygame.Rect, still: int) -> None:
        """The first `still` layers are the last frame's. Under a large patch they are flattened once."""
        display, floor = self._display, self._floor
        layers = self._layers[:still]
        is_large = patch.w * patch.h >= _LARGE * display.width * display.height
        if not is_large or sum(len(patch.collidelistall(layer.rects)) for layer in layers) < _CROWD:
            _blit(self._layers, patch, display)
            return
        if not (floor and floor.rect.contains(patch) and _begins_with(layers, floor.layers)):
            floor = _Floor(
                [], patch.inflate(0, display.height // 8), floor.surface if floor else display.copy()
            )
        _blit(layers[len(floor.layers) :], floor.rect, floor.surface)
        self._floor = floor._replace(layers=layers)
        display.blit(floor.surface, patch, patch)
        _blit(self._layers[still:], patch, display)


def _begins_with(layers: list[_Layer], first: list[_Layer]) -> bool:
    return len(first) <= len(layers) and all(map(operator.is_, first, layers))


def _blit(layers: list[_Layer], patch: pygame.Rect, target: pygame.Surface) -> None:
    for _marks, sprites, rects in layers:
        for index in patch.collidelistall(rects):
            sprite = sprites[index]
            mark, surface = sprite.mark, sprite.surface
            target.set_clip(patch.clip(sprite.rect))
            if mark.alpha < 255:
                surface = surface.copy()
                surface.set_alpha(mark.alpha)
            target.blit(surface, (mark.x, mark.y))
    target.set_clip(None)


def _changes(before: list[_Layer], after: list[_Layer]) -> list[pygame.Rect]:
    old, new = ([sprite for layer in layers for sprite in layer.sprites] for layers in (before, after))
    kept = set(old).intersection(new)
    changed = [sprite.rect for sprite in old + new if sprite not in kept]
    # A mark that kept its place may still have come out from under another.
    was, now = ([sprite for sprite in sprites if sprite in kept] for sprites in (old, new))
    if was != now:
        swapped = (pair for pair in zip_longest(was, now) if pair[0] is not pair[1])
        changed += [sprite.rect for pair in swapped for sprite in pair if sprite]
    return changed


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
