"""The parts that every card face is made of, and the sheet that shows one card whole."""

from collections.abc import Callable

from game.drawdown.content.editions import FIRST
from game.drawdown.content.vocabulary import SOLO
from game.drawdown.table.art import pieces
from game.drawdown.table.art.card_pictures import card_picture
from game.drawdown.words import card_text, names
from game.drawdown.words.notes import NOTES
from game.i18n import _, listed
from game.ui import pictures, theme
from game.ui.dialog import Dialog
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Custom, Drawn, Either, Grid, Pad, Row, Sized, Widget, Wrapper, kept
from game.ui.pictures import Corners, Look
from game.ui.scene import Scene
from game.ui.widgets import Text, heading, image, note

RADIUS = 9
TOP: Corners = (RADIUS, RADIUS, 0, 0)
SIDE: Corners = (RADIUS, 0, 0, RADIUS)
ROUND: Corners = (RADIUS,) * 4
FACE = Look(theme.PAPER, RADIUS, border=theme.DARK_SAND)
_CHALLENGE_COLOURS = {"harder": theme.RED, "easier": theme.GREEN, "different": theme.PLUM}


def picture(card: str, height: float, corners: Corners = TOP, width: float = 0) -> Widget:
    """A card's picture, with a project's tags on it. It is at least that large, and fills its box."""
    return Drawn(_place_picture, card, corners, width=width, height=height)


def _place_picture(card: str, corners: Corners, scene: Scene, box: Box) -> None:
    if card in FIRST.challenges:
        colour = _CHALLENGE_COLOURS[FIRST.challenges[card].kind]
        size = min(150, box.h - 6, box.w - 6)
        scene.draw_centred(
            pictures.badge(size, size, FIRST.challenges[card].icon, colour, theme.WHITE), *box.centre
        )
        return
    scene.draw(card_picture(card, round(box.w), round(box.h), corners), box.x, box.y)
    tags = FIRST.projects[card].tags if card in FIRST.projects else ()
    step = min(23, (box.w - 29) / max(1, len(tags) - 1))
    for index, name in enumerate(tags):
        scene.draw(pieces.tag(name), box.x + 4 + step * index, box.y + 4)


@kept
def name(card: str, colour: str = theme.INK, size: float = 16, line: float = theme.NAME.line) -> Widget:
    """On one line, smaller if need be, and at last on two."""
    sizes = [each for each in (size, 14.5, 13) if each <= size]
    styles = [theme.NAME._replace(size=each, line=line) for each in sizes] + [
        theme.NAME._replace(size=13, line=15)
    ]
    return Either(*(Text(names.card(FIRST, card), style, colour) for style in styles))


def tick() -> Widget:
    """Lies over the corner of a chosen card, so that gold is not the only cue."""
    badge = pictures.badge(24, 24, "check", theme.GOLD, theme.INK)
    return Custom(lambda scene, box: scene.draw(badge, box.right - 26, box.y + 2))


@kept
def rules(card: str, style: theme.Style = theme.SMALL, colour: str = theme.INK) -> Widget:
    return pieces.rules_text(card_text.rules_text(FIRST, card), style, colour)


@kept
def spoken(card: str) -> str:
    """All that a card's face says."""
    parts = [f"{names.card(FIRST, card)}."]
    if card in FIRST.projects:
        parts.append(
            _("Tags: {tags}.").format(tags=listed([names.tag(tag) for tag in FIRST.projects[card].tags]))
        )
    parts.append(card_text.rules_text(FIRST, card))
    if card in FIRST.global_projects or card in FIRST.crises:
        parts.append(card_text.condition(FIRST, card))
    return names.plain(" ".join(parts))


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


def kind(card: str) -> str:
    if card in FIRST.starting:
        owner = FIRST.starting[card].power
        return _("Starting project: {power}").format(power=_("Solo") if owner == SOLO else names.power(owner))
    if card in FIRST.challenges:
        challenge = FIRST.challenges[card]
        words = (
            _("Group challenge: {kind}") if challenge.scope == "group" else _("Individual challenge: {kind}")
        )
        return words.format(kind=_(names.CHALLENGE_KINDS[challenge.kind]))
    return (
        _("Local project")
        if card in FIRST.projects
        else _("Global project")
        if card in FIRST.global_projects
        else _("Crisis")
    )


def whole(card: str, *extras: Widget | None, titled: bool = False) -> Widget:
    """A card with all that there is to say of it. `extras` tell how it stands in this game."""
    tags = FIRST.projects[card].tags if card in FIRST.projects else ()
    labels = [
        Row(image(pieces.tag(tag)), Text(names.tag(tag), theme.SMALL_BOLD).growing(), gap=4) for tag in tags
    ]
    words = Column(
        heading(names.card(FIRST, card)) if titled else None,
        Text(kind(card), theme.SMALL_BOLD, theme.MUTED),
        Align(Grid(labels), 0) if labels else None,
        pieces.rules_text(card_text.rules_text(FIRST, card), theme.PROSE),
        pieces.rules_text(card_text.condition(FIRST, card), theme.PROSE)
        if card in FIRST.global_projects or card in FIRST.crises
        else None,
        note("handshake", _("Needs a partner: not in Solo."), theme.MUTED)
        if card in FIRST.need_a_partner
        else None,
        Text(" ".join(card_text.small_print(FIRST, card)), theme.SMALL, theme.MUTED)
        if card_text.small_print(FIRST, card)
        else None,
        *extras,
        gap=6,
    )
    if card in FIRST.challenges and window.width < 300 * window.text_scale:
        return words
    if card in FIRST.challenges:
        return Row(picture(card, 72, width=72), words.growing(), gap=14, down=0)
    if window.width < 620 * window.text_scale:
        return Column(picture(card, 120, ROUND), words, _sourced(card), gap=10)
    beside = Row(picture(card, 140, ROUND, 230), Sized(words, 0).growing(), gap=16, down=0)
    return Column(beside, _sourced(card), gap=10)


def sheet(card: str, extras: Callable[[], list[Widget | None]] = list) -> Dialog:
    return Dialog("card", names.card(FIRST, card), lambda: whole(card, *extras()), width=640)


class Level(Wrapper, shared=True):
    """As tall as the tallest of its fellows would be, so that what stands above them ends level."""

    def __init__(self, child: Widget, *fellows: Widget) -> None:
        super().__init__(child)
        self._fellows = fellows

    def holds_only_shared(self) -> bool:
        return all(each.is_shared for each in (self.child, *self._fellows))

    def measure_height(self, width: float) -> float:
        return max(fellow.height(width) for fellow in self._fellows)
