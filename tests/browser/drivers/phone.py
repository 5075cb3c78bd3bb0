"""A player with a small phone and one finger."""

from tests.browser.drivers.player import Player

PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}
# The nearest scrolling ancestor that hides the control's middle: its box, and how far the control is from
# the middle of that.
_HIDDEN_BY = """(control) => {
    const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const [x, y] = middle(control.getBoundingClientRect());
    for (let outer = control.parentElement; outer; outer = outer.parentElement) {
        if (!/auto|scroll/.test(getComputedStyle(outer).overflow)) continue;
        const box = outer.getBoundingClientRect(), [fromX, fromY] = middle(box);
        const across = Math.abs(x - fromX) > box.width / 2 - 10 ? x - fromX : 0;
        const down = Math.abs(y - fromY) > box.height / 2 - 10 ? y - fromY : 0;
        if (across || down) return {x: fromX, y: fromY, across, down, width: box.width, height: box.height};
    }
}"""


class OnAPhone(Player):
    """A finger swipes to what is out of view."""

    swipes = 0

    def press_on(self, control):
        control.wait_for()
        for _ in range(20 * (self.by == "touch")):
            if not (hidden := control.evaluate(_HIDDEN_BY)):
                break
            self._swipe(**hidden)
        super().press_on(control)

    def _swipe(self, x, y, across, down, width, height):
        across, down = (
            max(-side / 2.5, min(side / 2.5, way)) for way, side in ((across, width), (down, height))
        )
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            finger = {"x": x - across * step / 6, "y": y - down * step / 6}
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
            self.drawn()
        self.page.wait_for_timeout(150)  # the finger rests, so that nothing glides on
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()
        self.drawn()
        self.swipes += 1

    def choose_fast_pace(self):
        """At the table, and with no Esc key."""
        for name in ("Menu", "Settings", "Fast", "Close", "Back to the game"):
            self.press(name)
