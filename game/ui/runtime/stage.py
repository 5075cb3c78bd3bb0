"""Runs the screens: takes a host's input, lays out when something changed, and paints."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

import pygame

from game import i18n
from game.core.thinking import Thinking, proceed
from game.ui import motion
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Widget
from game.ui.render import overlays
from game.ui.render.painter import Painter
from game.ui.runtime import focus, sound
from game.ui.runtime.double_press import Slips
from game.ui.runtime.host import Host
from game.ui.runtime.layers import Backstage, rehearsal
from game.ui.runtime.preferences import Preferences
from game.ui.scene import Node, Scene
from game.ui.screen import Screen

_LONGEST_TICK = 2_000
"""A longer gap between frames means that the machine slept."""
_LONGEST_STRETCH = 18
"""Milliseconds after which a frame leaves the rest of its new pictures, or of an errand, to the next."""
_THOUGHT_IN_A_FRAME = 11
_SCROLL_STEP = 60

T = TypeVar("T")


@dataclass
class _Open:
    dialog: Dialog
    since: float
    focus_before: str


class _Stale(IntEnum):
    """How much must be laid out anew. Each takes in those before it."""

    NOTHING = 0
    OVERLAYS = 1
    SHEET = 2
    SCREEN = 3


class Stage:
    def __init__(self, host: Host, preferences: Preferences) -> None:
        self.host, self.preferences = host, preferences
        self.screen = Screen()
        self.banner: Callable[[], Widget | None] = lambda: None
        """What takes a strip of room above any screen."""
        self.overseer: Callable[[], float] | None = None
        """Called before every frame, over any screen. It returns how soon it wants the next."""
        self.asked_language = ""
        """The address's, which goes before the setting."""
        self._device_languages = host.preferred_languages()
        self.scene = Scene({})
        self.now = 0.0
        """Milliseconds for which the window has been in view."""
        self.last_input = 0.0
        self._dialogs: list[_Open] = []
        self._offsets: dict[str, float] = {}
        self._focus = ""
        self.keyboard_in_use = False
        self._held: Node | None = None
        self._slips = Slips()
        self._focus_place: object = None
        self._toast = ""
        self._hidden = False
        self._stale = _Stale.SCREEN
        self._backstage = Backstage(self._offsets)
        self._errand: Thinking[None] | None = None
        self._rehearsal: Thinking[None] | None = None
        self._shown: Scene | None = None
        self._painting: Thinking[list[pygame.Rect]] | None = None
        self._last_reading = host.milliseconds()
        self._last_tick = 0.0
        self._painter: Painter | None = None

    # What screens call

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen, self._focus, self._toast, self._last_tick = screen, "", "", self.now
        self._errand, self._rehearsal = None, rehearsal(screen)
        self._dialogs.clear()
        self._offsets.clear()
        self.refresh()

    def open(self, dialog: Dialog) -> None:
        self._dialogs.append(_Open(dialog, self.now, self._focus))
        self._offsets.pop(f"{dialog.name}:body", None)
        self._focus = self._toast = ""
        self._slips.play_is_covered()
        self.refresh()

    def close(self) -> None:
        self._focus = self._dialogs.pop().focus_before
        self.refresh()

    def close_all(self) -> None:
        while self._dialogs:
            self.close()

    def refresh(self) -> None:
        self._stale = _Stale.SCREEN

    def guard(self, *, new_seat: bool = False) -> None:
        """Play has moved on. The controls that this changes take no press for a moment."""
        if not self._dialogs:
            self._slips.play_moved_on(to_another_seat=new_seat)
        self.refresh()

    def run(self, errand: Thinking[None]) -> None:
        """Sees it through, over several frames if need be. The screen stands still and takes no press."""
        self._errand = errand
        self._go_on_with_errand()

    def think(self, thinking: Thinking[T]) -> tuple[bool, T | None]:
        """Gives a bot or a hint its share of this frame. Returns whether it ended, and its conclusion."""
        deadline = self.host.milliseconds() + _THOUGHT_IN_A_FRAME
        return proceed(thinking, lambda: self.host.milliseconds() < deadline)

    def notify(self, sentence: str) -> None:
        """Shows it until the next press, touch or Esc, so that nobody has to read against a clock."""
        self._toast = sentence
        self.host.announce(sentence)
        self.refresh()

    def sound(self, name: str) -> None:
        if self.preferences.sound:
            self.host.play(name, sound.samples(name))

    def follow_language(self) -> None:
        chosen = self.asked_language or self.preferences.language
        tags = self._device_languages if chosen == "system" else [chosen]
        language = chosen if chosen == i18n.PSEUDO else i18n.best_of(tags)
        if language != i18n.language():
            i18n.use_language(language)

    @property
    def paused(self) -> bool:
        return any(opened.dialog.pauses for opened in self._dialogs)

    @property
    def reduced_motion(self) -> bool:
        choice = self.preferences.motion
        return self.host.prefers_reduced_motion() if choice == "system" else choice == "reduced"

    @property
    def sheet(self) -> Dialog | None:
        return self._dialogs[-1].dialog if self._dialogs else None

    @property
    def sheets(self) -> list[Dialog]:
        """All that are open, the lowest first."""
        return [opened.dialog for opened in self._dialogs]

    @property
    def is_running(self) -> bool:
        """An errand is unfinished."""
        return self._errand is not None

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def held_for(self, key: str) -> float:
        """For how many milliseconds a pointer has been down on that node; 0 if none is."""
        return max(1, self.now - self.last_input) if self._held and self._held.key == key else 0

    @property
    def focused(self) -> Node | None:
        return self.scene.nodes.get(self._focus)

    # What hosts call

    def resize(
        self, css_width: float, css_height: float, pixel_ratio: float, display: pygame.Surface
    ) -> None:
        window.fit(css_width, css_height, pixel_ratio)
        self._painter, self._painting = Painter(display), None
        self.refresh()

    def repaint(self) -> None:
        if self._painter:
            self._painter.forget_frame()

    def set_hidden(self, hidden: bool) -> None:
        self._read_clock()
        self._hidden = hidden

    def hold(self, key: str) -> None:
        """A pointer went down on that node, or on nothing."""
        self._note_input()
        self._held, self.keyboard_in_use = self.scene.nodes.get(key), False
        self._toast, self._slips.grip = "", (key, self.now)
        if self.focused and self.focused.role == "field" and not (self._held and self._held.focusable):
            self._focus = ""  # which puts a phone's keyboard away
        self._spoil(_Stale.OVERLAYS)

    def release(self) -> None:
        self._held = None
        self._spoil(_Stale.OVERLAYS)

    def press(self, key: str, name: str) -> None:
        """Presses the node, unless it has become another control since the person saw that name on it."""
        self._note_input()
        self._tick()
        self._lay_out()
        node = self.scene.nodes.get(key)
        if self._errand or not (node and node.on_press and node.name == name):
            self._slips.grip = None
            return
        if not self._slips.is_slip(node, self.now):
            self._focus, self._toast = key, ""
            if node.refusal:
                self.notify(node.refusal)
            else:
                self.sound("press")
                node.on_press()
            self._slips.pressed(node)
            self.refresh()

    def edit(self, key: str, text: str) -> None:
        self._note_input()
        if (node := self.scene.nodes.get(key)) and node.on_edit:
            node.value = text[: node.max_length]
            node.on_edit(node.value)
            self.refresh()

    def scroll(self, key: str, offset: float) -> None:
        self._offsets[key] = offset
        self._spoil(_Stale.SHEET if self._dialogs and key in self.scene.nodes else _Stale.SCREEN)

    def set_focus(self, key: str) -> None:
        if key != self._focus:
            self._focus, self._slips.focus_was_chosen = key, True
            self._spoil(_Stale.OVERLAYS)

    def key(self, name: str) -> None:
        """`escape`, `tab`, `shift tab`, an arrow's direction, a digit or `backspace`. All show the focus."""
        self._note_input()
        self._tick()
        self._lay_out()
        self.keyboard_in_use, self._slips.grip = True, None
        nodes, current = self.scene.nodes.values(), self.focused
        if self._errand:
            return
        if name == "escape":
            self._toast = ""
            (self.close if self._dialogs else self.screen.escape)()
            self.refresh()
        elif name.endswith("tab"):
            self._move_focus(focus.by_tab(nodes, current, 1 if name == "tab" else -1))
        elif name in focus.ARROWS and current:
            self._arrow(current, name)
        elif (name.isdigit() or name == "backspace") and self.sheet and self.sheet.on_key:
            self.sheet.on_key(name)
            self.refresh()
        self._spoil(_Stale.OVERLAYS)

    def frame(self) -> float | None:
        """Draws what changed. Returns the milliseconds until the next frame; None while all is still."""
        if self._hidden or self._painter is None:
            return None
        if not self.overseer:
            return self._draw(self._painter)
        self._read_clock()
        return motion.soonest(self._unasked(self.overseer), self._draw(self._painter))

    def _unasked(self, work: Callable[[], float | None]) -> float | None:
        """Does what time brings. A screen or a sheet that comes or goes by itself is guarded."""
        front = self.sheet or self.screen
        wait = work()
        if front is not (self.sheet or self.screen):
            self._slips.play_moved_on(to_another_seat=False)
        return wait

    def _draw(self, painter: Painter) -> float | None:
        if self._errand:
            self._go_on_with_errand()
            return 0
        has_time = self._allowance()
        if self._rehearsal and not (painter.is_blank or proceed(self._rehearsal, has_time)[0]):
            return 0
        wait: float | None = 0
        if self._stale or not self._painting:
            wait = self._tick()
            self._lay_out(may_pay=True)
            self._painting = painter.painting(
                [layer() if callable(layer) else layer for layer in self.scene.layers]
            )
        done, patches = proceed(self._painting, has_time)
        if patches:
            pygame.display.update(patches)
        if self._shown is not self.scene:
            self._pass_unseen(done=done)
        if not done:
            return 0
        self._painting = None
        self._slips.drawn(self.now)
        return 0 if self._is_rising() or self._backstage.owes_screen or self._stale else wait

    @property
    def is_behind(self) -> bool:
        """The display and the mirror do not yet show the latest layout."""
        return bool(self._painting or self._errand or self._stale)

    def guarded(self) -> dict[str, float]:
        """For test drivers: the controls that may ignore a press now, and for how many more milliseconds."""
        return self._slips.guarded(self.now)

    def _allowance(self) -> Callable[[], bool]:
        """Tells whether this frame has time for more. With no old frame to show meanwhile, it always has."""
        deadline = self.host.milliseconds() + _LONGEST_STRETCH
        return lambda: not self._painter or self._painter.is_blank or self.host.milliseconds() < deadline

    def _go_on_with_errand(self) -> None:
        if self._errand and proceed(self._errand, self._allowance())[0]:
            self._errand = None

    def _pass_unseen(self, *, done: bool) -> None:
        """Keeps the time that a new scene took from eating into its movements."""
        if done:
            self._shown = self.scene
            name = self._dialogs[-1].dialog.name if self._dialogs else self.screen.name
            self.host.mirror(name, self.scene, self._focus)
        was_rising, before = self._is_rising(), self.now
        self._read_clock()
        self.screen.linger(self.now - before)
        if was_rising:
            self._dialogs[-1].since += self.now - before

    def _is_rising(self) -> bool:
        return bool(self._dialogs) and self.now - self._dialogs[-1].since < motion.CARD

    def _spoil(self, how_much: _Stale) -> None:
        self._stale = max(self._stale, how_much)

    def _note_input(self) -> None:
        self._read_clock()
        self.last_input = self.now

    def _read_clock(self) -> None:
        reading = self.host.milliseconds()
        if not self._hidden:
            self.now += min(reading - self._last_reading, _LONGEST_TICK)
        self._last_reading = reading

    def _tick(self) -> float | None:
        self._read_clock()
        elapsed, self._last_tick = self.now - self._last_tick, self.now
        return self._unasked(lambda: self.screen.tick(elapsed))

    def _arrow(self, current: Node, name: str) -> None:
        across, down = focus.ARROWS[name]
        if current.role == "slider" and across:
            self.edit(current.key, str(int(current.value) + across))
            return
        target = focus.by_arrow(self.scene.nodes.values(), current, name)
        for scroll in [current] if current.overflow else [] if target else current.scrolls():
            step = across if scroll.sideways else down
            if scroll.can_move(step):
                self.scroll(scroll.key, scroll.offset + step * _SCROLL_STEP)
                return
        self._move_focus(target)

    def _move_focus(self, node: Node | None) -> None:
        if node:
            self._focus, self._slips.focus_was_chosen = node.key, True
            self._focus_place = None

    def _lay_out(self, *, may_pay: bool = False) -> None:
        """Under an open sheet the screen is laid out in a later frame, so that the sheet answers first."""
        stale, self._stale, self._rehearsal = self._stale, _Stale.NOTHING, None
        if stale and self._caret_has_moved():
            stale = _Stale.SCREEN
        if stale:
            self._place(stale)
            if self._bring_focus_into_view():
                self._place(_Stale.SCREEN)
        elif may_pay and self._backstage.owes_screen and not self._is_rising():
            self._backstage.place_screen(self.screen, self.banner(), self._caret())
        else:
            return
        self.scene = self._backstage.both(self._held.key if self._held else "")
        self._slips.laid_out(self.scene.nodes, self._focus)
        self._painting = None
        ringed = self.focused if self.keyboard_in_use else None
        if ringed:
            overlays.draw_focus_ring(self.scene, ringed)
        if self._toast:
            overlays.draw_toast(self.scene, self._toast, ringed)

    def _caret(self) -> str:
        return "" if self.host.edits_text else self._focus

    def _caret_has_moved(self) -> bool:
        front = self._backstage.front
        keys = {self._caret(), front.caret}
        return len(keys) > 1 and any(front.nodes[key].role == "field" for key in keys & front.nodes.keys())

    def _follow_preferences(self) -> None:
        self.follow_language()
        window.text_scale, window.language = self.preferences.text_scale, i18n.language()
        choice = self.preferences.contrast
        is_high = self.host.prefers_high_contrast() if choice == "system" else choice == "high"
        if is_high != window.high_contrast and self._painter:
            self._painter.forget_pictures()
        window.high_contrast = is_high

    def _place(self, stale: _Stale) -> None:
        backstage = self._backstage
        if stale is _Stale.SCREEN:
            self._follow_preferences()
            is_overdue, backstage.owes_screen = backstage.owes_screen and not self._is_rising(), True
            if is_overdue or not (self._dialogs and backstage.can_stand_in_for(self.screen)):
                backstage.place_screen(self.screen, self.banner(), self._caret())
        if stale >= _Stale.SHEET:
            backstage.place_sheet(self._sheet() if self._dialogs else None, self._caret())
        self.scene = backstage.front
        if not (self.focused and self.focused.focusable):
            first = focus.default(self.scene.nodes.values())
            self._focus = first.key if first else ""

    def _sheet(self) -> Widget:
        opened, still = self._dialogs[-1], self.reduced_motion
        return opened.dialog.build(
            self.close, lambda: motion.rising(self.now - opened.since, 20, still=still)
        )

    def _bring_focus_into_view(self) -> bool:
        """Scrolls if the focus or the layout has moved, and never against a person's own scrolling."""
        node, before = self.focused, self._focus_place
        self._focus_place = focus.unscrolled_place(node) if node else None
        if not node or self._focus_place == before or not (self.keyboard_in_use or node.role == "field"):
            return False
        offsets = focus.offsets_to_show(node)
        self._offsets.update(offsets)
        return any(offsets[scroll.key] != scroll.offset for scroll in node.scrolls())
