"""Shows that a long step is under way."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm


@contextmanager
def working(title: str) -> Iterator[None]:
    """Print the title, with a running clock on a terminal. For steps that have nothing to count."""
    if not sys.stderr.isatty():
        print(f"{title} ...", file=sys.stderr, flush=True)
        yield
        return
    finished = threading.Event()
    with tqdm(desc=title, bar_format="{desc} [{elapsed}]") as line:

        def tick() -> None:
            while not finished.wait(1):
                line.refresh()

        clock = threading.Thread(target=tick, daemon=True)
        clock.start()
        try:
            yield
        finally:
            finished.set()
            clock.join()
