import ast

import pytest

from game.site.runtime.compile_in_pyodide import find_imports, module_name
from game.site.runtime.trimming.stdlib import reachable

NOW, LATER = False, True


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import a, b.c as d", {("a", NOW), ("b.c", NOW)}),
        ("from a import b", {("a", NOW), ("a.b", NOW)}),
        ("from ..core import luck", {("game.core", NOW), ("game.core.luck", NOW)}),
        ("class C:\n import a\n def f(self):\n  import b", {("a", NOW), ("b", LATER)}),
        ("try:\n import a\nexcept ImportError:\n import b", {("a", NOW), ("b", NOW)}),
        ("async def f(x):\n match x:\n  case 1:\n   import a", {("a", LATER)}),
        ("if TYPE_CHECKING:\n import a\nelse:\n import b", {("b", NOW)}),
        ('if __name__ == "__main__":\n import a', set()),
    ],
)
def test_imports_are_found_wherever_they_can_run(source, expected):
    assert set(find_imports(ast.parse(source).body, "game.market")) == expected


def test_module_names():
    assert [module_name(path) for path in ("json/__init__.pyc", "json/decoder.py")] == [
        "json",
        "json.decoder",
    ]


def test_lazy_imports_and_parent_packages_are_kept_and_the_unreached_are_not():
    imports = {"a": [("b.c", LATER), ("built_in", NOW)], "b": [("a", NOW)], "b.c": [], "b.d": [], "e": []}
    assert reachable(["a"], imports) == {"a", "b", "b.c"}


def test_a_shunned_module_is_kept_only_if_asked_for_or_needed_to_load():
    imports = {
        "self_test": [("email.parser", LATER)],
        "mailer": [("email", NOW)],
        "email": [("email.parser", LATER)],
        "email.parser": [],
    }
    assert reachable(["self_test"], imports) == {"self_test"}
    assert reachable(["mailer"], imports) == {"mailer", "email", "email.parser"}
    assert reachable(["email"], imports) == {"email", "email.parser"}
