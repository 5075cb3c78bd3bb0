"""Drawdown behind the core's rules interface."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.core.actions import Action
from game.core.errors import BadRecord
from game.core.events import Event
from game.core.luck import Luck
from game.core.options import OneOf, Option, Options, SomeOf, Switch
from game.core.rules import Outcome, Refusal, Rules
from game.drawdown.content.components import CHALLENGES, usual_powers
from game.drawdown.content.vocabulary import CHALLENGE_KINDS, POWERS, SCOPES
from game.drawdown.rules import dealing, legality, position
from game.drawdown.rules.play import Play
from game.drawdown.rules.state import State, Table
from game.i18n import _

OPTIONS: Mapping[str, Option] = {
    "powers": SomeOf(POWERS),
    "short": Switch(),
    **dict.fromkeys(CHALLENGE_KINDS, OneOf(("off", *SCOPES))),
    "challenges": SomeOf(tuple(CHALLENGES)),
}


class DrawdownRules(Rules[State, Table]):
    players = range(1, 5)
    options = OPTIONS
    roles = "powers"

    def settled(self, players: int, options: Options) -> Options:
        powers = options["powers"] or usual_powers(players)
        if len(powers) != players:
            message = _("powers must name one power for each of the {players} players, not {count}.")
            raise BadRecord(message.format(players=players, count=len(powers)))
        return {**options, "powers": powers}

    def set_up(self, players: int, options: Options, luck: Luck) -> tuple[State, list[Event]]:
        play = Play(dealing.new_game(options, luck))
        play.start()
        return play.state, play.events

    def lay_over(self, state: State, changes: Mapping[str, Any], /) -> None:
        position.lay_over(state, changes)

    def actors(self, state: State) -> Sequence[int]:
        return legality.actors(state.table)

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return legality.candidates(state.table, seat)

    def legal(self, state: State, seat: int) -> list[Action]:
        return [] if state.table.ending else legality.legal(state.table, seat)

    def refusal(self, state: State, action: Action) -> Refusal | None:
        return legality.refusal(state.table, action)

    def perform(self, state: State, action: Action) -> list[Event]:
        play = Play(state)
        play.perform(action)
        return play.events

    def view(self, state: State, seat: int) -> Table:
        return state.table.copy()

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if not table.ending:
            return None
        return Outcome(table.ending, tuple(table.seats) if table.ending == "drawdown" else ())

    def figures(self, state: State) -> dict[str, int]:
        table = state.table
        communities = max(power.stocks["communities"] for power in table.powers)
        return {"rounds": table.round, "bands": table.bands, "communities": communities}

    def position(self, state: State) -> dict[str, Any]:
        return position.printed(state)
