"""The Scrubbers variant's set-up: each firm's own price list for cutting pollution."""

from game.core.luck import Stream
from game.market.rules.state import Firm

STARTING_SHORTFALL = 2
CHEAP = (300, 400, 500, 600, 800, 1_000, 1_200, 1_400, 1_700, 2_000)
DEAR = (2_000, 2_200, 2_400, 2_600, 2_800, 3_000, 3_200, 3_400, 3_600, 3_800)
GRANTS = {2: 6_000, 3: 6_000, 4: 7_500, 5: 8_200, 6: 9_300}
"""By the number of firms, the money that gives a dear plant the same chance to win as a cheap one."""


def equip(firms: list[Firm], stream: Stream) -> None:
    """Deals half of the firms a dear plant, and the rest a cheap one."""
    for index, firm in enumerate(stream.shuffled(firms)):
        if index % 2:
            firm.plant, firm.scrub_prices, firm.grant = "dear", DEAR, GRANTS[len(firms)]
        else:
            firm.plant, firm.scrub_prices = "cheap", CHEAP
        firm.money += firm.grant
        firm.pollution += STARTING_SHORTFALL
