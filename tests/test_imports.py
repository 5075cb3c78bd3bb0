"""What the import contracts in pyproject.toml cannot say."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_lies_on_an_import_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # its CycleError names the circle
    assert order.index("game.core.rules") < order.index("game.shell.app")
