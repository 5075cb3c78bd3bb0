"""What a class compares after Terraform."""

from game.core.match import Match
from game.core.tally import Comparison, Course, Figure, Tally
from game.i18n import N_
from game.terraform.content.vocabulary import HOME
from game.terraform.review.history import History
from game.terraform.rules.state import State, Table

_WINNERS = (N_("Seat 1 won"), N_("Seat 2 won"), N_("Seat 3 won"), N_("Seat 4 won"))


def _measure(match: Match[State, Table]) -> dict[str, float | None]:
    past = History(match)
    return {
        "winner": past.winner,
        "rounds": len(past.rounds),
        "leader": max(past.now.reached),
        "last": min(past.now.reached),
        "helpful": past.helpful_land,
        "other": past.other_land,
        "lost": past.walks_lost,
    }


def _by_round(match: Match[State, Table]) -> list[float | None]:
    return [max(standing.reached) for standing in History(match).rounds]


TALLY = Tally(
    {
        "winner": Figure(N_("Winner"), 0, len(_WINNERS) - 1, words=_WINNERS),
        "rounds": Figure(N_("Rounds"), 1, 60),
        "leader": Figure(N_("The leader’s destinations"), 0, HOME),
        "last": Figure(N_("The last player’s destinations"), 0, HOME),
        "helpful": Figure(N_("Land that speeds its maker"), 0, 200),
        "other": Figure(N_("Other land"), 0, 200),
        "lost": Figure(N_("Turns lost"), 0, 100),
    },
    _measure,
    (
        Comparison(
            N_("The race"),
            ("leader", "last"),
            N_("Every table had the same deck. Why was the race close at some, and not at others?"),
        ),
        Comparison(
            N_("The land that was made"),
            ("helpful", "other"),
            N_("Did your table change the land to help itself, or to stop others? Which worked?"),
        ),
        Comparison(
            N_("Turns lost"),
            ("lost",),
            N_("Land that suits one being can trap another. Where does that happen on Earth?"),
        ),
        Comparison(N_("Rounds played"), ("rounds",), N_("Did more blocking make for a longer journey?")),
    ),
    Course(
        N_("The leader’s destinations, round by round"),
        _by_round,
        N_("Where did the leader get stuck, and who did it?"),
    ),
)
