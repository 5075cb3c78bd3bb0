"""Shows the page that one of the classroom's addresses asks for."""

from collections.abc import Callable

from game.core.errors import BadRecord
from game.shell.classroom import class_game, links
from game.shell.classroom.pupil.joining import Joining, code_sheet
from game.shell.navigation import address
from game.shell.navigation.navigation import Navigation
from game.shell.saves.store import Saves
from game.ui.runtime.stage import Stage
from game.ui.screen import Screen

ShowPage = Callable[[Screen, str, str, str], None]
"""(screen, and its `Place`'s kind, name and address)"""


def visit(stage: Stage, saves: Saves, go: Navigation, show: ShowPage, link: str) -> None:
    given = address.parameters(link)
    typed = given["class" if "class" in given else "teachers"]
    code, cause = None, ""
    try:
        code = class_game.read(typed) if typed.strip() else None
    except BadRecord as refusal:
        cause = str(refusal)
    if "class" in given and code:
        show(Joining(stage, saves, go, code), "join", code.text, links.joining(code))
    elif "class" in given:
        stage.open(code_sheet(stage, go.classroom, typed, cause))
        stage.set_focus("class-code")
    elif code and "board" in given:
        from game.shell.classroom.teacher.code_display import CodeDisplay

        show(CodeDisplay(stage, go.classroom, code), "board", code.text, links.code_display(code))
    elif code:
        from game.shell.classroom.teacher.class_view import ClassView

        show(ClassView(stage, go.classroom, code), "class", code.text, links.class_view(code))
        stage.set_focus("result")
    else:
        from game.shell.classroom.teacher.plan_page import PlanPage

        show(page := PlanPage(stage, go), "teachers", "", links.TEACHERS)
        if cause:
            page.open_classes(typed, cause)
            stage.set_focus("class-code")
