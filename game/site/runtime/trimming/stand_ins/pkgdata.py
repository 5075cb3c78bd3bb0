"""Opens pygame's own files, such as the window's icon, without importlib.resources."""

from pathlib import Path
from typing import BinaryIO


def getResource(identifier: str, pkgname: str = __name__) -> BinaryIO:
    return Path(__file__).with_name(identifier).open("rb")
