"""The order in which the page imports modules while it waits."""

import json

from game.site.runtime.import_order import import_order


def ordered(imports):
    return json.loads(import_order(imports)["import-order.json"])


def test_each_module_follows_what_it_imports_at_once():
    imports = {"game.a": [("game.b", False)], "game.b": [("json", False), ("sys", False)], "json": []}
    assert ordered(imports) == ["json", "game.b", "game.a"]


def test_a_library_that_only_a_function_imports_is_left_out():
    assert ordered({"game.a": [("difflib", True)], "difflib": []}) == ["game.a"]


def test_modules_that_import_each_other_come_once():
    assert ordered({"game.a": [("game.b", False)], "game.b": [("game.a", False)]}) == ["game.b", "game.a"]
