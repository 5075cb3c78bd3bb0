"""Real touches, several at a time, which Playwright's own `tap` cannot make."""

import time
from itertools import count


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._places = {}

    def land(self, *places, **when):
        """All at once. Returns the fingers' numbers."""
        free = (number for number in count() if number not in self._places)
        landed = {number: place for place, number in zip(places, free, strict=False)}
        self._places |= landed
        self._send("touchStart", self._places, **when)
        return list(landed)

    def slide(self, shifts, steps=4):
        """`shifts` maps a finger's number to how far it goes, across and down."""
        for _ in range(steps):
            for number, (across, down) in shifts.items():
                x, y = self._places[number]
                self._places[number] = x + across / steps, y + down / steps
            self._send("touchMove", self._places)

    def lift(self, numbers=None, **when):
        """Those fingers, or all."""
        lifted = list(self._places if numbers is None else numbers)
        if lifted:
            self._send("touchEnd", {number: self._places.pop(number) for number in lifted}, **when)

    def cancel(self):
        """As when the system takes the gesture for itself."""
        self._places.clear()
        self._send("touchCancel", {})

    def tap(self, *places):
        """It is brief, however long a busy machine takes to deliver it."""
        now = time.time()
        self.lift(self.land(*places, timestamp=now), timestamp=now)

    def drag(self, place, shift):
        (finger,) = self.land(place)
        self.slide({finger: shift})
        self.lift([finger])

    def pinch(self, place, spread):
        x, y = place
        left, right = self.land((x - 20, y), (x + 20, y))
        self.slide({left: (-spread, 0), right: (spread, 0)})
        self.lift([left, right])

    def _send(self, kind, places, **when):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in places.items()]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **when})
