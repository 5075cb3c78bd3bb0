"""Drawdown behind the core's rules interface."""

from collections.abc import Sequence

from game.core.errors import BadRecord
from game.core.events import Event
from game.core.luck import Luck
from game.core.options import OneOf, Options, SomeOf, Switch
from game.core.rules import Outcome
from game.core.table_rules import TableRules
from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import CHALLENGE_KINDS, POWERS, SCOPES
from game.drawdown.rules import dealing, legality, position
from game.drawdown.rules.play import Play
from game.drawdown.rules.state import State, Table
from game.i18n import _


class DrawdownRules(TableRules[State, Table]):
    players = range(1, 5)
    roles = "powers"

    def __init__(self, content: Content) -> None:
        super().__init__(legality, Play, position)
        dealing.check_figures(content)
        self.content = content
        self.options = {
            "powers": SomeOf(POWERS),
            "short": Switch(),
            **dict.fromkeys(CHALLENGE_KINDS, OneOf(("off", *SCOPES))),
            "challenges": SomeOf(tuple(content.challenges)),
        }

    def settled(self, players: int, options: Options) -> Options:
        powers = options["powers"] or self.content.usual_powers(players)
        if len(powers) != players:
            message = _("powers must name one power for each of the {players} players, not {count}.")
            raise BadRecord(message.format(players=players, count=len(powers)))
        return {**options, "powers": powers}

    def set_up(self, players: int, options: Options, luck: Luck) -> tuple[State, list[Event]]:
        play = Play(dealing.new_game(self.content, options, luck))
        play.start()
        return play.state, play.events

    def view_before_opening(self, players: int, options: Options, luck: Luck) -> Table:
        return dealing.new_game(self.content, options, luck).table

    def actors(self, state: State) -> Sequence[int]:
        return legality.actors(state.table)

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if not table.ending:
            return None
        return Outcome(table.ending, tuple(table.seats) if table.ending == "drawdown" else ())

    def figures(self, state: State) -> dict[str, int]:
        table = state.table
        communities = max(power.stocks["communities"] for power in table.powers)
        return {"rounds": table.round, "bands": table.bands, "communities": communities}
