"""Short ways to set up a game of Terraform."""

from game import catalog
from game.core.actions import Action
from game.core.formats.record import Record

FORESTS = ["forest"] * 4
LAKES = ["lake"] * 4


def start(*beings, phase, players=2, actions=(), options=None, seats=(), seed=1, **position):
    """Seat 0 is first. Unless told otherwise it is green on a1, and seat 1 is red."""
    record = Record(
        "terraform",
        max(players, len(beings), len(seats)),
        seed,
        options=options or {},
        position={"phase": phase, "first": 0, "beings": list(beings), **position},
        seats=tuple(seats),
        actions=tuple(actions),
    )
    return catalog.open_record(record)


def shaping(*beings, **changes):
    return start(*beings, phase="terraform", **changes)


def moving(*beings, **changes):
    return start(*beings, phase="movement", **changes)


def new_game(players=2, seed=1, seats=(), **options):
    return catalog.open_record(Record("terraform", players, seed, options=options, seats=tuple(seats)))


def land(**kinds):
    """`land(forest="a2 a3")` as a position's terrain."""
    return {space: kind for kind, spaces in kinds.items() for space in spaces.split()}


def play(match, *actions):
    return [event for action in actions for event in match.play(Action.parse(action))]


def walk(match, spaces):
    return play(match, *(f"{match.view().turn} step {space}" for space in spaces.split()))


def told(match, events):
    return " ".join(filter(None, (match.game.tell(event, match.names) for event in events)))


def refusal(match, action):
    return match.refusal(Action.parse(action))


def being(match, seat=0):
    return match.view(seat).beings[seat]


def steps(match):
    return {action.args[0] for action in match.legal() if action.verb == "step"}


def finished(match, most=40_000):
    while action := match.bot_action():
        match.play(action)
        assert len(match.steps) < most
    return match
