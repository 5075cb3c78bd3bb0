"""The rules, in our words."""

from game.i18n import _
from game.terraform.content.components import (
    BOOST,
    CARDS,
    COLOURS,
    HOME,
    PAIRS,
    SHAPES,
    TERRAINS,
    WHEEL,
    Legend,
)
from game.terraform.rules.state import Table
from game.terraform.table import narration
from game.terraform.table.art import pieces
from game.terraform.table.art.vignettes import Spot, strip
from game.terraform.words import names
from game.ui import theme
from game.ui.geometry import window
from game.ui.help import HelpPage, panels
from game.ui.hint import explanation
from game.ui.layout import Align, Column, Custom, Either, Grid, Row, Spoken, Stack, Widget
from game.ui.widgets import Text, heading, image, note

_GREEN = Spot(colour="green")


def pages() -> list[HelpPage]:
    return [
        HelpPage(_("The race"), _race),
        HelpPage(_("Cards"), _cards),
        HelpPage(_("Walking"), _walking),
        HelpPage(_("Colours"), _colours),
        HelpPage(_("Variants"), _variants),
    ]


def page_about(table: Table) -> int:
    """The place among the `pages` of the one for this moment."""
    phases = {"terraform": _cards, "movement": _walking}
    wanted = _colours if table.choosing_colour else phases.get(table.phase, _race)
    return [page.build for page in pages()].index(wanted) if table.winner is None else 0


def _race() -> Widget:
    rewards = [
        Row(pieces.flag(number), Text(names.reward(number)).growing()) for number in range(1, HOME + 1)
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
                _("The land is **untapped**, and everyone draws back up to 4 cards. This happens by itself."),
            ),
            (
                strip(Spot(), Spot("forest"), _GREEN),
                _("3. Move"),
                _(
                    "Take turns to **walk**. You start with 2 moves and 1 card a round. Then the next being "
                    "becomes the first player."
                ),
            ),
        ),
        heading(_("Each destination's reward comes at once")),
        Grid(rewards, 290 * window.text_scale, gap=6),
        gap=10,
    )


def _cards() -> Widget:
    rules = panels(
        (
            strip(*map(Spot, TERRAINS), height=170),
            _("Terrain"),
            _(
                "Put it on any space that has no being on it and is not **tapped**: tilted, and locked for "
                "this round. It replaces the terrain that was there, and taps the space."
            ),
        ),
        (
            strip(Spot("boost"), Spot("forest", boosted=True), Spot("lake", boosted=True), height=170),
            _("Boost"),
            _(
                "Put it on a terrain that is not tapped, boosted or under a being. It **doubles** +1 and −1 "
                "there, taps the space, and stays when the terrain changes."
            ),
        ),
        (
            strip(_GREEN, Spot("red"), Spot(colour="red"), height=170),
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
    ).format(terrains=CARDS[TERRAINS[0]], changes=CARDS[COLOURS[0]], boosts=CARDS[BOOST])
    return Column(rules, note("layers", deck, theme.INK, theme.PROSE), explanation(), gap=12)


def _walking() -> Widget:
    return panels(
        (
            strip(_GREEN, Spot(), Spot(), height=150),
            _("Steps"),
            _(
                "A step costs **1 move**, or **2** on a diagonal. You must keep stepping while you can pay, "
                "and may not end where you began, or enter a rival's space. With no way to go, you stay."
            ),
        ),
        (
            strip(_GREEN, Spot("forest"), Spot("lake"), height=150),
            _("Gains and losses"),
            _(
                "You gain **+1** as you enter, and pay **−1** as you leave. The space that you start on acts "
                "at once. Each space acts only once in a walk."
            ),
        ),
        (
            strip(_GREEN, Spot("desert"), Spot(flag=2), height=150),
            _("Blocks"),
            _(
                "You cannot enter the terrain that **blocks** your colour. You may slip past its corner on a "
                "diagonal."
            ),
        ),
        (
            strip(Spot("yellow"), Spot("forest", "yellow", stunned=True), height=150),
            _("Stuns"),
            _(
                "You **miss one walk** if you turn a colour that your space blocks, or start on a space that "
                "takes all your moves. Changing back does not help. Next time, that space costs you nothing."
            ),
        ),
    )


def _chart(legend: Legend, size: float) -> Widget:
    def effect(colour: str, terrain: str) -> Widget:
        sign = Custom(
            lambda scene, box: pieces.place_sign(
                scene, box.right - 14, box.y + 14, legend[colour][terrain], 26
            ),
            size,
            size,
        )
        return Stack(image(pieces.card(terrain, size)), sign)

    def row(colour: str) -> Widget:
        pictures = Row(
            image(pieces.being(size * 0.9, size * 0.9, SHAPES[0], colour)),
            *(effect(colour, each) for each in TERRAINS),
            gap=4,
        )
        told = " ".join(f"{names.card(each)}: {narration.does(legend[colour][each])}." for each in TERRAINS)
        title = _("For a {colour} being:").format(colour=names.word(colour))
        return Spoken(
            f"{title} {told}",
            Column(heading(title, theme.NAME), Align(pictures, 0), Text(told, theme.SMALL), gap=3),
        )

    return Grid([row(colour) for colour in COLOURS], 400 * window.text_scale, gap=12)


def _colours() -> Widget:
    about = _(
        "What a terrain does to you depends on your colour. On the board, the signs show it for the being "
        "whose turn it is. Press another being to see the land as it does."
    )
    choosing = _(
        "At the start, everyone draws 4 cards and then chooses a colour. Beings may share one. You choose "
        "again at destination 5."
    )
    return Column(Text(choosing), Text(about), _chart(WHEEL, 50 if window.narrow else 84), gap=14)


def _variants() -> Widget:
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
        _chart(PAIRS, 50 if window.narrow else 70),
    )
