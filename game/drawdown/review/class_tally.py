"""What a class compares after Drawdown."""

from game.core.match import Match
from game.core.tally import Comparison, Course, Figure, Tally
from game.drawdown.content.components import FATAL_BANDS, celsius
from game.drawdown.review.history import history
from game.drawdown.rules.state import State, Table
from game.i18n import N_

_ENDINGS = {
    "drawdown": N_("Reached Drawdown"),
    "heat": N_("Lost to heat"),
    "communities": N_("Too many communities in crisis"),
    "time": N_("Ran out of rounds"),
}


def _measure(match: Match[State, Table]) -> dict[str, float | None]:
    past = history(match)
    last = past.last
    return {
        "ending": list(_ENDINGS).index(past.ending) if past.ending else None,
        "rounds": last.round,
        "temperature": celsius(last.bands),
        "carbon": last.balance.carbon,
        "sinks": last.balance.sinks,
        "communities": sum(last.communities),
        "clean": last.clean,
        "dirty": last.dirty,
    }


def _carbon_by_round(match: Match[State, Table]) -> list[float | None]:
    """A short game has no figure for the rounds before its first."""
    carbon = {row.round: row.balance.carbon for row in history(match).rows}
    return [carbon.get(number) for number in range(1, max(carbon) + 1)]


TALLY = Tally(
    {
        "ending": Figure(N_("Ending"), 0, len(_ENDINGS) - 1, words=tuple(_ENDINGS.values())),
        "rounds": Figure(N_("Rounds"), 1, 8),
        "temperature": Figure(N_("Warming"), celsius(0), celsius(FATAL_BANDS), 0.1, "degrees"),
        "carbon": Figure(N_("Carbon"), 0, 120),
        "sinks": Figure(N_("Sinks"), 0, 80),
        "communities": Figure(N_("Communities in crisis"), 0, 48),
        "clean": Figure(N_("Clean energy"), 0, 90),
        "dirty": Figure(N_("Dirty energy"), 0, 50),
    },
    _measure,
    (
        Comparison(
            N_("Warming"),
            ("temperature",),
            N_("Every table began with the same planet. What did the coolest table do first?"),
            (N_("The game is lost"), celsius(FATAL_BANDS)),
        ),
        Comparison(
            N_("Carbon and sinks"),
            ("carbon", "sinks"),
            N_("Who came nearest to Drawdown? Was it by cutting carbon, or by growing sinks?"),
        ),
        Comparison(
            N_("Clean and dirty energy"),
            ("clean", "dirty"),
            N_("Did building clean energy help by itself, or only when dirty energy was shut down?"),
        ),
        Comparison(
            N_("Communities in crisis"),
            ("communities",),
            N_("Did the tables that cut carbon fastest also keep people safe?"),
        ),
    ),
    Course(
        N_("Carbon, round by round"),
        _carbon_by_round,
        N_("Who cut early and who cut late? What did waiting cost?"),
    ),
)
