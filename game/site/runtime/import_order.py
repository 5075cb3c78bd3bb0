"""The order in which the page imports the games while it is idle: each module after all that it imports."""

import json

from game.site.archive import Files
from game.site.runtime.bytecode import Imports


def import_order(imports: Imports) -> Files:
    order: list[str] = []
    seen: set[str] = set()

    def visit(module: str) -> None:
        if module in imports and module not in seen:
            seen.add(module)
            for name, lazy in imports[module]:
                if not lazy:
                    visit(name)
            order.append(module)

    for module in sorted(imports):
        if module.startswith("game."):
            visit(module)
    return {"import-order.json": json.dumps(order).encode()}
