"""A firm's panel, in several sizes, and the sheet with its details."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.rules import PLAYER_LABELS
from game.i18n import _, ngettext
from game.market.rules import events
from game.market.rules.state import Firm
from game.market.table.art import pieces
from game.market.words.currency import money
from game.ui import motion, pictures, theme
from game.ui.controls import Pressable
from game.ui.dialog import Dialog
from game.ui.geometry import Box, window
from game.ui.layout import (
    Align,
    Column,
    Custom,
    Drawn,
    Either,
    Grid,
    Moving,
    Pad,
    Row,
    Sized,
    Spoken,
    Stack,
    Widget,
    spring,
)
from game.ui.pictures import Look
from game.ui.scene import Scene
from game.ui.widgets import CENTRE, RIGHT, Name, Text, heading, icon, image, note, rule

if TYPE_CHECKING:
    from game.market.table.screen import MarketScreen

LEAST_WIDTH = 100
_FULL_WIDTH, _COMPACT_WIDTH = 240, 150
_MOST_TOKENS = 14
_PLAIN = Look(theme.PAPER, 12)
_ACTING = Look(theme.PAPER, 14, border=theme.GOLD, border_width=4)


def standing(firm: Firm) -> tuple[str, str, str]:
    """Icon, words and colour for how its allowances compare with its pollution."""
    count = abs(firm.spare)
    if firm.spare < 0:
        return (
            "triangle-alert",
            ngettext("{count} short", "{count} short", count).format(count=count),
            theme.RED,
        )
    if firm.spare:
        return "check", ngettext("{count} spare", "{count} spare", count).format(count=count), theme.GREEN
    return "check", _("Covered"), theme.GREEN


def standing_after(firm: Firm, allowances_gained: int) -> str:
    spare = firm.spare + allowances_gained
    if spare < 0:
        return ngettext("then {count} short", "then {count} short", -spare).format(count=-spare)
    if spare:
        return ngettext("then {count} spare", "then {count} spare", spare).format(count=spare)
    return _("then covered")


def summary(name: str, firm: Firm, finish: int) -> str:
    return _(
        "{firm}: {money}. Allowances {allowances}, pollution {pollution}: {standing}. {whereabouts}"
    ).format(
        firm=name,
        money=money(firm.money),
        allowances=firm.allowances,
        pollution=firm.pollution,
        standing=standing(firm)[1],
        whereabouts=whereabouts(firm, finish),
    )


def whereabouts(firm: Firm, finish: int) -> str:
    if firm.finished:
        return _("It has finished.")
    template = (
        _("On space {space} of {last}, heading back.")
        if firm.heading == "back"
        else _("On space {space} of {last}.")
    )
    return template.format(space=firm.space, last=finish)


def _role(screen: "MarketScreen", seat: int) -> str:
    table, is_person = screen.shown, seat in screen.match.people
    if table.firms[seat].passed:
        return _("Passed")
    if is_person and seat == screen.spotlit:
        return _("You") if table.phase == "market" else _("Your turn")
    if table.firms[seat].finished:
        return _("Finished")
    return "" if is_person else _("Bot")


def panel(screen: "MarketScreen", seat: int, width: float, *, short: bool) -> Widget:
    """`short` is for panels that stand in more than one row."""
    firm, name, finish = screen.shown.firms[seat], screen.match.names[seat], screen.shown.content.finish
    role, room = _role(screen, seat), width / window.text_scale
    if short or room < _COMPACT_WIDTH:
        content = _small(seat, name, firm, with_counts=not short)
    else:
        status = _status(firm, finish, role, at_market=screen.shown.phase == "market")
        content = (_full if room >= _FULL_WIDTH else _compact)(seat, name, firm, status)
    can_act = screen.shown.phase == "market" and seat in screen.match.people and len(screen.match.people) > 1
    face = Pressable(
        f"firm:{seat}",
        f"{summary(name, firm, finish)} {role}".strip(),
        partial(screen.choose_firm, seat),
        content,
        _ACTING if seat == screen.spotlit else _PLAIN,
        selected=seat == screen.spotlit if can_act else None,
    )
    marker = Custom(_place_marker) if seat == screen.spotlit else None
    return Stack(face, marker, Custom(partial(_place_news, screen, seat)))


def _place_marker(scene: Scene, box: Box) -> None:
    """Points at the firm that is acting, for those who cannot tell its gold edge from the paper."""
    scene.draw_centred(pieces.marker(18, 10), box.right - 20, box.y + 2)


def _status(firm: Firm, finish: int, role: str, *, at_market: bool) -> Widget:
    status = note(*standing(firm)).growing()
    to_go = "" if firm.finished else _("{count} to go").format(count=finish - firm.space)
    # The market's sheet hides the board, and what an allowance is worth depends on the road that is left.
    asides = [" · ".join(filter(None, (role, to_go))), to_go or role] if at_market else [role]
    return Either(
        *(Row(status, Text(aside, theme.SMALL_BOLD, theme.MUTED, RIGHT), gap=4) for aside in asides), status
    )


def _full(seat: int, name: str, firm: Firm, status: Widget) -> Widget:
    top = Row(Name(name, theme.NAME).growing(), Text(money(firm.money), theme.FIGURE), gap=6)
    labels = [Text(label, theme.SMALL, theme.MUTED) for label in (_("Allowances"), _("Pollution"))]
    label_width = max(label.widths[1] for label in labels)
    rows = [
        Row(
            Sized(label, label_width),
            Sized(Text(str(count), theme.LABEL, colour, RIGHT), 20 * window.text_scale),
            Drawn(_place_tokens, label is labels[1], firm.allowances, firm.pollution, height=18).growing(),
            gap=5,
        )
        for label, count, colour in zip(
            labels, (firm.allowances, firm.pollution), (theme.BLUE, theme.INK), strict=True
        )
    ]
    identity = Row(image(pieces.emblem(seat, 36)), Column(top, status, gap=0).growing())
    return Pad(Column(identity, spring(), *rows, gap=4), 10, 9)


def _place_tokens(is_pollution: bool, allowances: int, pollution: int, scene: Scene, box: Box) -> None:
    places, covered = max(11, allowances, pollution), min(allowances, pollution)
    w, short = min(box.w, places * 15), pollution - covered
    if places <= _MOST_TOKENS and w / places >= 8:
        row = (
            pieces.pollution(w, 18, covered, short, places)
            if is_pollution
            else pieces.allowances(w, 18, allowances, short, places)
        )
        scene.draw(row, box.x, box.centre[1] - 9)


def _compact(seat: int, name: str, firm: Firm, status: Widget) -> Widget:
    words = Column(Name(name, theme.NAME), Text(money(firm.money), theme.LABEL), gap=0)
    rows = [
        Row(Text(label, theme.SMALL, theme.MUTED).growing(), Text(str(count), theme.LABEL, colour), gap=4)
        for label, count, colour in (
            (_("Allowances"), firm.allowances, theme.BLUE),
            (_("Pollution"), firm.pollution, theme.INK),
        )
    ]
    identity = Row(image(pieces.emblem(seat, 30)), words.growing(), gap=6)
    return Pad(Column(identity, status, spring(), *rows, gap=0), 9, 8)


def _counted(kind: str, figure: str) -> Widget:
    symbols = {
        "allowances": pieces.allowances(12, 16, 1, 0, 1),
        "pollution": pictures.icon(17, 17, "cloud", theme.SOOT, 2, theme.SOOT),
    }
    return Row(Text(figure, theme.LABEL), image(symbols[kind]) if kind in symbols else None, gap=3)


def _small(seat: int, name: str, firm: Firm, *, with_counts: bool) -> Widget:
    identity = Row(image(pieces.emblem(seat, 20)), Name(name, theme.SMALL_BOLD).growing(), gap=4)
    purse, status = Text(money(firm.money), theme.LABEL), note(*standing(firm))
    if with_counts:
        counts = Row(_counted("allowances", str(firm.allowances)), _counted("pollution", str(firm.pollution)))
        return Pad(Align(Column(identity, purse, status, counts, gap=3), 0), 7, 6)
    figures = Either(Row(purse.growing(), status), Column(purse, status, gap=0))
    return Pad(Column(spring(), identity, figures, spring(), gap=0), 7, 4)


def _place_news(screen: "MarketScreen", seat: int, scene: Scene, box: Box) -> None:
    """Above the panel: the firm's roll for first turn, or what it has just gained and lost."""
    event = screen.event
    if isinstance(event, events.RolledForFirst) and (face := dict(event.rolls).get(seat)):
        scene.flipbook(partial(screen.die_picture, face, 40), box.centre[0] - 20, box.y - 38)
    if change := screen.show.changes.get(seat):
        parts = [_counted(kind, figure) for kind, figure in change.parts()]
        chip = Pad(Row(*parts), 10, 4, Look(theme.PALE_GOLD, 13, border=theme.INK, border_width=1.5))
        w = chip.widths[1]
        spot = Box(box.centre[0] - w / 2, box.y - chip.height(w) + 5, w, chip.height(w))
        spot = spot.kept_in(
            window.box._replace(h=box.bottom)
        )  # under a lesson's strip, the window is shorter
        with scene.muted():
            Moving(
                chip,
                lambda: motion.arrival(
                    screen.time - change.since, 0, 14, reduced=screen.stage.reduced_motion
                ),
            ).place(scene, spot)


