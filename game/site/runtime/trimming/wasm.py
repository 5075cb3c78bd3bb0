"""Reads a WebAssembly module's imports and exports, and drops exports."""

from collections.abc import Iterator

HEADER_SIZE = 8
IMPORTS, EXPORTS = 2, 7
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
HAS_MAXIMUM = 1


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.place = 0

    def number(self) -> int:
        """Unsigned LEB128."""
        value = shift = 0
        while True:
            byte = self.data[self.place]
            self.place += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self.place += size
        return self.data[self.place - size : self.place]


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    reader = Reader(module[HEADER_SIZE:])
    while reader.place < len(reader.data):
        yield reader.number(), reader.sized()


def imported_names(module: bytes) -> Iterator[str]:
    reader = Reader(dict(_sections(module)).get(IMPORTS, b"\0"))
    for _ in range(reader.number()):
        reader.sized()
        yield reader.sized().decode()
        kind = reader.number()
        if kind in (TABLE, GLOBAL, TAG):
            reader.number()
        if kind in (TABLE, MEMORY) and reader.number() & HAS_MAXIMUM:
            reader.number()
        reader.number()


def _exports(section: bytes) -> list[tuple[bytes, int, int]]:
    reader = Reader(section)
    return [(reader.sized(), reader.number(), reader.number()) for _ in range(reader.number())]


def keep_exports(module: bytes, wanted: set[str]) -> bytes:
    def trimmed(section: bytes) -> bytes:
        kept = [
            _sized(name) + _number(kind) + _number(index)
            for name, kind, index in _exports(section)
            if name.decode() in wanted
        ]
        return _number(len(kept)) + b"".join(kept)

    return module[:HEADER_SIZE] + b"".join(
        _number(kind) + _sized(trimmed(body) if kind == EXPORTS else body) for kind, body in _sections(module)
    )
