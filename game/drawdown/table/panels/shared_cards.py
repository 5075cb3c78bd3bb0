"""The cards that the whole table shares: the coming crises and the global projects.

A wide window shows them as a `column`. A smaller one has a `bar` of two buttons, which open them as sheets.
"""

from functools import partial
from typing import NamedTuple

from game.drawdown.bots import tips
from game.drawdown.content.components import PROJECT_SLOTS, Content
from game.drawdown.rules import card_uses, events, legality
from game.drawdown.rules.forecast import toll
from game.drawdown.rules.state import Shared
from game.drawdown.table import window_size
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.model import Model, Presses
from game.drawdown.table.panels import stack_buttons
from game.drawdown.words import card_summaries, card_text, names
from game.i18n import _, listed, ngettext
from game.ui import controls, svg, theme
from game.ui.controls import Pressable
from game.ui.dialog import Dialog
from game.ui.geometry import Box, window
from game.ui.layout import (
    Align,
    Column,
    Custom,
    Either,
    Fixed,
    Group,
    Pad,
    Row,
    Sized,
    Spoken,
    Stack,
    Widget,
    rest,
)
from game.ui.pictures import Look, badge, drawing
from game.ui.scene import Scene
from game.ui.widgets import RIGHT, Text, heading, icon, image, note, rule

_CRISIS = Look(pieces.CRISIS, card_faces.RADIUS)
_PROJECT = Look(theme.TEAL, card_faces.RADIUS)
_BACK = 9
_MOST_PICTURE_GROWTH = 80
_RULES_WIDTH, _USUAL_RULES_HEIGHT = 176, 5 * theme.SMALL.line
_FREE_SLOT = Look("none", card_faces.RADIUS, border=theme.TEAL)
_TITLE = theme.NAME._replace(size=14.5, line=17)


def column(model: Model, presses: Presses) -> Widget:
    table = model.table
    unknown = _("{count} unknown").format(count=table.unknown) if table.unknown else ""
    places_taken = _("{count} of {most}").format(count=len(table.projects), most=PROJECT_SLOTS)
    crises = Column(_heading(_("Coming crises"), unknown), _crisis(model, presses).growing(), gap=3)
    projects = [_project(model, presses, project) for project in table.projects]
    projects.append(Custom(partial(_place_free_slots, PROJECT_SLOTS - len(projects))).growing())
    shelf = Column(_heading(_("Global projects"), places_taken), *projects, gap=3)
    return _CrisesOverProjects(
        Group("crises", _("Coming crises"), crises), Group("projects", _("Global projects"), shelf), gap=5
    )


class _CrisesOverProjects(Column):
    """Spare height goes to the crisis's picture first, and the rest to the projects' free slots."""

    def place(self, scene: Scene, box: Box) -> None:
        crises, projects = self.children
        h = min(box.h - self.gap - projects.height(box.w), crises.height(box.w) + _MOST_PICTURE_GROWTH)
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


def _crisis(model: Model, presses: Presses) -> Widget:
    table = model.table
    opened = partial(presses.open_for_move, _crises_sheet(presses))
    if not table.crises:
        absent = _("Unknown") if table.unknown else _("No more this round")
        blank = Sized(Pad(Align(note("eye", absent, theme.PAPER)), 8, 8), height=140)
        return _OnCardBacks(
            Pressable("crisis", f"{_('Coming crises')}: {absent}", opened, blank, _CRISIS), table.unknown
        )
    helped = [each for each in table.crises if model.help_at(each)]
    waiting = (helped or table.crises)[0]
    is_striking = isinstance(model.spotlight.cause, events.Struck) or any(
        power.owed for power in table.powers
    )
    label = _("Now") if is_striking else _("Forecast")
    if len(table.crises) > 1:
        label = _("Forecast {number} of {count}").format(
            number=table.crises.index(waiting) + 1, count=len(table.crises)
        )
    rules = model.face(waiting.card).rules(colour=theme.PAPER)
    is_wordy = rules.height(_RULES_WIDTH * window.text_scale) > _USUAL_RULES_HEIGHT * window.text_scale
    # Over a full shelf a wordy card has no line for its name, which then goes on the picture.
    is_cramped = is_wordy and len(table.projects) == PROJECT_SLOTS and label == _("Forecast")
    shown = model.face(waiting.card).title if is_cramped else label
    pill = Pad(Text(shown, theme.SMALL_BOLD, theme.PAPER), 8, 2, Look(theme.NIGHT, 10))
    top = Stack(model.face(waiting.card).picture(28), Pad(Align(pill, 0, 0), 5, 4))
    words = Column(None if is_cramped else model.face(waiting.card).name(theme.PAPER), rules, gap=0)
    inside = Column(top.growing(), Pad(words, 8, 1.5), gap=0)
    face = Pressable("crisis", f"{label}: {model.face(waiting.card).spoken()}", opened, inside)
    if helped:
        foot = Pad(stack_buttons.tuck_behind(model, presses, waiting).widget(), 3, 3)
    else:
        relief = _relief(model.content, waiting, is_late=table.stage not in ("global", "local"))
        foot = Pad(Column(rule(pieces.LIGHT_CRISIS), relief.growing(), gap=1), 8, 2)
    whole = Pad(Column(face.growing(), Sized(foot, height=theme.TARGET + 6), gap=0), 0, 0, _CRISIS)
    return _OnCardBacks(whole, table.unknown)


