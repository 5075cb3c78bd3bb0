"""The pages of help, with the figures of the edition in play."""

from functools import partial

from game.i18n import N_, _, ngettext
from game.terraform.content.components import Content
from game.terraform.content.vocabulary import BLOCKED, COLOURS, HOME, SHAPES, TERRAINS, Effect, Legend
from game.terraform.rules.state import Table
from game.terraform.table import narration
from game.terraform.table.art import illustrations, pieces
from game.terraform.table.art.illustrations import Spot
from game.terraform.words import names
from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.help import HelpPage, panels
from game.ui.hint import explanation
from game.ui.layout import Align, Column, Custom, Either, Grid, Row, Spoken, Stack, Widget
from game.ui.scene import Scene
from game.ui.widgets import Text, heading, image, note

_GREEN = Spot(colour="green")


def pages(content: Content) -> list[HelpPage]:
    return [HelpPage(_(title), partial(page, content)) for page, title in _TITLES.items()]


def page_about(table: Table) -> int:
    """The place among the `pages` of the one for this moment."""
    phases = {"terraform": _cards, "movement": _walking}
    wanted = _colours if table.choosing_colour else phases.get(table.phase, _race)
    return list(_TITLES).index(wanted) if table.winner is None else 0


def _terrain(content: Content, change: Effect, colour: str = "green") -> str:
    """The terrain that has that effect on the colour."""
    return next(terrain for terrain in TERRAINS if content.wheel[colour][terrain] == change)


def _race(content: Content) -> Widget:
    start, strip = content.allowances[0], partial(illustrations.strip, content.wheel)
    rewards = [
        Row(pieces.flag(number), Text(names.reward(content, number)).growing())
        for number in range(1, HOME + 1)
    ]
    return Column(
        panels(
            (
                strip(_GREEN, Spot(flag=1), Spot(flag=HOME)),
                _("The goal"),
                _(
                    "Visit your five **destinations**, the flags, in order, even in passing. The first being "
                    "to get back to its own corner wins."
                ),
            ),
            (
                strip(_GREEN, Spot("forest", tapped=True), Spot()),
                _("1. Terraform"),
                _(
                    "Take turns to **play cards**, one at a time. Build a road for yourself, or a wall for a "
                    "rival. You may not pass."
                ),
            ),
            (
                strip(Spot("forest"), Spot("lake"), Spot("blue")),
                _("2. Set"),
                _(
                    "The land is **untapped**, and everyone draws back up to {hand_size} cards. "
                    "This happens by itself."
                ),
            ),
            (
                strip(Spot(), Spot("forest"), _GREEN),
                _("3. Move"),
                ngettext(
                    "Take turns to **walk**. You start with {moves} moves and {plays} card a round. "
                    "Then the next being becomes the first player.",
                    "Take turns to **walk**. You start with {moves} moves and {plays} cards a round. "
                    "Then the next being becomes the first player.",
                    start.plays,
                ),
            ),
            figures=start._asdict(),
        ),
        heading(_("Each destination's reward comes at once")),
        Grid(rewards, 290 * window.text_scale, gap=6),
        gap=10,
    )


def _cards(content: Content) -> Widget:
    strip = partial(illustrations.strip, content.wheel, height=170)
    rules = panels(
        (
            strip(*map(Spot, TERRAINS)),
            _("Terrain"),
            _(
                "Put it on any space that has no being on it and is not **tapped**: tilted, and locked for "
                "this round. It replaces the terrain that was there, and taps the space."
            ),
        ),
        (
            strip(Spot("boost"), *(Spot(_terrain(content, change), boosted=True) for change in (1, -1))),
            _("Boost"),
            _(
                "Put it on a terrain that is not tapped, boosted or under a being. It **doubles** +1 and −1 "
                "there, taps the space, and stays when the terrain changes."
            ),
        ),
        (
            strip(_GREEN, Spot("red"), Spot(colour="red")),
            _("Change of colour"),
            _(
                "Play it on **any being**, your own too. The land then treats it differently. A being may "
                "change colour many times in a round."
            ),
        ),
    )
    deck = _(
        "If none of your cards can be played, discard one instead. The deck "
        "has {terrains} of each terrain, {changes} of each colour and {boosts} boosts. When it runs out, "
        "the discards are shuffled."
    ).format(
        terrains=content.cards_of_a_terrain, changes=content.cards_of_a_colour, boosts=content.boost_cards
    )
    return Column(rules, note("layers", deck, theme.INK, theme.PROSE), explanation(), gap=12)


