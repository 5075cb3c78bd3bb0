"""The classroom's addresses: `?class=CODE` for pupils; `?teachers`, with a class's code for its results."""

from typing import TYPE_CHECKING

from game.core.errors import BadRecord
from game.core.formats import json_text
from game.core.formats.class_code import ClassCode
from game.shell.classroom import class_game

if TYPE_CHECKING:
    from game.shell.app import App


def visit(app: "App", given: dict[str, str]) -> None:
    from game.shell.classroom.pupil import joining

    is_pupil = "class" in given
    typed = given["class" if is_pupil else "teachers"]
    code, cause = None, ""
    try:
        code = class_game.read(typed) if typed.strip() else None
    except BadRecord as refusal:
        cause = str(refusal)
    if code:
        (join if is_pupil else board if "board" in given else class_view)(app, code)
    elif is_pupil:
        app.stage.open(joining.code_sheet(app, typed, cause))
        app.stage.set_focus("class-code")
    else:
        teachers(app)
        if cause:
            from game.shell.classroom.teacher import class_list

            app.stage.open(class_list.sheet(app, typed, cause))
            app.stage.set_focus("class-code")


def pupils_link(code: ClassCode) -> str:
    return f"?class={code.text}"


def join(app: "App", code: ClassCode) -> None:
    from game.shell.classroom.pupil.joining import Joining

    app.show_page(Joining(app, code), "join", code.text, pupils_link(code))


def teachers(app: "App") -> None:
    from game.shell.classroom.teacher.plan_page import Teachers

    app.show_page(Teachers(app), "teachers", "", "?teachers")


def board(app: "App", code: ClassCode) -> None:
    from game.shell.classroom.teacher.code_display import Board

    app.show_page(Board(app, code), "board", code.text, f"?teachers={code.text}&board")


def class_view(app: "App", code: ClassCode) -> None:
    from game.shell.classroom.teacher.class_view import ClassView

    app.show_page(ClassView(app, code), "class", code.text, f"?teachers={code.text}")
    app.stage.set_focus("result")


def class_of_sheet(app: "App", name: str, content: bytes) -> bool:
    """Opens the class that an exported CSV names, and adds its rows. False if it names none."""
    from game.shell.classroom.results import csv_reader

    code = next((row.code for row in csv_reader.rows_in(json_text.decoded(content)) if row.code), None)
    if code:
        class_view(app, code)
        app.open_file(name, content)
    return bool(code)
