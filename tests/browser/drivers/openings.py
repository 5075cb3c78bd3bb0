"""The first action of each game, as presses on controls named by the start of their keys."""

from typing import NamedTuple


class Opening(NamedTuple):
    address: str
    presses: list[str]
    # The verbs that these presses write into the record for the first seat.
    verbs: list[str]

    def selectors(self):
        return [f'button[data-key^="{key}"]:not([aria-disabled])' for key in self.presses]

    def play(self, player):
        for selector in self.selectors():
            player.watch()
            player.press_on(player.page.locator(selector).first)
        player.watch()

    def assert_is_in(self, record):
        verbs = [action.split()[1] for action in record["actions"] if action.startswith("0 ")]
        assert verbs == self.verbs


OPENINGS = {
    "drawdown": Opening("?game=drawdown&seats=human&seed=3", ["offer:", "main"], ["keep"]),
    "market": Opening("?game=market&seats=human,human&seed=7&minutes=0", ["main"], ["roll"]),
    "terraform": Opening("?game=terraform&seats=human,easy&seed=4&first=1", ["colour:", "main"], ["colour"]),
}
