"""The cards that the whole table shares: the coming crises and the global projects."""

from functools import partial
from typing import TYPE_CHECKING

from game.drawdown.bots import tips
from game.drawdown.content.components import PROJECT_SLOTS
from game.drawdown.content.editions import FIRST
from game.drawdown.rules import card_uses, events, legality
from game.drawdown.rules.forecast import toll
from game.drawdown.rules.state import Shared
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.panels import stack_buttons
from game.drawdown.words import card_summaries, card_text, names
from game.i18n import _, listed, ngettext
from game.ui import svg, theme
from game.ui.controls import Pressable
from game.ui.dialog import Dialog
from game.ui.geometry import Box, window
from game.ui.layout import Align, Column, Custom, Either, Group, Pad, Row, Sized, Spoken, Stack, Widget
from game.ui.pictures import Look, badge, drawing
from game.ui.scene import Scene
from game.ui.widgets import RIGHT, Text, heading, image, note, rule

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

CRISIS = Look(pieces.CRISIS, card_faces.RADIUS)
PROJECT = Look(theme.TEAL, card_faces.RADIUS)
_BACK = 9
_MOST_GROWTH = 80
_RULES_WIDTH, _USUAL_RULES_HEIGHT = 176, 5 * theme.SMALL.line
_FREE_SLOT = Look("none", card_faces.RADIUS, border=theme.TEAL)


def column(screen: "DrawdownScreen") -> Widget:
    table = screen.shown
    unknown = _("{count} unknown").format(count=table.unknown) if table.unknown else ""
    places_taken = _("{count} of {most}").format(count=len(table.projects), most=PROJECT_SLOTS)
    crises = Column(_heading(_("Coming crises"), unknown), _crisis(screen).growing(), gap=3)
    projects = [_project(screen, project) for project in table.projects]
    projects.append(Custom(partial(_place_free_slots, PROJECT_SLOTS - len(projects))).growing())
    shelf = Column(_heading(_("Global projects"), places_taken), *projects, gap=3)
    return _Upper(
        Group("crises", _("Coming crises"), crises), Group("projects", _("Global projects"), shelf), gap=5
    )


class _Upper(Column):
    """Spare height goes to the crisis's picture first, and the rest to the projects' free slots."""

    def place(self, scene: Scene, box: Box) -> None:
        crises, projects = self.children
        h = min(box.h - self.gap - projects.height(box.w), crises.height(box.w) + _MOST_GROWTH)
        crises.place(scene, box._replace(h=h))
        projects.place(scene, Box(box.x, box.y + h + self.gap, box.w, box.h - h - self.gap))


def _place_free_slots(count: int, scene: Scene, box: Box) -> None:
    step = min(theme.TARGET + 3, (box.h + 3) / max(1, count))
    for slot in range(count if step > 20 else 0):
        scene.fill(Box(box.x, box.y + slot * step, box.w, step - 3), _FREE_SLOT)


def _heading(title: str, count: str) -> Widget:
    figure = Text(count, theme.SMALL, theme.MIST, RIGHT).growing()
    named = heading(title, theme.NAME._replace(size=15), theme.PAPER)
    both = Either(Row(named, figure, gap=4), Column(named, Align(figure, 0), gap=0))
    return Spoken(f"{title}: {count}" if count else title, both, "heading")