def details(screen: "MarketScreen", seat: int) -> Dialog:
    def line(label: str, value: str) -> Widget:
        return Spoken(f"{label}: {value}", Row(Text(label).growing(), Text(value, theme.LABEL, align=RIGHT)))

    def body() -> Widget:
        firm, player = screen.shown.firms[seat], screen.match.seats[seat]
        about = Column(
            Text(_(PLAYER_LABELS[player]), theme.LABEL),
            Text(whereabouts(firm, screen.shown.content.finish)),
            note(*standing(firm), theme.LABEL),
            gap=0,
        )
        prices = [
            Pad(Text(money(price), theme.LABEL, align=CENTRE), 4, 6, Look(theme.SAND, 9))
            for price in firm.scrub_prices
        ]
        return Column(
            Row(
                image(pieces.emblem(seat, 44)),
                about.growing(),
                gap=12,
            ),
            rule(),
            line(_("Allowances"), str(firm.allowances)),
            line(_("Pollution"), str(firm.pollution)),
            line(_("Money"), money(firm.money)),
            line(_("Fine if the game ended now"), money(-screen.shown.fine(firm))),
            rule(),
            line(_("Score if the game ended now"), money(screen.shown.score(firm))),
            Row(icon("air-vent"), heading(_("What its next cuts cost")).growing()) if prices else None,
            Grid(prices, 70, gap=4) if prices else None,
        )

    return Dialog("firm", screen.match.names[seat], body, width=460, pauses=False)
