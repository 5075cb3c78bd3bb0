"""The buttons on a stack: Tuck, Cover, and Use or Pay. Those that help now are gold, and state the result."""

import re
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.drawdown.bots import tips
from game.drawdown.content.editions import FIRST
from game.drawdown.rules import card_uses, legality, use_preview
from game.drawdown.rules.card_uses import Usable
from game.drawdown.rules.use_preview import Prospect
from game.drawdown.table import window_size
from game.drawdown.table.art import pieces
from game.drawdown.table.sheets import questions
from game.drawdown.words import names
from game.i18n import _
from game.ui import theme
from game.ui.controls import Handler, Pressable
from game.ui.layout import Align, Column, Either, Pad, Row, Spoken, Widget, kept
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text, icon

if TYPE_CHECKING:
    from game.drawdown.table.screen import DrawdownScreen

LIT = Look(theme.GOLD, 9, border="#7A5200", border_width=2)
"""Its dark rim tells it from the others with no colour."""
_OPEN = Look(theme.PALE_GOLD, 9, border="#E3C477")
_PLAIN = Look(theme.PAPER, 9, border=theme.SAND)


class Place(NamedTuple):
    """Something to do at a stack, or with `on_press` None, only how the stack stands."""

    key: str
    label: str
    spoken: str
    on_press: Handler | None
    symbol: str = ""
    """A verb's glyph or an icon."""
    lit: bool = False
    words: str = ""
    prospect: Prospect = Prospect()
    refusal: str | None = None

    def widget(self, *, in_line: bool = False) -> Widget:
        content = self._replace(key="", spoken="", on_press=None)._face(bool(self.on_press), in_line)
        if not self.on_press:
            return Spoken(self.spoken, content)
        look = LIT if self.lit else _OPEN if self.prospect.gains else _PLAIN
        if look is _PLAIN and not (window_size.has_columns() or self.refusal):
            look = look._replace(border=theme.DARK_SAND)
        return Pressable(self.key, self.spoken, self.on_press, content, look, refusal=self.refusal)

    @kept
    def _face(self, can_be_pressed: bool, in_line: bool) -> Widget:
        active = self.lit or bool(self.prospect.gains)
        colour = theme.INK if active else theme.MUTED
        style = (
            theme.LABEL
            if active
            else theme.SMALL_BOLD
            if can_be_pressed and not self.refusal
            else theme.SMALL
        )
        label: Widget = Text(self.label, style, colour, CENTRE)
        if style is theme.LABEL:
            label = Either(label, Text(self.label, theme.SMALL_BOLD, colour, CENTRE))
        if self.symbol:
            is_verb = self.symbol in ("tuck", "cover", "pay")
            ground = theme.GOLD if self.lit else theme.PAPER
            glyph = pieces.verb(self.symbol, colour, ground) if is_verb else icon(self.symbol, colour, 15)
            label = Either(Align(Row(glyph, label, gap=3)), label)
        detail = pieces.results(self.prospect) if self.prospect.gains else None
        unbroken = re.sub(r" (\d+)$", "\u00a0\\1", self.words)  # no figure alone on a line
        detail = Text(unbroken, theme.SMALL, colour, CENTRE) if self.words else detail
        words: Widget = Column(label, detail, gap=0)
        if in_line:
            words = Either(Row(label, detail), words)
        elif self.words and not window_size.has_columns():
            # Three lines would make a phone's row taller.
            styles = (theme.SMALL_BOLD._replace(line=14), theme.SMALL._replace(line=14))
            lines = (
                Text(part, style, colour, CENTRE)
                for part, style in zip((self.label, unbroken), styles, strict=True)
            )
            words = Either(words, Column(*lines, gap=0))
        return Pad(Align(words), 3, 2)