def _walking(content: Content) -> Widget:
    strip = partial(illustrations.strip, content.wheel, height=150)
    return panels(
        (
            strip(_GREEN, Spot(), Spot()),
            _("Steps"),
            _(
                "A step costs **1 move**, or **2** on a diagonal. You must keep stepping while you can pay, "
                "and may not end where you began, or enter a rival's space. With no way to go, you stay."
            ),
        ),
        (
            strip(_GREEN, Spot(_terrain(content, 1)), Spot(_terrain(content, -1))),
            _("Gains and losses"),
            _(
                "You gain **+1** as you enter, and pay **−1** as you leave. The space that you start on acts "
                "at once. Each space acts only once in a walk."
            ),
        ),
        (
            strip(_GREEN, Spot(_terrain(content, BLOCKED)), Spot(flag=2)),
            _("Blocks"),
            _(
                "You cannot enter the terrain that **blocks** your colour. You may slip past its corner on a "
                "diagonal."
            ),
        ),
        (
            strip(Spot("yellow"), Spot(_terrain(content, BLOCKED, "yellow"), "yellow", stunned=True)),
            _("Stuns"),
            _(
                "You **miss one walk** if you turn a colour that your space blocks, or start on a space that "
                "takes all your moves. Changing back does not help. Next time, that space costs you nothing."
            ),
        ),
    )


def _chart(legend: Legend, size: float) -> Widget:
    def effect(colour: str, terrain: str) -> Widget:
        def sign(scene: Scene, box: Box) -> None:
            pieces.place_sign(scene, box.right - 14, box.y + 14, legend[colour][terrain], 26)

        return Stack(image(pieces.card(terrain, size)), Custom(sign, size, size))

    def row(colour: str) -> Widget:
        pictures = Row(
            image(pieces.being(size * 0.9, size * 0.9, SHAPES[0], colour)),
            *(effect(colour, each) for each in TERRAINS),
            gap=4,
        )
        title, told = narration.legend(legend, colour)
        return Spoken(
            f"{title} {told}",
            Column(heading(title, theme.NAME), Align(pictures, 0), Text(told, theme.SMALL), gap=3),
        )

    return Grid([row(colour) for colour in COLOURS], 400 * window.text_scale, gap=12)


def _colours(content: Content) -> Widget:
    about = _(
        "What a terrain does to you depends on your colour. On the board, the signs show it for the being "
        "whose turn it is. Press another being to see the land as it does."
    )
    choosing = _(
        "At the start, everyone draws {hand_size} cards and then chooses a colour. Beings may share one. "
        "You choose again at destination 5."
    ).format(hand_size=content.allowances[0].hand_size)
    return Column(Text(choosing), Text(about), _chart(content.wheel, 50 if window.narrow else 84), gap=14)


def _variants(content: Content) -> Widget:
    entries = (
        (_("Fading boosts"), _("A boost is discarded when the terrain under it is replaced.")),
        (_("Reach"), _("Terrain and boosts go only within that many straight steps of your own being.")),
        (_("Pairs"), _("Two terrains help each colour, one slows it, and one blocks it:")),
    )

    def entry(name: str, words: str) -> Widget:
        term, meaning = heading(name, theme.NAME), Text(words)
        return Either(Row(term, meaning, gap=10), Column(term, meaning, gap=0))

    return Column(
        *(entry(name, words) for name, words in entries),
        _chart(content.pairs, 50 if window.narrow else 70),
    )


_TITLES = {
    _race: N_("The race"),
    _cards: N_("Cards"),
    _walking: N_("Walking"),
    _colours: N_("Colours"),
    _variants: N_("Variants"),
}
