"""The teachers' page: plans a class's tables, and makes its code."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game import catalog, i18n
from game.core.formats.class_code import ClassCode
from game.core.formats.record import LONGEST_NAME, plain_name
from game.i18n import _, ngettext
from game.shell.classroom import class_game, links, widgets
from game.shell.classroom.results.register import Period, Register
from game.shell.classroom.teacher import class_list, planning
from game.shell.navigation import address
from game.shell.navigation.navigation import Navigation
from game.ui import controls, theme
from game.ui.controls import Field, button, choice
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Grid, Pad, Row, Sized, Spoken, Widget, spring
from game.ui.pictures import Look
from game.ui.runtime.stage import Stage
from game.ui.screen import Screen
from game.ui.widgets import Text, heading, note


class PlanPage(Screen):
    name = "teachers"

    def __init__(self, stage: Stage, go: Navigation) -> None:
        self._stage, self._go, self._register = stage, go, Register(stage.host.storage)
        self._plan = planning.Plan.load(stage.host.storage)

    def escape(self) -> None:
        self._go.home()

    def build(self) -> Widget:
        game = self._plan.game
        manifest, tool = catalog.load(game), partial(button, kind=controls.NIGHT)
        plan = tool("plan", _("Lesson plan"), partial(self._print, game), symbol="scroll-text")
        sheet = tool("sheet", _("Information sheet"), partial(self._print, f"{game}-sheet"), symbol="info")
        classes = button("classes", _("Your classes"), self.open_classes, controls.PAPER, symbol="library")
        tools = (
            plan if manifest.lesson_plan else None,
            sheet if manifest.information_sheet else None,
            classes,
        )
        body = widgets.side_by_side(self._choices(), self._tables())
        return widgets.page(_("For teachers"), (_("Back to Home"), self._go.home), body, *tools, width=1200)

    def open_classes(self, typed: str = "", cause: str = "") -> None:
        self._stage.open(class_list.sheet(self._stage, self._go.classroom, typed, cause))

    def _print(self, name: str) -> None:
        language = i18n.best_of([i18n.language()])
        suffix = "" if language == "en" else f"-{language}"
        self._stage.notify(self._stage.host.open_page(f"plans/{name}{suffix}.html"))

    def _choose(self, **changes: Any) -> None:
        self._plan = self._plan._replace(**changes)
        self._plan.store(self._stage.host.storage)

    def _choose_game(self, game: str) -> None:
        if game != self._plan.game:
            self._choose(game=game, set_up=0)

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._choose(**{field: value})

    def _choices(self) -> Widget:
        plan = self._plan
        titles = {game: _(catalog.GAMES[game].title) for game in class_game.games()}
        set_ups = class_game.set_ups(plan.game)
        names = {index: _(set_up.name) for index, set_up in enumerate(set_ups)}
        openings = {True: _("Open with the lesson"), False: _("Go straight to the game")}
        counters = [
            widgets.counter(key, name, getattr(plan, key), planning.MOST_PUPILS, self._setter(key))
            for key, name in (("pupils", _("Pupils")), ("devices", _("Devices")))
        ]
        example = _("Name it: Period 2")
        label = Field(
            "label", _("The class’s name"), plan.label, self._setter("label"), LONGEST_NAME, example
        )
        return widgets.panel(
            heading(_("1. Choose a game")),
            choice("game", _("Game"), titles, plan.game, self._choose_game),
            choice("set-up", _("Set-up"), names, plan.set_up, self._setter("set_up"))
            if len(names) > 1
            else None,
            widgets.about(plan.game, _(set_ups[plan.set_up].about)),
            choice("lesson", _("How it opens"), openings, plan.lesson, self._setter("lesson")),
            spring(),
            heading(_("2. Describe your class")),
            Grid(counters, 200 * window.text_scale, gap=24),
            label,
        )

    def _tables(self) -> Widget:
        sizes, seats = self._plan.table_sizes, self._plan.seats
        step = ngettext("3. Set out {count} table", "3. Set out {count} tables", len(sizes))
        spare = self._plan.devices - len(sizes)
        unused = ngettext("{count} device is spare.", "{count} devices are spare.", spare).format(count=spare)
        crowded = _("That is a crowd round one screen. Try to borrow more devices.")
        make = button(
            "make", _("Make the class’s code"), self._make, controls.GOLD, style=theme.SUBTITLE, primary=True
        )
        promise = _(
            "Every table meets the same luck, and ends with a code to read out. You type the codes in, "
            "and discuss the charts. There are no accounts, and nothing is sent anywhere."
        )
        return widgets.panel(
            heading(step.format(count=len(sizes))),
            *(self._run(run, seats) for run in planning.runs(sizes)),
            note("info", unused, theme.INK, theme.LABEL) if spare else None,
            widgets.warning(crowded if sizes[0] >= planning.CROWD else ""),
            spring(),
            Text(promise, colour=theme.MUTED),
            Sized(make, height=60),
        )

    def _run(self, run: planning.TableRun, seats: int) -> Widget:
        chips = [
            Pad(
                Align(note("user" if share == 1 else "users", str(share), theme.INK, theme.FIGURE)),
                6,
                8,
                Look(theme.WHITE, border=theme.DARK_SAND),
            )
            if share
            else Pad(Align(Text(_("Bot"), theme.LABEL, theme.MUTED)), 6, 8, Look(theme.SAND))
            for share in planning.shared_out(run.pupils, seats)
        ]
        shares = i18n.listed([str(share) for share in planning.shared_out(run.pupils, seats) if share])
        picture = Spoken(_("Pupils in each seat: {shares}").format(shares=shares), Grid(chips, 60, gap=4))
        words = Column(
            Text(planning.tables_named(run), theme.HEADING),
            Text(planning.pupils_counted(run.pupils), theme.LABEL),
            gap=0,
        )
        content = Column(
            Either(Row(words.growing(), picture), Column(words, picture)),
            Text(planning.seating(run.pupils, seats), colour=theme.MUTED),
            gap=4,
        )
        return Pad(content, 14, 10, Look(theme.PALE_SAND))

    def _make(self) -> None:
        plan = self._plan
        game, edition = list(catalog.GAMES).index(plan.game), catalog.load(plan.game).edition
        wanted = ClassCode(
            game, edition, plan.set_up, len(plan.table_sizes), plan.lesson, address.fresh_seed()
        )
        code = self._register.fresh_code(wanted)
        self._register.keep(Period(code, plain_name(self._plan.label), self._plan.pupils))
        self._go.classroom(links.code_display(code))