def tuck(screen: "DrawdownScreen", index: int) -> Place | None:
    card, stack = screen.held, screen.power.stacks[index]
    if not (card and stack):
        return None
    result = tips.tuck_help(screen.shown, screen.seat, card, stack)
    spoken = _("Tuck behind {card}: {result}").format(
        card=names.card(FIRST, stack[0]), result=result or _("adds its tags, with no effect yet")
    )
    act = partial(screen.act, "tuck", card, index)
    return Place(f"tuck:{index}", _("Tuck"), spoken, act, "tuck" if result else "", bool(result), result)


def cover(screen: "DrawdownScreen", index: int) -> Place | None:
    card, stack = screen.held, screen.power.stacks[index]
    if not card:
        return None
    prospect, is_free = tips.cover_help(screen.shown, screen.seat, card, stack)
    spoken = _("Cover {card}") if stack else _("Start stack {number}, which is empty")
    spoken = spoken.format(card=names.card(FIRST, stack[0]) if stack else "", number=index + 1)
    if prospect.gains:
        spoken = _("{action}. The new action makes {result}").format(action=spoken, result=prospect.words)
    act, label = partial(screen.act, "cover", card, index), _("Cover") if stack else _("Start")
    return Place(f"cover:{index}", label, spoken, act, "cover", is_free, prospect=prospect)


def usable_at(screen: "DrawdownScreen", index: int) -> Usable | None:
    stack = screen.power.stacks[index]
    return card_uses.front(screen.power, screen.seat, stack) if stack else None


def pay(screen: "DrawdownScreen", index: int) -> Place | None:
    return use(screen, f"use:{index}", usable) if (usable := usable_at(screen, index)) else None


VERBS = {"tuck": tuck, "cover": cover, "pay": pay}


def use(screen: "DrawdownScreen", key: str, usable: Usable) -> Place:
    table, title = screen.shown, names.card(FIRST, usable.card)
    lock = legality.lock(table, usable)
    if lock:
        symbol, label = _locked(screen, usable, lock.kind)
        spoken, why = f"{title}: {label}", lock.why()
        if lock.kind == "tags":
            spoken = _("{card}: locked, {share} tags").format(card=title, share=label)
        return Place(key, label, spoken, (lambda: None) if screen.may_play else None, symbol, refusal=why)
    if not screen.may_play:
        return Place(key, _("Ready"), f"{title}: {_('Ready')}", None)
    takes_cards = tips.takes_cards(usable)
    paying = screen.held if takes_cards else ""
    ways = tips.ways_to_use(table, usable, paying)
    if not ways:
        tag = names.tag(usable.action.cards_tag)
        why = _("It must be paid with a card that has the {tag} tag.").format(tag=tag)
        return Place(key, _("Other tag"), f"{title}: {_('Other tag')}", lambda: None, "lock", refusal=why)
    prospect = use_preview.prospect(table, usable)
    label = _("Pay") if paying else _("Pay and use") if usable.action.cards else _("Use")
    left = (usable.allowance or 0) - screen.power.used.get(usable.card, 0)
    if left > 1 and not screen.held:
        label = _("{action} ×{count}").format(action=label, count=left)
    spoken = _("Pay for {card}: {result}") if paying else _("Use {card}: {result}")
    if usable.action.cards and not paying:
        spoken = _("Pay and use {card}: {result}")
    spoken = spoken.format(card=title, result=prospect.words)
    act = partial(questions.use, screen, usable, ways, paying)
    return Place(
        key,
        label,
        spoken,
        act,
        "pay" if paying else "",
        bool(paying) or not (takes_cards or screen.held),
        prospect=prospect,
    )


def _locked(screen: "DrawdownScreen", usable: Usable, kind: str) -> tuple[str, str]:
    if kind == "tags":
        has, wanted = tips.progress(usable.tags, legality.tags_wanted(usable))
        return "lock", _("{has} of {wanted}").format(has=has, wanted=wanted)
    if kind == "cost" and tips.takes_cards(usable) and not screen.power.hand:
        return "lock", _("No cards")
    return {
        "used": ("check", _("Used")),
        "idle": ("minus", _("Not needed")),
        "banned": ("lock", _("Banned")),
        "cost": ("lock", _("Can't pay")),
    }[kind]