def _crisis(screen: "DrawdownScreen") -> Widget:
    table = screen.shown
    opened = partial(screen.open, crises_sheet(screen))
    if not table.crises:
        absent = _("Unknown") if table.unknown else _("No more this round")
        blank = Sized(Pad(Align(note("eye", absent, theme.PAPER)), 8, 8), height=140)
        return _Pile(
            Pressable("crisis", f"{_('Coming crises')}: {absent}", opened, blank, CRISIS), table.unknown
        )
    helped = [each for each in table.crises if screen.held and tips.support_help(FIRST, screen.held, each)]
    waiting = (helped or table.crises)[0]
    is_striking = isinstance(screen.show.cause, events.Struck) or any(power.owed for power in table.powers)
    label = _("Now") if is_striking else _("Forecast")
    if len(table.crises) > 1:
        label = _("Forecast {number} of {count}").format(
            number=table.crises.index(waiting) + 1, count=len(table.crises)
        )
    rules = card_faces.rules(waiting.card, colour=theme.PAPER)
    is_wordy = rules.height(_RULES_WIDTH * window.text_scale) > _USUAL_RULES_HEIGHT * window.text_scale
    # Over a full shelf a wordy card has no line for its name, which then goes on the picture.
    is_cramped = is_wordy and len(table.projects) == PROJECT_SLOTS and label == _("Forecast")
    shown = names.card(FIRST, waiting.card) if is_cramped else label
    pill = Pad(Text(shown, theme.SMALL_BOLD, theme.PAPER), 8, 2, Look(theme.NIGHT, 10))
    top = Stack(card_faces.picture(waiting.card, 28), Pad(Align(pill, 0, 0), 5, 4))
    words = Column(None if is_cramped else card_faces.name(waiting.card, theme.PAPER), rules, gap=0)
    content = Column(top.growing(), Pad(words, 8, 1.5), gap=0)
    face = Pressable("crisis", f"{label}: {card_faces.spoken(waiting.card)}", opened, content)
    foot = (
        Pad(tuck(screen, waiting).widget(), 3, 3)
        if helped
        else Pad(
            Column(
                rule(pieces.LIGHT_CRISIS),
                _relief(waiting, is_late=table.stage not in ("global", "local")).growing(),
                gap=1,
            ),
            8,
            2,
        )
    )
    whole = Pad(Column(face.growing(), Sized(foot, height=theme.TARGET + 6), gap=0), 0, 0, CRISIS)
    return _Pile(whole, table.unknown)


