"""A card's face: its picture, name and rules in their usual arrangements, and its sheet."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import SOLO
from game.drawdown.table.art import pieces
from game.drawdown.table.art.card_pictures import card_picture
from game.drawdown.words import card_summaries, card_text, names
from game.drawdown.words.notes import NOTES
from game.i18n import _, listed
from game.ui import pictures, theme
from game.ui.dialog import Dialog
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Custom, Drawn, Either, Grid, Pad, Row, Sized, Widget, Wrapper, kept
from game.ui.pictures import Corners, Look
from game.ui.scene import Scene
from game.ui.widgets import Text, heading, note

RADIUS = 9
TOP: Corners = (RADIUS, RADIUS, 0, 0)
SIDE: Corners = (RADIUS, 0, 0, RADIUS)
ROUND: Corners = (RADIUS,) * 4
PAPER = Look(theme.PAPER, RADIUS, border=theme.DARK_SAND)
_TWO_LINES = theme.NAME._replace(size=13, line=15)
_CHALLENGE_COLOURS = {"harder": theme.RED, "easier": theme.GREEN, "different": theme.PLUM}


class Face(NamedTuple):
    """A card as one edition prints it. Kept widgets are keyed by this, so two editions never share one."""

    content: Content
    card: str

    @property
    def title(self) -> str:
        return names.card(*self)

    @property
    def tags(self) -> tuple[str, ...]:
        return self.content.projects[self.card].tags if self.card in self.content.projects else ()

    @property
    def gist(self) -> str:
        """A few words on what a project does."""
        return card_summaries.of_effect(self.content.projects[self.card].action.effects[0])

    @property
    def _is_shared(self) -> bool:
        return self.card in self.content.global_projects or self.card in self.content.crises

    def beside(self, words: Widget, width: float, height: float = 0) -> Widget:
        """The picture, with those words to its right."""
        return Row(self.picture(height, SIDE, width), words, gap=0, down=None)

    def above(self, words: Widget, height: float, corners: Corners = TOP, gap: float = 0) -> Widget:
        """The picture, which takes any spare height, over those words."""
        return Column(self.picture(height, corners).growing(), words, gap=gap)

    @kept
    def words(self) -> Widget:
        return Column(self.name(), self.rules(), gap=0)

    def picture(self, height: float, corners: Corners = TOP, width: float = 0) -> Widget:
        """A card's picture, with a project's tags on it. It is at least that large, and fills its box."""
        return Drawn(Face._place_picture, self, corners, width=width, height=height)

    def _place_picture(self, corners: Corners, scene: Scene, box: Box) -> None:
        content, card = self
        if challenge := content.challenges.get(card):
            colour, size = _CHALLENGE_COLOURS[challenge.kind], min(150, box.h - 6, box.w - 6)
            scene.draw_centred(pictures.badge(size, size, challenge.icon, colour, theme.WHITE), *box.centre)
            return
        scene.draw(card_picture(card, round(box.w), round(box.h), corners), box.x, box.y)
        step = min(23, (box.w - 29) / max(1, len(self.tags) - 1))
        for index, name in enumerate(self.tags):
            scene.draw(pieces.tag(name), box.x + 4 + step * index, box.y + 4)

    @kept
    def name(self, colour: str = theme.INK, size: float = 16, line: float = theme.NAME.line) -> Widget:
        """A card's name on one line, smaller if need be, and at last on two."""
        sizes = [each for each in (size, 14.5, 13) if each <= size]
        styles = [theme.NAME._replace(size=each, line=line) for each in sizes]
        return Either(*(Text(self.title, style, colour) for style in (*styles, _TWO_LINES)))

    @kept
    def rules(self, style: theme.Style = theme.SMALL, colour: str = theme.INK) -> Widget:
        return pieces.rules_text(card_text.rules_text(*self), style, colour)

    @kept
    def spoken(self) -> str:
        """All that a card's face says."""
        parts = [f"{self.title}."]
        if self.tags:
            parts.append(_("Tags: {tags}.").format(tags=listed([names.tag(tag) for tag in self.tags])))
        parts.append(card_text.rules_text(*self))
        if self._is_shared:
            parts.append(card_text.condition(*self))
        return names.plain(" ".join(parts))

    def kind(self) -> str:
        content, card = self
        if project := content.starting.get(card):
            owner = _("Solo") if project.power == SOLO else names.power(project.power)
            return _("Starting project: {power}").format(power=owner)
        if challenge := content.challenges.get(card):
            is_group = challenge.scope == "group"
            words = _("Group challenge: {kind}") if is_group else _("Individual challenge: {kind}")
            return words.format(kind=_(names.CHALLENGE_KINDS[challenge.kind]))
        if card in content.local:
            return _("Local project")
        return _("Global project") if card in content.global_projects else _("Crisis")

    def whole(self, *extras: Widget | None, titled: bool = False) -> Widget:
        """A card with all that there is to say of it. `extras` tell how it stands in this game."""
        content, card = self
        labels = [pieces.named_tag(tag, theme.SMALL_BOLD) for tag in self.tags]
        small_print = " ".join(card_text.small_print(*self))
        solo = note("handshake", _("Needs a partner: not in Solo."), theme.MUTED)
        words = Column(
            heading(self.title) if titled else None,
            Text(self.kind(), theme.SMALL_BOLD, theme.MUTED),
            Align(Grid(labels), 0) if labels else None,
            self.rules(theme.PROSE),
            pieces.rules_text(card_text.condition(content, card), theme.PROSE) if self._is_shared else None,
            solo if card in content.need_a_partner else None,
            Text(small_print, theme.SMALL, theme.MUTED) if small_print else None,
            *extras,
            gap=6,
        )
        if card in content.challenges and window.width < 300 * window.text_scale:
            return words
        if card in content.challenges:
            return Row(self.picture(72, width=72), words.growing(), gap=14, down=0)
        if window.width < 620 * window.text_scale:
            return Column(self.picture(120, ROUND), words, _sourced(card), gap=10)
        beside = Row(self.picture(140, ROUND, 230), Sized(words, 0).growing(), gap=16, down=0)
        return Column(beside, _sourced(card), gap=10)

    def sheet(self, extras: Callable[[], list[Widget | None]] = list) -> Dialog:
        return Dialog("card", self.title, lambda: self.whole(*extras()), width=640)


