"""The sheets that need no game, by their `Dialog.name`: Home opens them, and so does Forward or a reload."""

from game.shell.navigation.navigation import Navigation
from game.shell.saves import importing, saved_games
from game.shell.saves.store import Saves
from game.shell.sheets.credits import credits_sheet
from game.shell.sheets.help import games_to_learn
from game.shell.sheets.settings import settings_sheet
from game.ui.runtime.stage import Stage


def open_sheet(name: str, stage: Stage, saves: Saves, games: list[str], go: Navigation) -> None:
    makers = {
        "settings": lambda: settings_sheet(stage),
        "credits": lambda: credits_sheet(stage.host),
        "games": lambda: games_to_learn(games, go.learn),
        "saves": lambda: saved_games.sheet(stage, saves, go),
        "import": lambda: importing.sheet(stage, go),
    }
    if name in makers:
        stage.open(makers[name]())