class _OnCardBacks(Pad):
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


def _relief(content: Content, waiting: Shared, *, is_late: bool) -> Widget:
    crisis = content.crises[waiting.card]
    if waiting.met:
        return note(
            "check", _("Stopped") if crisis.relief == "cancel" else _("Halved"), pieces.MINT, theme.LABEL
        )
    if is_late:
        return Text(_("At full strength"), theme.SMALL, theme.PAPER)
    words = pieces.rules_text(card_text.condition(content, waiting.card), colour=theme.PAPER)
    if not waiting.tucked:
        return words
    tags = content.tags_on(waiting.tucked)
    has, wanted = tips.progress(tags, waiting.needs)
    so_far = Text(_("{has} of {wanted} tucked").format(has=has, wanted=wanted), theme.SMALL, theme.PAPER)
    return Row(pieces.slots(tags, waiting.needs), so_far.growing(), gap=6) if wanted else words


def can_be_used(model: Model, project: Shared) -> bool:
    usable = card_uses.usable(model.table, model.seat, project.card) if model.may_play else None
    if not usable or legality.lock(model.table, usable):
        return False
    return not model.card_to_play or bool(tips.ways_to_use(model.table, usable, model.card_to_play))


def _project(model: Model, presses: Presses, project: Shared) -> Widget:
    card, face, title = project.card, model.face(project.card), theme.LABEL._replace(size=14, line=16)
    if model.help_at(project):
        tuck = stack_buttons.tuck_behind(model, presses, project)
        result = Text(_("Tuck: {result}").format(result=tuck.words), theme.SMALL)
        words = Column(Text(face.title, title), result, gap=0)
        inside = Pad(Row(pieces.verb("tuck", ground=theme.GOLD), words.growing(), gap=6), 8, 3)
        assert tuck.on_press
        return Pressable(tuck.key, tuck.spoken, tuck.on_press, inside, stack_buttons.LIT)
    is_lit = can_be_used(model, project)
    ink, soft = (theme.INK, theme.INK) if is_lit else (theme.PAPER, theme.MIST)
    ready = _("Your card can pay") if model.card_to_play else _("Ready to use")
    gist = Text(ready if is_lit else card_summaries.of_global_project(*face), theme.SMALL, soft)
    slots = pieces.slots(model.content.tags_on(project.tucked), project.needs)
    below = gist if project.met else Either(Row(slots, gist.growing(), gap=5), slots)
    sign = image(badge(24, 24, "check", pieces.MINT)) if project.met else None
    inside = Pad(Row(sign, Column(Text(face.title, title, ink), below, gap=1).growing(), gap=7), 8, 3)
    spoken = f"{face.spoken()} {_standing(model.content, project)}" + f" {gist.plain}." * is_lit
    opened = partial(presses.open_for_move, face.sheet(partial(_sheet_extras, presses, card)))
    return Pressable(f"project:{card}", spoken, opened, inside, stack_buttons.LIT if is_lit else _PROJECT)


def _standing(content: Content, shared: Shared) -> str:
    if shared.met:
        return _("Enough cards are tucked behind it.") if shared.card in content.crises else _("It is on.")
    has, wanted = tips.progress(content.tags_on(shared.tucked), shared.needs)
    return _("Tucked so far: {has} of {wanted}.").format(has=has, wanted=wanted) if wanted else ""


def _sheet_extras(presses: Presses, card: str) -> list[Widget | None]:
    """For a shared card's sheet: how the card stands now, and its buttons."""
    model = presses.present()
    table, shared = model.table, model.table.shared(card)
    if not shared:
        return []
    tolls = toll(table, shared) if card in model.content.crises and table.stage in ("global", "local") else {}
    costs = [f"{model.names[seat]} +{count}" for seat, count in tolls.items()]
    if len(costs) > 1 and model.content.crises[card].target != "all":
        forecast = _("A roll will pick one of these, as things stand. Communities in crisis: {powers}.")
    else:
        forecast = _("Communities in crisis, as things stand: {powers}.")
    usable = card_uses.usable(table, model.seat, card) if model.may_play else None
    standing = _standing(model.content, shared)
    return [
        note("check" if shared.met else "layers", standing, theme.GREEN) if standing else None,
        note("triangle-alert", forecast.format(powers=listed(costs)), theme.RED) if costs else None,
        stack_buttons.use(model, presses, f"use:{card}", usable).widget() if usable else None,
        stack_buttons.tuck_behind(model, presses, shared).widget() if model.card_to_play else None,
    ]


