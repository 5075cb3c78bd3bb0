"""The paper panel: what to do now, the hand or its curtain, and the button that confirms."""

from functools import partial
from typing import NamedTuple

from game.core.actions import Action
from game.i18n import _, listed, ngettext
from game.terraform.content.vocabulary import COLOURS
from game.terraform.table import narration
from game.terraform.table.art import pieces
from game.terraform.table.model import Model, Presses
from game.terraform.words import names
from game.ui import controls, theme
from game.ui.controls import Pressable, button
from game.ui.geometry import Box, window
from game.ui.layout import (
    Align,
    Capped,
    Column,
    Custom,
    Either,
    Fixed,
    Grid,
    Group,
    Pad,
    Row,
    Scroll,
    Sized,
    Spoken,
    Strip,
    Widget,
)
from game.ui.lettering import rich
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, Text, heading, icon, image, note

_PANEL = Look(theme.PAPER, 16)
_PICKED = Look(theme.GOLD, 10, border=theme.INK, border_width=2)
_CURTAIN = Look(pieces.TWILIGHT, 12)
_PROSE = theme.PROSE._replace(size=14.5, line=18)


class _Prompt(NamedTuple):
    title: str
    words: Text
    label: str = ""
    lacking: str = ""
    """What must be chosen before the button works."""
    name: str = ""
    """The button's label in full, to be read aloud."""


def panel(model: Model, presses: Presses) -> Widget:
    top, words = _top_and_words(model, presses)
    told = Capped(_scrolling(words), 4 * _PROSE.line * window.text_scale)
    things = _things(model, presses, small=False)
    content = Column(
        Sized(top, height=47),
        Sized(told, height=2 * _PROSE.line),
        things.growing() if things else None,
        gap=4,
    )
    return Group("turn", _("This turn"), Pad(content, 12, 9, _PANEL))


def small_panel(model: Model, presses: Presses, width: float, height: float) -> Widget:
    """Its words scroll to keep it to that height.

    If not even two lines fit, it takes all that it needs, and a hand in use comes first, near the board.
    """
    top, words = _top_and_words(model, presses)
    things, inner = _things(model, presses, small=True), width - 16
    room = height - 10 - sum(part.height(inner) + 2 for part in (top, things) if part)
    line = _PROSE.line * window.text_scale
    if room >= 2 * line:
        told = Sized(Capped(_scrolling(words), room), height=min(room, 3 * line))
        content = Column(top, told, things.growing() if things else None, gap=2)
    else:
        is_hand_needed = not (model.busy or model.is_walking)
        content = Column(top, *((things, words) if is_hand_needed else (words, things)), gap=2)
    return Group("turn", _("This turn"), Pad(content, 8, 5, _PANEL))


def _scrolling(words: Widget) -> Widget:
    return Scroll("prompt", _("Advice"), words)


def _top_and_words(model: Model, presses: Presses) -> tuple[Widget, Widget]:
    prompt = _prompt(model)
    main = None
    if model.busy:
        main = button("main", prompt.label, presses.skip, controls.SAND, symbol="fast-forward", primary=True)
    elif model.may_act:
        refusal = None if model.draft.actions else prompt.lacking
        main = button(
            "main",
            prompt.label,
            presses.confirm,
            controls.GREEN,
            symbol="check",
            name=prompt.name,
            refusal=refusal,
            primary=not refusal,
        )
    title = heading(prompt.title, theme.HEADING._replace(size=20 if window.text_scale < 1.5 else 17))
    hint = presses.hint.button(controls.SAND) if model.may_act else None  # a hint tells of the hand
    named = Sized(title, 100 * window.text_scale).growing()
    top = Either(Row(named, hint, main, gap=6), Column(Row(named, hint, gap=6), main, gap=2))
    if presses.hint.reason and model.draft.target is None:
        return top, note("lightbulb", presses.hint.reason, theme.INK, _PROSE)
    is_undecided = not model.busy and model.draft == model.blank
    news = Text(model.news, theme.SMALL_BOLD, theme.RED) if model.news and is_undecided else None
    return top, Column(news, prompt.words, gap=0)


def _prompt(model: Model) -> _Prompt:
    table, draft = model.shown, model.draft
    name, being = model.names[table.turn], table.beings[table.turn]

    def plain(words: str) -> Text:
        return Text(words, _PROSE)

    if model.busy:
        title = _("Set phase") if table.phase == "set" else _("{being}'s turn").format(being=name)
        return _Prompt(title, plain(model.caption), _("Skip"))
    if model.is_curtained:
        words = _("Hands are secret. Everyone else, look away.")
        return _Prompt(_("Pass to {being}").format(being=name), plain(words))
    chosen = plain(narration.outcome(model.names, draft, model.blank)) if draft.target is not None else None
    if draft.due == "colour":
        if table.journey:
            advice = _("Destination 5 lets you take any colour for the way home.")
        else:
            advice = _(
                "Race to flags 1 to 5, then home. Each colour is faster on the land beside it. Which is in "
                "your hand?"
            )
        return _Prompt(
            _titled(model, _("Choose a colour")),
            chosen or plain(advice),
            _("Choose"),
            _("First press a colour."),
            _("Choose this colour"),
        )
    if draft.due == "step":
        title = ngettext("Walk: {count} move", "Walk: {count} moves", table.moves_left).format(
            count=table.moves_left
        )
        advice = _("Press any space with footprints to see the walk there. You are heading for {space}.")
        words = advice.format(space=being.destination)
        return _Prompt(
            _titled(model, title),
            chosen or plain(words),
            _("Walk"),
            _("First press a space in reach."),
            _("Walk there"),
        )
    title = ngettext("Play {count} card", "Play {count} cards", being.plays_left).format(
        count=being.plays_left
    )
    if draft.held or draft.must_discard:
        shown = chosen or plain(narration.card(draft))
    else:
        how = _("Press a card, then a place for it.")
        # A scenario may be the first that a visitor sees of the game.
        has_forecast = model.previewing and not model.is_first_guided_move
        shown = Text(rich(narration.forecast(draft) if has_forecast else how), _PROSE)
    lacking = _("Now press a place for the card.") if draft.held else _("First press a card in your hand.")
    if draft.must_discard:
        return _Prompt(_titled(model, title), shown, _("Discard"), lacking, _("Discard the card"))
    return _Prompt(_titled(model, title), shown, _("Play"), lacking, _("Play the card"))


