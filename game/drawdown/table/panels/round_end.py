"""The panel “If the round ended now”: carbon against sinks, the temperature and the energy."""

from game.core.actions import TABLE
from game.drawdown.content.vocabulary import SINKS
from game.drawdown.rules.forecast import Outlook
from game.drawdown.table.art import pieces
from game.drawdown.table.model import Model
from game.drawdown.words import names
from game.i18n import _
from game.ui import theme
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Drawn, Row, Sized, Widget
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import RIGHT, Text, icon, note

CARBON = "#B3ACAB"
_SINK_COLOURS = (pieces.MINT, pieces.SKY, theme.WHITE)


def panel(model: Model) -> Widget:
    notes = [note(pieces.ICONS["recent"], words, pieces.LILAC) for words in waiting(model)]
    notes += [note(symbol, words, colour) for symbol, words, colour in verdicts(model)]
    return Column(Text(_title(model), theme.NAME, theme.PAPER), balance(model.round_end), *notes, gap=2)


def _title(model: Model) -> str:
    return _("This round") if model.spotlight.counted_round else _("If the round ended now")


def waiting(model: Model, *, brief: bool = False) -> list[str]:
    """The waiting carbon in this round's sum, and what the Crisis stage has released for the next."""
    ahead, table, lines = model.round_end, model.table, []
    if ahead.waiting:
        message = _("{waiting} of it is waiting") if brief else _("{emitted} emitted + {waiting} waiting")
        lines.append(message.format(emitted=ahead.emitted, waiting=ahead.waiting))
    if model.spotlight.counted_round and table.stage != "emissions" and (released := table.stocks["recent"]):
        message = _("+{count} next round") if brief else _("{count} more waits for next round")
        lines.append(message.format(count=released))
    return lines


def balance(ahead: Outlook, height: float = 19) -> Widget:
    """Carbon over sinks, as two bars on one scale."""
    sinks = sum(ahead.sinks)
    scale = max(ahead.carbon, sinks, 1)
    taken_in, waited = min(ahead.carbon, sinks), min(ahead.waiting, sinks)
    carbon_parts = [
        (waited, pieces.LILAC, pieces.ICONS["recent"] if waited == ahead.waiting else ""),
        (taken_in - waited, CARBON, ""),
        (max(0, ahead.excess), theme.CORAL, "plus"),
    ]
    sink_parts = list(zip(ahead.sinks, _SINK_COLOURS, (pieces.ICONS[sink] for sink in SINKS), strict=True))
    labels = [Text(words, theme.SMALL, theme.MIST) for words in (_("Carbon"), _("Sinks"))]
    widest = max(label.widths[1] for label in labels)
    return Column(
        *(
            Row(
                Sized(label, widest),
                Drawn(_place_bar, tuple(parts), scale, width=60, height=height).growing(),
                Sized(
                    Text(str(total), theme.FIGURE._replace(line=19), theme.PAPER, RIGHT),
                    26 * window.text_scale,
                ),
                gap=6,
            )
            for label, parts, total in zip(
                labels, (carbon_parts, sink_parts), (ahead.carbon, sinks), strict=True
            )
        ),
        gap=3,
    )


def _place_bar(parts: tuple[tuple[int, str, str], ...], scale: int, scene: Scene, box: Box) -> None:
    x = box.x
    for count, colour, symbol in parts:
        part = Box(x, box.y, box.w * count / scale - 1, box.h)
        scene.fill(part, Look(colour, 5))
        x += box.w * count / scale
        if not symbol:
            continue
        figure = Text(f"+{count}" if symbol == "plus" else str(count), theme.SMALL_BOLD, scaled=False)
        labels = [figure] if symbol == "plus" else [Row(icon(symbol, theme.INK, 12), figure, gap=2), figure]
        if fitting := [label for label in labels if label.widths[1] + 4 <= part.w]:
            Align(fitting[0]).place(scene, part)


def verdicts(model: Model, *, brief: bool = False) -> list[tuple[str, str, str]]:
    ahead, seats = model.round_end, model.names
    if ahead.wins:
        heat = "check", _("Drawdown, at {temperature}"), pieces.MINT
    elif ahead.excess < 0 and ahead.missed:
        heat = "flag", _("Goal not met") if brief else _("No win: a challenge is not met"), theme.CORAL
    elif ahead.bands < ahead.bands_now:
        heat = "thermometer", _("Cools to {temperature}"), theme.MIST
    elif ahead.overheats:
        heat = "triangle-alert", _("{temperature}: the game is lost"), theme.CORAL
    elif ahead.bands > ahead.bands_now:
        words = _("Warms to {temperature}") if brief else _("The planet warms to {temperature}")
        heat = "thermometer", words, theme.CORAL
    else:
        words = _("Stays at {temperature}") if brief else _("The planet stays at {temperature}")
        heat = "thermometer", words, theme.MIST
    short = [seat for seat, count in enumerate(ahead.shortfalls) if count]
    if ahead.overwhelmed:
        energy = "triangle-alert", _("{count} energy short: game lost"), theme.CORAL
    elif short:
        by_name = len(short) == 1 < len(seats) and not brief
        words = _("{power}: {count} energy short") if by_name else _("{count} energy short")
        energy = "zap", words, theme.CORAL
    else:
        energy = "zap", _("Enough energy") if brief else _("Everyone has enough energy"), theme.MIST
    values = {
        "temperature": names.temperature(ahead.bands),
        "count": sum(ahead.shortfalls),
        "power": seats[short[0] if short else TABLE],
    }
    return [(symbol, words.format(**values), colour) for symbol, words, colour in (heat, energy)]


def spoken(model: Model) -> str:
    ahead = model.round_end
    sums = _("{when}: carbon {carbon}, sinks {sinks}").format(
        when=_title(model), carbon=ahead.carbon, sinks=sum(ahead.sinks)
    )
    parts = [sums, *waiting(model), *(words for _symbol, words, _colour in verdicts(model))]
    return " ".join(f"{part}." for part in parts)