def tick() -> Widget:
    """A tick over the corner of a chosen card, so that gold is not the only cue."""
    badge = pictures.badge(24, 24, "check", theme.GOLD, theme.INK)
    return Custom(lambda scene, box: scene.draw(badge, box.right - 26, box.y + 2))


def real_world(subject: str, colour: str = theme.MUTED, style: theme.Style = theme.SMALL) -> Widget:
    return Text(_(NOTES[subject].note), style, colour)


def source(subject: str) -> Widget | None:
    publisher = NOTES[subject].source
    return Text(_("Source: {name}").format(name=publisher), theme.SMALL, theme.MUTED) if publisher else None


def _sourced(subject: str) -> Widget:
    words = Column(
        note("globe", _("In the real world"), theme.GREEN),
        real_world(subject, theme.INK, theme.PROSE),
        source(subject),
        gap=3,
    )
    return Pad(words, 12, 10, Look(theme.PALE_SAND))


class AsTallAs(Wrapper, shared=True):
    """A widget as tall as the tallest of its fellows, so that what stands above them ends level."""

    def __init__(self, child: Widget, *fellows: Widget) -> None:
        super().__init__(child)
        self._fellows = fellows

    def holds_only_shared(self) -> bool:
        return all(each.is_shared for each in (self.child, *self._fellows))

    def measure_height(self, width: float) -> float:
        return max(fellow.height(width) for fellow in self._fellows)