def _whole_cards(presses: Presses, shared: tuple[Shared, ...]) -> list[Widget]:
    face = presses.present().face
    return [face(each.card).whole(*_sheet_extras(presses, each.card), titled=True) for each in shared]


def _crises_sheet(presses: Presses) -> Dialog:
    def body() -> Widget:
        table, about = presses.present().table, _("Crises strike at the end of the round, in this order.")
        if count := table.unknown:
            about += " " + ngettext("{count} is still unknown.", "{count} are still unknown.", count)
        return Column(Text(about.format(count=count)), *_whole_cards(presses, table.crises), gap=14)

    return Dialog("crises", _("Coming crises"), body, width=680)


def _projects_sheet(presses: Presses) -> Dialog:
    def body() -> Widget:
        return Column(
            *_whole_cards(presses, presses.present().table.projects) or [Text(_("None yet"))], gap=14
        )

    return Dialog("projects", _("Global projects"), body, width=680)


class _Pile(NamedTuple):
    key: str
    symbol: str
    look: Look
    shared: tuple[Shared, ...]
    title: str
    detail: str
    sheet: Dialog


def bar(model: Model, presses: Presses) -> Widget:
    return Row(*(rest(_tile(model, presses, pile)) for pile in _piles(model, presses)), gap=4, down=None)


def symbols(model: Model, presses: Presses) -> Widget:
    """The bar's two buttons with no words. Where the card in hand helps, one shows a gold star."""

    def button(pile: _Pile) -> Widget:
        prompt = _prompt(model, pile)
        symbol = icon("star") if prompt else icon(pile.symbol, theme.PAPER)
        look = stack_buttons.LIT if prompt else pile.look
        return _opener(presses, pile, prompt, Align(symbol), look)

    return Row(*map(button, _piles(model, presses)), gap=4, down=None)


def _piles(model: Model, presses: Presses) -> list[_Pile]:
    table, is_roomy = model.table, window_size.bar_width() >= 900 * window.text_scale
    first, others = table.crises[0].card if table.crises else "", table.unknown + len(table.crises[1:])
    more = ngettext("+ {count} more crisis", "+ {count} more crises", others).format(count=others)
    if not first:
        more = _("{count} unknown").format(count=others) if others else _("None")
    elif is_roomy:
        more = f"{names.plain(card_text.rules_text(model.content, first))} {more if others else ''}".strip()
    elif not others:
        more = _("Forecast")
    switched_on = _("{count} of {most} on").format(
        count=sum(each.met for each in table.projects), most=len(table.projects)
    )
    if is_roomy:
        switched_on = " ".join(
            (_("{card}: on.") if each.met else _("{card}: off.")).format(card=model.face(each.card).title)
            for each in table.projects
        )
    crises, projects = _crises_sheet(presses), _projects_sheet(presses)
    next_crisis = model.face(first).title if first else _("Coming crises")
    switched_on = switched_on if table.projects else _("None yet")
    return [
        _Pile("crisis", "triangle-alert", _CRISIS, table.crises, next_crisis, more, crises),
        _Pile("project", "handshake", _PROJECT, table.projects, _("Global projects"), switched_on, projects),
    ]


def _prompt(model: Model, pile: _Pile) -> str:
    if any(map(model.help_at, pile.shared)):
        return _("Your card helps")
    if any(can_be_used(model, each) for each in pile.shared):
        return _("Your card can pay") if model.card_to_play else _("One is ready to use")
    return ""


def _opener(presses: Presses, pile: _Pile, prompt: str, inside: Widget, look: Look) -> Widget:
    said = dict.fromkeys(filter(None, (str(pile.sheet.title), pile.title, pile.detail.rstrip("."), prompt)))
    return Pressable(pile.key, ". ".join(said), partial(presses.open_for_move, pile.sheet), inside, look)


def _tile(model: Model, presses: Presses, pile: _Pile) -> Widget:
    prompt, helped = _prompt(model, pile), [each for each in pile.shared if model.help_at(each)]
    ink = theme.INK if prompt else theme.PAPER
    title = Text(pile.title, _TITLE, ink)
    inside: Widget = Pad(Align(Column(title, Text(prompt or pile.detail, theme.SMALL, ink), gap=0), 0), 7, 2)
    if pile.key == "crisis" and pile.shared:
        inside = Either(
            model.face(pile.shared[0].card).beside(inside.growing(), theme.TARGET, theme.TARGET), inside
        )
    tile = _opener(presses, pile, prompt, inside, stack_buttons.LIT if prompt else pile.look)
    if len(helped) != 1:
        return tile
    # With one place to help, the card can be tucked with no sheet.
    name = Pad(Align(model.face(helped[0].card).name(theme.PAPER, 14.5), 0), 6, 2)
    named = _opener(presses, pile, prompt, name, controls.BARE.look)
    tuck = Fixed(stack_buttons.tuck_behind(model, presses, helped[0]).widget(), 92 * window.text_scale)
    return window_size.squeezed(Pad(Row(named.growing(), tuck, gap=0, down=None), 0, 0, pile.look), tile)
