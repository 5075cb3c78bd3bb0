"""Pyodide's core imports asyncio, and makes a future of each promise that JavaScript returns to Python.

The game awaits nothing, so a future has only to report a failure.
"""

import sys


class Future:
    def done(self) -> bool:
        return False

    def set_result(self, result: object) -> None:
        """Nobody waits for it."""

    def set_exception(self, error: BaseException) -> None:
        print(f"A promise failed: {error}", file=sys.stderr)


class Loop:
    def create_future(self) -> Future:
        return Future()


def get_event_loop() -> Loop:
    return Loop()