def _titled(model: Model, title: str) -> str:
    """Names the being, unless only one person plays on this device."""
    if len(model.own_seats) == 1:
        return title
    return _("{being} · {task}").format(being=model.names[model.shown.turn], task=title)


def _things(model: Model, presses: Presses, *, small: bool) -> Widget | None:
    if model.is_curtained:
        # Away from where Skip was, so that a late press on that shows no hand.
        lift = button("main", _("Show my cards"), presses.unveil, controls.GOLD, symbol="eye", primary=True)
        return Pad(
            Align(Either(Row(icon("eye-off", pieces.LILAC, 26), lift, gap=14), lift)),
            10,
            12 if small else 16,
            _CURTAIN,
        )
    hand = model.hand
    if model.may_act and model.draft.due == "colour":
        spoken = _("Your hand: {cards}.").format(cards=", ".join(map(names.card, hand)))
        faces = Row(*(image(pieces.card(card, 26 if small else 34)) for card in hand), gap=4)
        shown = Either(Row(Text(_("Your hand"), theme.SMALL_BOLD), faces, gap=4), faces)
        colours = Grid(
            [_colour(model, presses, colour, 28 if small and window.narrow else 38) for colour in COLOURS],
            gap=4,
        )
        return Column(
            Spoken(spoken, shown) if hand else None, Group("colours", _("Colours"), colours).growing(), gap=4
        )
    if not hand:
        return None
    playable = model.may_act and model.draft.due == "play"
    each = [_card(model, presses, index, small=small, playable=playable) for index in range(len(hand))]
    if small:
        line = Row(
            *(Fixed(card, card.widths[0]).growing() for card in each),
            gap=8 * window.text_scale - 7,
            down=None,
        )
        return Group("hand", _("Your hand"), Strip("hand:strip", _("More cards"), line))
    blanks = [Widget() for _blank in range(4 - len(each))]
    return Group("hand", _("Your hand"), Grid([*each, *blanks], gap=1))


def _card(model: Model, presses: Presses, index: int, *, small: bool, playable: bool) -> Widget:
    height, largest = (
        (18 + 18 * window.text_scale, 28 + 16 * window.text_scale if window.narrow else 120)
        if small
        else (62, 120)
    )
    card = model.hand[index]

    def place(scene: Scene, box: Box) -> None:
        scene.draw_centred(pieces.card(card, min(box.w, box.h, largest) // 4 * 4), *box.centre)

    label = Text(names.card(card), theme.SMALL_BOLD._replace(line=14), align=CENTRE)
    content = Pad(Column(Custom(place, 38, height).growing(), label, gap=2), 3, 4)
    name = _("{card}, card {number} of {count}").format(
        card=names.card(card), number=index + 1, count=len(model.hand)
    )
    if not playable:
        return Spoken(name, content)
    is_picked = index == model.draft.card
    pick = partial(presses.pick_card, index)
    return Pressable(
        f"card:{index}",
        name,
        pick,
        content,
        _PICKED if is_picked else Look(),
        selected=is_picked,
        primary=True,
    )


def _colour(model: Model, presses: Presses, colour: str, size: float) -> Widget:
    draft, is_picked = model.draft, colour == model.draft.target
    liked = draft.table.helpful_terrains(colour)
    face = image(pieces.being(size, size, draft.table.beings[draft.seat].shape, colour))
    lands = Column(
        *(image(pieces.card(terrain, size * (0.8 if len(liked) == 1 else 0.5))) for terrain in liked), gap=1
    )
    picture = Align(Row(face, lands, gap=1))
    content = Pad(
        Column(picture.growing(), Text(names.word(colour), theme.SMALL_BOLD, align=CENTRE), gap=0), 2, 3
    )
    refusal = model.refusal(Action(draft.seat, "colour", (colour,)))
    look = _PICKED if is_picked else Look(theme.PALE_SAND, 10)
    return Pressable(
        f"colour:{colour}",
        _("{colour}, faster on {land}").format(
            colour=names.word(colour), land=listed([names.word(each) for each in liked])
        ),
        partial(presses.aim, colour),
        content,
        look,
        refusal=refusal,
        selected=is_picked,
        primary=True,
    )
