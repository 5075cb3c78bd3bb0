"""The buttons on a stack: Tuck, Cover, and Use or Pay. Those that help now are gold, and state the result."""

import re
from functools import partial
from typing import NamedTuple

from game.drawdown.bots import tips
from game.drawdown.rules import card_uses, legality, use_preview
from game.drawdown.rules.card_uses import Usable
from game.drawdown.rules.state import Shared
from game.drawdown.rules.use_preview import Prospect
from game.drawdown.table import window_size
from game.drawdown.table.art import pieces
from game.drawdown.table.model import Model, Presses
from game.drawdown.table.sheets import questions
from game.drawdown.words import names
from game.i18n import _
from game.ui import theme
from game.ui.controls import Handler, Pressable
from game.ui.layout import Align, Column, Either, Pad, Row, Spoken, Widget, kept
from game.ui.pictures import Look
from game.ui.widgets import CENTRE, Text, icon

LIT = Look(theme.GOLD, 9, border="#7A5200", border_width=2)
"""A gold button. Its dark rim sets it apart for those who see no colour."""
_OPEN = Look(theme.PALE_GOLD, 9, border="#E3C477")
_PLAIN = Look(theme.PAPER, 9, border=theme.SAND)


class PlayButton(NamedTuple):
    """A move at a stack or a shared card. With `on_press` None, it only says how the stack stands."""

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
        inside = self._replace(key="", spoken="", on_press=None)._face(bool(self.on_press), in_line)
        if not self.on_press:
            return Spoken(self.spoken, inside)
        look = LIT if self.lit else _OPEN if self.prospect.gains else _PLAIN
        if look is _PLAIN and not (window_size.has_columns() or self.refusal):
            look = look._replace(border=theme.DARK_SAND)
        return Pressable(self.key, self.spoken, self.on_press, inside, look, refusal=self.refusal)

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


def tuck(model: Model, presses: Presses, index: int) -> PlayButton | None:
    card, stack = model.card_to_play, model.power.stacks[index]
    if not (card and stack):
        return None
    result = tips.tuck_help(model.table, model.seat, card, stack)
    button = _tuck(model, presses, index, stack[0], result)
    return button if result else button._replace(symbol="", words="")


def tuck_behind(model: Model, presses: Presses, shared: Shared) -> PlayButton:
    return _tuck(model, presses, shared.card, shared.card, model.help_at(shared))


def _tuck(model: Model, presses: Presses, where: int | str, front: str, result: str) -> PlayButton:
    words = result or _("adds its tags, with no effect yet")
    spoken = _("Tuck behind {card}: {result}").format(card=model.face(front).title, result=words)
    act = partial(presses.act, "tuck", model.card_to_play, where)
    return PlayButton(f"tuck:{where}", _("Tuck"), spoken, act, "tuck", bool(result), words)


def cover(model: Model, presses: Presses, index: int) -> PlayButton | None:
    card, stack = model.card_to_play, model.power.stacks[index]
    if not card:
        return None
    prospect, is_free = tips.cover_help(model.table, model.seat, card, stack)
    spoken = _("Cover {card}") if stack else _("Start stack {number}, which is empty")
    spoken = spoken.format(card=model.face(stack[0]).title if stack else "", number=index + 1)
    if prospect.gains:
        spoken = _("{action}. The new action makes {result}").format(action=spoken, result=prospect.words)
    act, label = partial(presses.act, "cover", card, index), _("Cover") if stack else _("Start")
    return PlayButton(f"cover:{index}", label, spoken, act, "cover", is_free, prospect=prospect)


def usable_at(model: Model, index: int) -> Usable | None:
    stack = model.power.stacks[index]
    return card_uses.front(model.power, model.seat, stack) if stack else None


def pay(model: Model, presses: Presses, index: int) -> PlayButton | None:
    return use(model, presses, f"use:{index}", usable) if (usable := usable_at(model, index)) else None


VERBS = {"tuck": tuck, "cover": cover, "pay": pay}


def use(model: Model, presses: Presses, key: str, usable: Usable) -> PlayButton:
    table, title = model.table, model.face(usable.card).title
    lock = legality.lock(table, usable)
    if lock:
        symbol, label = _locked(model, usable, lock.kind)
        spoken, why = f"{title}: {label}", lock.why()
        if lock.kind == "tags":
            spoken = _("{card}: locked, {share} tags").format(card=title, share=label)
        return PlayButton(key, label, spoken, (lambda: None) if model.may_play else None, symbol, refusal=why)
    if not model.may_play:
        return PlayButton(key, _("Ready"), f"{title}: {_('Ready')}", None)
    takes_cards = tips.takes_cards(usable)
    paying = model.card_to_play if takes_cards else ""
    ways = tips.ways_to_use(table, usable, paying)
    if not ways:
        tag = names.tag(usable.action.cards_tag)
        why = _("It must be paid with a card that has the {tag} tag.").format(tag=tag)
        return PlayButton(
            key, _("Other tag"), f"{title}: {_('Other tag')}", lambda: None, "lock", refusal=why
        )
    prospect = use_preview.prospect(table, usable)
    label = _("Pay") if paying else _("Pay and use") if usable.action.cards else _("Use")
    left = (usable.allowance or 0) - model.power.used.get(usable.card, 0)
    if left > 1 and not model.card_to_play:
        label = _("{action} ×{count}").format(action=label, count=left)
    spoken = _("Pay for {card}: {result}") if paying else _("Use {card}: {result}")
    if usable.action.cards and not paying:
        spoken = _("Pay and use {card}: {result}")
    spoken = spoken.format(card=title, result=prospect.words)
    act = partial(questions.use, presses, usable, ways, paying)
    is_lit = bool(paying) or not (takes_cards or model.card_to_play)
    return PlayButton(key, label, spoken, act, "pay" if paying else "", is_lit, prospect=prospect)


def _locked(model: Model, usable: Usable, kind: str) -> tuple[str, str]:
    if kind == "tags":
        has, wanted = tips.progress(usable.tags, card_uses.tags_wanted(usable.action))
        return "lock", _("{has} of {wanted}").format(has=has, wanted=wanted)
    if kind == "cost" and tips.takes_cards(usable) and not model.power.hand:
        return "lock", _("No cards")
    return {
        "used": ("check", _("Used")),
        "idle": ("minus", _("Not needed")),
        "banned": ("lock", _("Banned")),
        "cost": ("lock", _("Can't pay")),
    }[kind]
