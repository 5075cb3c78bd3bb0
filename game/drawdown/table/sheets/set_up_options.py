"""The game's options, on the set-up screen."""

from collections.abc import MutableMapping
from functools import partial
from typing import Any

from game.drawdown.content.components import Content, SetUp
from game.drawdown.content.vocabulary import CHALLENGE_KINDS
from game.drawdown.table.art import pieces
from game.drawdown.table.sheets import card_list
from game.drawdown.words import names
from game.i18n import _, listed, ngettext
from game.ui import controls, theme
from game.ui.controls import Pressable, button, choice
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Pad, Row, Widget, spring
from game.ui.pictures import Look
from game.ui.runtime.stage import Stage
from game.ui.widgets import Text, heading, icon

Options = MutableMapping[str, Any]

_LEVEL_COLOURS = {
    "easier": theme.GREEN,
    "standard": theme.BLUE,
    "harder": theme.RED,
    "extreme": pieces.CRISIS,
}


def option_controls(content: Content, options: Options, stage: Stage) -> Widget:
    set_up = content.set_up_of(options["powers"])
    level = _("Level: {level}").format(level=_(names.LEVELS[set_up.level]))
    dealt = [_(names.CHALLENGE_KINDS[kind]) for kind in CHALLENGE_KINDS if options[kind] != "off"]
    lengths = {False: _("Whole game"), True: _("Short game")}
    if options["short"]:
        length = _("Join in round 4, with three rounds to go.")
    else:
        length = _("Up to six rounds, from the start.")
    see_all = _("{sinks} See all {count} set-ups.").format(sinks=_sinks(set_up), count=len(content.set_ups))
    sand = partial(button, kind=controls.SAND)
    solo = sand("solo", _("Play Solo"), partial(_choose, options, content.set_ups[0]), symbol="user")
    browse = sand(
        "cards", _("Browse the cards"), lambda: stage.open(card_list.sheet(content, stage)), symbol="library"
    )
    return Column(
        _opener(stage, _set_ups(content, options, stage), level, see_all),
        _opener(stage, _challenges(options), _("Challenges"), listed(dealt) or _("None")),
        spring(),
        choice("short", _("Length"), lengths, options["short"], partial(options.__setitem__, "short")),
        Text(length, theme.PROSE, theme.MUTED),
        spring(),
        Grid([solo, browse]),
        gap=6,
    )


def _choose(options: Options, set_up: SetUp) -> None:
    options["powers"] = list(set_up.powers) or options["powers"][:1]


def _opener(stage: Stage, sheet: Dialog, title: str, detail: str) -> Widget:
    words = Column(Text(title, theme.HEADING), Text(detail, theme.SMALL, theme.MUTED), gap=0)
    inside = Pad(Row(words.growing(), icon("chevron-right")), 14, 7)
    return Pressable(sheet.name, f"{title}. {detail}", partial(stage.open, sheet), inside, controls.SAND.look)


def _sinks(set_up: SetUp) -> str:
    return f"{names.counted('trees', set_up.trees)}, {names.counted('oceans', set_up.oceans)}."


def _set_ups(content: Content, options: Options, stage: Stage) -> Dialog:
    def choose(set_up: SetUp) -> None:
        _choose(options, set_up)
        stage.close()

    def entry(set_up: SetUp) -> Widget:
        powers = listed([names.power(power) for power in set_up.powers]) or _("Solo: any one power")
        level, chosen = _(names.LEVELS[set_up.level]), set_up == content.set_up_of(options["powers"])
        globes = Row(
            *(pieces.power_globe(power, 30) for power in set_up.powers or options["powers"][:1]), gap=2
        )
        pill = Pad(Text(level, theme.SMALL_BOLD, theme.WHITE), 10, 3, Look(_LEVEL_COLOURS[set_up.level], 11))
        players = ngettext("{count} player.", "{count} players.", set_up.players).format(count=set_up.players)
        detail = f"{players} {_sinks(set_up)}"
        words = Column(
            Either(Row(globes, spring(), pill), Column(globes, Align(pill, 0), gap=3)),
            Text(powers, theme.LABEL),
            Text(detail, theme.SMALL, theme.MUTED),
            gap=3,
        )
        look = Look(theme.PALE_GOLD, border=theme.GOLD, border_width=3) if chosen else Look(theme.PALE_SAND)
        key = f"set-up:{','.join(set_up.powers) or 'solo'}"
        return Pressable(
            key,
            f"{powers}: {level}. {detail}",
            partial(choose, set_up),
            Pad(words, 12, 9),
            look,
            selected=chosen,
        )

    def body() -> Widget:
        return Grid([entry(set_up) for set_up in content.set_ups], 240 * window.text_scale)

    return Dialog("set-ups", _("Set-ups"), body, width=1120)


def _challenges(options: Options) -> Dialog:
    def body() -> Widget:
        scopes = {"off": _("None"), "group": _("One for the group"), "individual": _("One each")}
        meanings = {
            "harder": _("A handicap, or more to do before you win."),
            "easier": _("A head start, or a helping rule."),
            "different": _("A gain and a loss together."),
        }
        rows = [
            Column(
                heading(label := _(names.CHALLENGE_KINDS[kind])),
                Text(meanings[kind], theme.SMALL, theme.MUTED),
                choice(kind, label, scopes, options[kind], partial(options.__setitem__, kind)),
                gap=4,
            )
            for kind in CHALLENGE_KINDS
        ]
        return Column(
            Align(Text(_("Challenge cards are dealt at random when the game starts.")), 0), *rows, gap=14
        )

    return Dialog("challenges", _("Challenges"), body, width=560)
