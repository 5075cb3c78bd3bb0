"""Short, soft sounds, computed when first played. None is ever the only cue."""

import math
from array import array
from functools import cache

SAMPLE_RATE = 22_050

# (start in seconds, pitch in hertz, length in seconds, loudness) for each note
_SOUNDS = {
    "press": ((0, 520, 0.04, 0.15),),
    "step": ((0, 340, 0.06, 0.25),),
    "die": ((0, 610, 0.04, 0.25), (0.07, 480, 0.04, 0.2), (0.16, 560, 0.04, 0.15), (0.22, 420, 0.06, 0.2)),
    "card": ((0, 900, 0.03, 0.08), (0.04, 700, 0.07, 0.12)),
    "gain": ((0, 523, 0.14, 0.22), (0.11, 784, 0.18, 0.22)),
    "harm": ((0, 165, 0.28, 0.35),),
}


@cache
def samples(name: str) -> bytes:
    """A sound's samples: mono, signed 16-bit."""
    notes = _SOUNDS[name]
    wave = [0.0] * (round(SAMPLE_RATE * max(start + length for start, _pitch, length, _loud in notes)) + 1)
    for start, pitch, length, loudness in notes:
        first, count = int(start * SAMPLE_RATE), int(length * SAMPLE_RATE)
        for index in range(count):
            angle = math.tau * pitch * index / SAMPLE_RATE
            envelope = min(1, index / 60) * (1 - index / count) ** 3
            wave[first + index] += loudness * envelope * (math.sin(angle) + 0.25 * math.sin(2.76 * angle))
    return array("h", (round(32_767 * value) for value in wave)).tobytes()
