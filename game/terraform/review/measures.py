"""The figures that a scenario's conditions can name. See docs/developers/scenarios.md."""

from collections.abc import Mapping
from typing import Any

from game.core.match import Match
from game.core.scenarios.attempt import Measure
from game.terraform.rules import events
from game.terraform.rules.state import Being, Table
from game.terraform.rules.stepping import Stride

_Match = Match[Any, Table]
_WALK_ENDS = (events.WalkEnded, events.SatOut, events.Ascended)
_STUNS = (events.Stunned, events.BoggedDown)


def _strides(match: _Match, seat: int) -> list[Stride]:
    return [each.stride for each in match.events() if isinstance(each, events.Stepped) and each.seat == seat]


def _rivals(match: _Match, seat: int) -> list[Being]:
    return [being for each, being in enumerate(match.view().beings) if each != seat]


def _flag_round(match: _Match, seat: int) -> int:
    """The round of the seat's latest flag. Unlike `rounds`, the same even if that walk ended the round."""
    now, latest = 1, 0
    for each in match.events():
        if isinstance(each, events.PhaseBegan):
            now = each.round
        elif isinstance(each, events.Reached | events.Ascended) and each.seat == seat:
            latest = now
    return latest


def _walks(match: _Match, seat: int) -> int:
    return sum(isinstance(each, _WALK_ENDS) and each.seat == seat for each in match.events())


def _spare(match: _Match, seat: int) -> int:
    strides = _strides(match, seat)
    return strides[-1].moves_left if strides else 0


def _land_changes(match: _Match, seat: int) -> list[int]:
    """The moves that each space gave or took, the first space of a walk too."""
    starts = [
        each.change for each in match.events() if isinstance(each, events.WalkBegan) and each.seat == seat
    ]
    return starts + [change for stride in _strides(match, seat) for change in (stride.bonus, -stride.penalty)]


def _rival_stuns(match: _Match, seat: int) -> int:
    return sum(isinstance(each, _STUNS) and each.seat != seat for each in match.events())


MEASURES: Mapping[str, Measure] = {
    "rounds": lambda match, _seat: match.view().round - 1,
    "walks": _walks,
    "flags": lambda match, seat: match.view().beings[seat].reached,
    "flag_round": _flag_round,
    "steps_to_go": lambda match, seat: match.view().beings[seat].steps_to_go,
    "gained": lambda match, seat: sum(change for change in _land_changes(match, seat) if change > 0),
    "lost": lambda match, seat: -sum(change for change in _land_changes(match, seat) if change < 0),
    "spare": _spare,
    "rival_flags": lambda match, seat: max(rival.reached for rival in _rivals(match, seat)),
    "rival_steps_to_go": lambda match, seat: min(rival.steps_to_go for rival in _rivals(match, seat)),
    "rival_stuns": _rival_stuns,
}
