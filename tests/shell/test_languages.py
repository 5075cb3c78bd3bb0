"""Which language a player gets, and what changes with it."""

import json

import pytest

from tests.desk.player import MemoryHost, Player


@pytest.mark.parametrize(
    ("device", "setting", "query", "label"),
    [
        (("es-MX", "en"), "system", "", "Ajustes"),
        (("es_AR",), "system", "", "Ajustes"),
        (("fr", "es-419", "en"), "system", "", "Ajustes"),
        (("en-US", "es"), "system", "", "Settings"),
        (("fr",), "system", "", "Settings"),
        (("en",), "es", "", "Ajustes"),
        (("es",), "en", "", "Settings"),
        (("en",), "en", "?lang=es", "Ajustes"),
        (("en",), "en", "?lang=ES-mx", "Ajustes"),
        (("es",), "es", "?lang=../xx", "Settings"),
    ],
)
def test_the_address_goes_before_the_setting_and_the_setting_before_the_device(device, setting, query, label):
    host = MemoryHost()
    host.languages, host.stored["settings"] = device, json.dumps({"language": setting})
    assert Player(query, host=host).nodes["settings"].name == label


def test_settings_switches_at_once_and_says_who_translated():
    player = Player()
    player.click("settings")
    player.click("language:es")
    assert player.reads("Tamaño del texto") and player.reads("un modelo de IA")
    player.click("language:en")
    assert player.reads("Text size") and not player.reads("AI model")


@pytest.mark.parametrize("game", ["drawdown", "market", "terraform"])
def test_a_table_keeps_no_words_of_the_language_before(game):
    def words(first):
        player = Player(f"?game={game}&seats=human,human&seed=3&lang={first}")
        player.settle()
        if "toast" in player.nodes:
            player.click("toast")
        player.stage.asked_language = "es"
        player.stage.refresh()
        player.frame(400)
        # The market's caption is of something that has happened, and stays until the next thing does.
        caption = player.stage.screen.spotlight.caption.words if game == "market" else None
        return [node.name for node in player.nodes.values() if node.name != caption]

    assert words("en") == words("es")


@pytest.mark.parametrize(("saved_in", "read_in", "label"), [("es", "en", "round 1"), ("en", "es", "ronda 1")])
def test_a_save_is_labelled_in_the_readers_language(saved_in, read_in, label):
    player = Player(f"?game=market&seed=3&lang={saved_in}")
    player.app.sitting.keep()
    assert label in Player(f"?lang={read_in}", host=player.host).nodes["continue"].name
