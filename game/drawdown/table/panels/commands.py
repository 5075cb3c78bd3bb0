"""The buttons at the foot of the table: the way on, the way back, and a small screen's verbs."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.content.components import PROJECT_SLOTS, STACKS
from game.drawdown.content.editions import FIRST
from game.drawdown.table import hint_route, window_size
from game.drawdown.table.art import pieces
from game.drawdown.table.panels import stack_buttons
from game.drawdown.table.sheets import questions
from game.drawdown.words import names
from game.i18n import N_, _, ngettext
from game.ui import controls, pictures, theme
from game.ui.controls import Handler, Kind, Pressable, button, icon_button
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Group, Pad, Row, Sized, Widget, spring
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text, icon, image

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

_TROUGH = Look("#0C2129")
_UNDO = {
    "use": (N_("Undo action"), N_("Undo using {card}")),
    "cover": (N_("Undo cover"), N_("Undo covering with {card}")),
    "tuck": (N_("Undo tuck"), N_("Undo tucking {card}")),
    "discard": (N_("Undo discard"), N_("Undo discarding {card}")),
    "done": (N_("Undo “Done”"), N_("Undo “Done”")),
    "resume": (N_("Undo"), N_("Undo playing on")),
}
"""For each verb, the button's label and its whole name."""


def main(screen: "DrawdownScreen", *, tall: bool) -> Widget:
    def press(
        label: str,
        symbol: str,
        act: Handler,
        kind: Kind = controls.GREEN,
        refusal: str | None = None,
        name: str = "",
    ) -> Widget:
        if not tall or refusal:
            return button(
                "main",
                label,
                act,
                kind,
                symbol=symbol,
                name=name,
                refusal=refusal,
                primary=True,
                on_dark=True,
            )
        styles = (theme.SUBTITLE, theme.HEADING, theme.LABEL)
        words = Either(*(Text(label, style, kind.ink, CENTRE) for style in styles))
        content = Pad(Align(Column(icon(symbol, kind.ink, 22, 3), words, gap=0)), 4, 2)
        return Pressable("main", name or label, act, content, kind.look, primary=True)

    table, card = screen.shown, screen.selected
    if screen.busy:
        return press(_("Skip"), "fast-forward", screen.skip, controls.TEAL)
    if table.stage == "global":
        refusal = None if card in table.offered else _("First press one of the global projects on offer.")
        return press(_("Start it"), "check", partial(_keep, screen), refusal=refusal)
    waiting = screen.waiting_people()
    if screen.seat in waiting:
        if table.stage == "local":
            return press(_("Done"), "check", screen.finish)
        refusal = None if card else _("First press the project to give up.")
        return press(_("Discard"), "trash-2", partial(screen.act, "discard", card), controls.GOLD, refusal)
    if screen.seat in screen.match.people and table.stage == "local":
        return press(_("Play on"), "undo-2", partial(screen.act, "resume"), controls.TEAL)
    name = _("Back to {power}").format(power=screen.match.names[waiting[0]])
    return press(_("Back"), "arrow-left", partial(screen.view_seat, waiting[0]), controls.GOLD, name=name)


def second(screen: "DrawdownScreen") -> Widget | None:
    table = screen.shown
    if screen.busy:
        return None
    if table.stage == "global":
        if len(table.projects) < PROJECT_SLOTS:
            return _reading(screen)
        return button("decline", _("Keep our four"), partial(screen.act, "decline"))
    steps = screen.match.undoable()
    if not steps:
        why = _(
            "There is nothing to take back. A move is final once a die is rolled or a hidden card is seen."
        )
        return button("undo", _("Undo"), screen.undo, symbol="undo-2", refusal=why, on_dark=True)
    _seat, verb, args = steps[0].action
    name = _(_UNDO[verb][1]).format(card=names.card(FIRST, str(args[0])) if args else "")
    return button("undo", _(_UNDO[verb][0]), screen.undo, name=name)


def pacing(screen: "DrawdownScreen") -> Widget:
    label, symbol = (_("Play"), "play") if screen.holding else (_("Pause"), "pause")
    if window_size.is_tight():
        return Grid(
            [
                icon_button("hold", symbol, label, screen.toggle_holding, controls.TEAL),
                icon_button("next", "step-forward", _("Next"), screen.hasten, controls.TEAL),
            ],
            gap=6,
        )
    return Row(
        button("hold", label, screen.toggle_holding, symbol=symbol).growing(),
        button(
            "next",
            _("Next"),
            screen.hasten,
            controls.GOLD if screen.holding else controls.TEAL,
            symbol="step-forward",
        ).growing(),
        gap=6,
    )


def _reading(screen: "DrawdownScreen") -> Widget:
    if screen.match.anyone_has_moved():
        return button("log", _("Log"), screen.sitting.open_log, symbol="scroll-text", name=_("What happened"))
    return button(
        "information", _("How to play"), screen.sitting.open_help, controls.PAPER, symbol="book-open"
    )


def foot(screen: "DrawdownScreen") -> Widget:
    """On a small screen, the way on and whatever stands beside it."""
    onward = Sized(main(screen, tall=False), 92 if screen.held else max(92, 64 * window.text_scale))
    beside = pacing(screen) if screen.is_staged else _verbs(screen) if screen.held else second(screen)
    if not beside:
        return Row(spring(), onward)
    hint = None if screen.held or screen.busy else hint_route.button(screen, worded=False)
    stacked = Column(beside, Row(hint, onward.growing(), gap=6, down=None) if hint else onward, gap=4)
    return window_size.squeezed(Row(hint, beside.growing(), Pad(onward, 0, 0), gap=6, down=None), stacked)


def _verbs(screen: "DrawdownScreen") -> Widget:
    """Each has a star if the card helps at some stack that way."""
    labels = {"tuck": _("Tuck"), "cover": _("Cover"), "pay": _("Pay")}
    helping = {
        verb: sum(bool((place := at(screen, index)) and place.lit) for index in range(STACKS))
        for verb, at in stack_buttons.VERBS.items()
    }

    def option(verb: str, *, pictured: bool, worded: bool) -> Widget:
        chosen, count = verb == screen.verb, helping[verb]
        ink, look = (theme.INK, Look(theme.GOLD)) if chosen else (theme.PAPER, Look())
        content = Row(
            pieces.verb(verb, ink, theme.GOLD if chosen else _TROUGH.fill) if pictured else None,
            Text(labels[verb], theme.LABEL, ink) if worded or chosen else None,
            image(pictures.icon(10, 10, "star", ink, 2, ink)) if count else Sized(Widget(), 10),
            gap=2,
        )
        name = ngettext("{verb}: helps at {count} stack", "{verb}: helps at {count} stacks", count)
        name = name.format(verb=labels[verb], count=count) if count else labels[verb]
        choose = partial(setattr, screen, "verb", verb)
        return Pressable(
            f"verb:{verb}", name, choose, Pad(Align(content), 3, 2), look, selected=chosen
        ).growing()

    ways = [
        Row(*(option(verb, pictured=pictured, worded=worded) for verb in labels), gap=0, down=None)
        for pictured, worded in ((True, True), (False, True), (True, False))
    ]
    return Group("verb", _("What to do with the card"), Pad(Either(*ways), 0, 0, _TROUGH))


def _keep(screen: "DrawdownScreen") -> None:
    if len(screen.shown.projects) < PROJECT_SLOTS:
        screen.act("keep", screen.selected)
    else:
        screen.open(questions.which_to_replace(screen, screen.selected))
