"""The table's short account of a cause's results."""

from game.core.actions import TABLE
from game.drawdown.content.editions import FIRST
from game.drawdown.rules import events
from game.drawdown.words import story


def test_a_summary_joins_what_befell_each_power_and_keeps_a_loss_that_happened_twice():
    results = [
        events.Changed(TABLE, "trees", -2),
        events.Spared(1, "social", 1),
        events.Changed(0, "dirty", -1),
        events.Changed(1, "communities", 2),
        events.Changed(TABLE, "trees", -2),
    ]
    assert story.summary(FIRST, results, ["China", "US"]) == [
        "Planet: −2 trees.",
        "US: resilience stops 1, +2 communities in crisis.",
        "China: −1 dirty energy.",
        "Planet: −2 trees.",
    ]