class _Pile(Pad):
    """A crisis, with the backs of the unknown ones above it if there is room."""

    def __init__(self, child: Widget, unknown: int) -> None:
        super().__init__(child, 0, 0)
        self._unknown = unknown

    def place(self, scene: Scene, box: Box) -> None:
        least = self.child.height(box.w)
        backs = max(0, min(self._unknown, 3, int((box.h - least - 22) // _BACK)))
        for depth in range(backs, 0, -1):
            scene.draw(_back(box.w - 16 * depth, 24), box.x + 8 * depth, box.y + _BACK * (backs - depth))
        top = box.y + _BACK * backs
        self.child.place(scene, Box(box.x, top, box.w, box.bottom - top))


@drawing()
def _back(w: float, h: float) -> str:
    spots = "".join(svg.circle(x, 5, 1.2, theme.CORAL, svg.faint(0.6)) for x in range(12, int(w) - 8, 14))
    return svg.rect(0.5, 0.5, w - 1, h - 1, pieces.LIGHT_CRISIS, 7, svg.edge("#C8643C", 1)) + spots


def _relief(waiting: Shared, *, is_late: bool) -> Widget:
    crisis = FIRST.crises[waiting.card]
    if waiting.met:
        return note(
            "check", _("Stopped") if crisis.relief == "cancel" else _("Halved"), pieces.MINT, theme.LABEL
        )
    if is_late:
        return Text(_("At full strength"), theme.SMALL, theme.PAPER)
    words = pieces.rules_text(card_text.condition(FIRST, waiting.card), colour=theme.PAPER)
    if not waiting.tucked:
        return words
    has, wanted = tips.progress(FIRST.tags_on(waiting.tucked), crisis.relief_needs)
    so_far = Text(_("{has} of {wanted} tucked").format(has=has, wanted=wanted), theme.SMALL, theme.PAPER)
    return (
        Row(pieces.slots(FIRST.tags_on(waiting.tucked), crisis.relief_needs), so_far.growing(), gap=6)
        if wanted
        else words
    )


def tuck(screen: "DrawdownScreen", shared: Shared) -> stack_buttons.Place:
    result = tips.support_help(FIRST, screen.held, shared)
    words = result or _("adds its tags, with no effect yet")
    spoken = _("Tuck behind {card}: {result}").format(card=names.card(FIRST, shared.card), result=words)
    act = partial(screen.act, "tuck", screen.held, shared.card)
    return stack_buttons.Place(f"tuck:{shared.card}", _("Tuck"), spoken, act, "tuck", bool(result), words)


def is_ready(screen: "DrawdownScreen", project: Shared) -> bool:
    usable = card_uses.usable(screen.shown, screen.seat, project.card) if screen.may_play else None
    if not usable or legality.lock(screen.shown, usable):
        return False
    return not screen.held or bool(tips.ways_to_use(screen.shown, usable, screen.held))


def _project(screen: "DrawdownScreen", project: Shared) -> Widget:
    card, title = project.card, theme.LABEL._replace(size=14, line=16)
    result = tips.support_help(FIRST, screen.held, project) if screen.held else ""
    if result:
        words = Column(
            Text(names.card(FIRST, card), title),
            Text(_("Tuck: {result}").format(result=result), theme.SMALL),
            gap=0,
        )
        content = Pad(Row(pieces.verb("tuck", ground=theme.GOLD), words.growing(), gap=6), 8, 3)
        spoken = _("Tuck behind {card}: {result}").format(card=names.card(FIRST, card), result=result)
        return Pressable(
            f"tuck:{card}", spoken, partial(screen.act, "tuck", screen.held, card), content, stack_buttons.LIT
        )
    is_lit = is_ready(screen, project)
    ink, soft = (theme.INK, theme.INK) if is_lit else (theme.PAPER, theme.MIST)
    gist = Text(
        (_("Your card can pay") if screen.held else _("Ready to use"))
        if is_lit
        else card_summaries.global_gist(FIRST, card),
        theme.SMALL,
        soft,
    )
    slots = pieces.slots(FIRST.tags_on(project.tucked), FIRST.global_projects[card].switch)
    below = gist if project.met else Either(Row(slots, gist.growing(), gap=5), slots)
    sign = image(badge(24, 24, "check", pieces.MINT)) if project.met else None
    content = Pad(
        Row(sign, Column(Text(names.card(FIRST, card), title, ink), below, gap=1).growing(), gap=7), 8, 3
    )
    spoken = f"{card_faces.spoken(card)} {_standing(project)}" + f" {gist.plain}." * is_lit
    opened = partial(screen.open, card_faces.sheet(card, partial(_extras, screen, card)))
    return Pressable(f"project:{card}", spoken, opened, content, stack_buttons.LIT if is_lit else PROJECT)


def _standing(shared: Shared) -> str:
    if shared.met:
        return (
            _("It is on.")
            if shared.card in FIRST.global_projects
            else _("Enough cards are tucked behind it.")
        )
    needs = shared.needs
    has, wanted = tips.progress(FIRST.tags_on(shared.tucked), needs)
    return _("Tucked so far: {has} of {wanted}.").format(has=has, wanted=wanted) if wanted else ""


def _extras(screen: "DrawdownScreen", card: str) -> list[Widget | None]:
    table, shared = screen.shown, screen.shown.shared(card)
    if not shared:
        return []
    tolls = toll(table, shared) if card in FIRST.crises and table.stage in ("global", "local") else {}
    costs = [f"{screen.match.names[seat]} +{count}" for seat, count in tolls.items()]
    if len(costs) > 1 and FIRST.crises[card].target != "all":
        forecast = _("A roll will pick one of these, as things stand. Communities in crisis: {powers}.")
    else:
        forecast = _("Communities in crisis, as things stand: {powers}.")
    usable = card_uses.usable(table, screen.seat, card)
    buttons = (
        [stack_buttons.use(screen, f"use:{card}", usable).widget()] if usable and screen.may_play else []
    )
    buttons += [tuck(screen, shared).widget()] if screen.held else []
    return [
        note("check" if shared.met else "layers", _standing(shared), theme.GREEN)
        if _standing(shared)
        else None,
        note("triangle-alert", forecast.format(powers=listed(costs)), theme.RED) if costs else None,
        *buttons,
    ]


def crises_sheet(screen: "DrawdownScreen") -> Dialog:
    def body() -> Widget:
        table = screen.shown
        hidden = ngettext("{count} is still unknown.", "{count} are still unknown.", table.unknown)
        about = _("Crises strike at the end of the round, in this order.")
        each = [card_faces.whole(card, *_extras(screen, card), titled=True) for card, *_rest in table.crises]
        return Column(
            Text(f"{about} {hidden.format(count=table.unknown)}" if table.unknown else about), *each, gap=14
        )

    return Dialog("crises", _("Coming crises"), body, width=680)


def projects_sheet(screen: "DrawdownScreen") -> Dialog:
    def body() -> Widget:
        each = [
            card_faces.whole(card, *_extras(screen, card), titled=True)
            for card, *_rest in screen.shown.projects
        ]
        return Column(*each or [Text(_("None yet"))], gap=14)

    return Dialog("projects", _("Global projects"), body, width=680)
