"""Widgets that show something: text and pictures."""

from collections.abc import Callable
from functools import cached_property

from game.ui import lettering, pictures, theme
from game.ui.geometry import Box, window
from game.ui.layout import Custom, Drawn, Row, Widget, kept
from game.ui.lettering import Line, Span
from game.ui.pictures import Look, Picture
from game.ui.scene import Node, Scene
from game.ui.theme import Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Words = str | tuple[Span, ...]


class Text(Widget, shared=True):
    """Wraps to its width. With `scaled` off, it is part of a picture and ignores the text size setting."""

    def __init__(
        self,
        words: Words,
        style: Style = theme.PROSE,
        colour: str = theme.INK,
        align: float = LEFT,
        *,
        role: str = "text",
        scaled: bool = True,
    ) -> None:
        self.spans = (Span(words),) if isinstance(words, str) else words
        self.style = style.enlarged(window.text_scale) if scaled else style
        self.colour, self.align, self.role = colour, align, role

    @cached_property
    def plain(self) -> str:
        return lettering.without_pictures("".join(span.text for span in self.spans))

    def measure_widths(self) -> tuple[float, float]:
        longest_word, whole = lettering.extent(self.spans, self.style)
        # A longer word is broken, not clipped.
        return min(longest_word, 7 * self.style.size, 0.45 * window.width), whole

    def measure_height(self, width: float) -> float:
        return len(self._lines(width)) * self.style.line

    def _lines(self, width: float) -> tuple[Line, ...]:
        return lettering.wrap(self.spans, self.style, width)

    def place(self, scene: Scene, box: Box) -> None:
        lines = self._lines(box.w)
        spare = box.h - len(lines) * self.style.line
        if spare < -1 or box.w < self.widths[0] - 1:
            scene.clipped.append(self.plain)
        y = box.y + max(0, spare) / 2
        for runs, width in lines:
            for run in runs:
                x = box.x + (box.w - width) * self.align + run.x
                for picture, across, top in lettering.pictures_of(
                    run.text.rstrip(), run.style, self.colour, y
                ):
                    scene.draw(picture, x + across, top)
            y += self.style.line
        if self.plain:
            scene.say(self.role, self.plain, box)


class Name(Text, shared=True):
    """A name that someone typed, on one line: smaller if need be, and at last cut short by an ellipsis."""

    def measure_widths(self) -> tuple[float, float]:
        whole = super().measure_widths()[1]
        return min(whole, 3 * self.style.size), whole

    def place(self, scene: Scene, box: Box) -> None:
        super().place(scene, box)
        if self._lines(box.w)[0].runs[0].text != self.plain:
            scene.shortened.append(self.plain)

    def _lines(self, width: float) -> tuple[Line, ...]:
        style, shown, letters = self.style, self.plain, len(self.plain)
        smallest = theme.SMALLEST_TEXT * window.text_scale
        while lettering.width(shown, style) > width + 0.5 and letters:
            if style.size > smallest:
                style = style._replace(size=max(smallest, style.size - 1))
            else:
                letters -= 1
                shown = self.plain[:letters].rstrip() + "…"
        return (Line((lettering.Run(0, shown, style),), lettering.width(shown, style)),)


class Summary(Widget):
    """A sentence for screen readers alone. It takes no room, and no gap in a row or a column."""

    unseen = True

    def __init__(self, sentence: str) -> None:
        self.sentence = sentence

    def place(self, scene: Scene, box: Box) -> None:
        scene.add(Node("summary", lettering.without_pictures(self.sentence), Box(box.x, box.y, 1, 1)))


def heading(words: Words, style: Style = theme.HEADING, colour: str = theme.INK, align: float = LEFT) -> Text:
    return Text(words, style, colour, align, role="heading")


def title(words: Words, style: Style = theme.TITLE, colour: str = theme.INK, align: float = LEFT) -> Text:
    return Text(words, style, colour, align, role="title")


def image(picture: Picture) -> Widget:
    return Drawn(_centred, picture, width=picture.w, height=picture.h)


def _centred(picture: Picture, scene: Scene, box: Box) -> None:
    scene.draw_centred(picture, *box.centre)


def filling(picture: Callable[[float, float], Picture], height: float = 0) -> Widget:
    """A picture made to the size of its box."""
    return Custom(lambda scene, box: scene.draw(picture(box.w, box.h), box.x, box.y), height=height)


@kept
def icon(name: str, colour: str = theme.INK, size: float = 18, weight: float = 2) -> Widget:
    size *= min(1.4, window.text_scale)
    return image(pictures.icon(size, size, name, colour, weight))


@kept
def note(icon_name: str, words: Words, colour: str, style: Style = theme.SMALL_BOLD) -> Widget:
    """A few words after an icon, so that their colour is not the only cue."""
    return Row(icon(icon_name, colour, style.size + 1, 2.4), Text(words, style, colour).growing(), gap=4)


def rule(colour: str = theme.SAND) -> Widget:
    return Drawn(_filled, Look(colour, 0), width=1, height=1)


def _filled(look: Look, scene: Scene, box: Box) -> None:
    scene.fill(box, look)
