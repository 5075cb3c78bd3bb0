"""Pollution Market behind the core's rules interface."""

from collections.abc import Mapping, Sequence

from game.core.actions import Action
from game.core.events import Event
from game.core.luck import Luck, Stream
from game.core.options import Limit, Option, Options, Switch
from game.core.rules import Outcome
from game.core.table_rules import TableRules
from game.market.content.components import Content
from game.market.rules import legality, position
from game.market.rules.play import Play, winners
from game.market.rules.state import Firm, State, Table

UNATTENDED_ROUNDS = 30
LONGEST_CLOCK_MINUTES = 240
OPTIONS: Mapping[str, Option] = {
    "scrubbers": Switch(),
    "rounds": Limit(default=0, most=999),
    "minutes": Limit(default=25, most=LONGEST_CLOCK_MINUTES),  # read by the screen's clock alone
}


class MarketRules(TableRules[State, Table]):
    players = range(2, 7)
    options = OPTIONS

    def __init__(self, content: Content) -> None:
        super().__init__(legality, Play, position)
        self._content = content

    def unattended(self, options: Options) -> Options:
        return {**options, "rounds": options.get("rounds") or UNATTENDED_ROUNDS}

    def set_up(self, players: int, options: Options, luck: Luck) -> tuple[State, list[Event]]:
        content = self._content
        money, allowances = content.starting_money, content.starting_allowances
        firms = [
            Firm(money=money, allowances=allowances, pollution=content.starting_pollution)
            for _seat in range(players)
        ]
        table = Table(content, firms, content.epa_stock, options["scrubbers"], options["rounds"])
        if table.scrubbers:
            _deal_plants(table, luck.stream("scrubbers"))
        state = State(table, luck, deck=luck.stream("chance").shuffled(list(content.cards)))
        play = Play(state)
        play.roll_for_first()
        return state, play.events

    def actors(self, state: State) -> Sequence[int]:
        table = state.table
        return table.seats_after(table.last_trader) if table.phase == "market" else [table.turn]

    def continues(self, before: Action, action: Action) -> bool:
        """True for a deal that is written as an offer and its taking, and for people closing a market."""
        if before.verb == "ask":
            return action.verb == "take" and action.args == (before.seat, before.args[0])
        return before.verb == action.verb == "pass" and before.seat < action.seat

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.table.ending, winners(state.table)) if state.table.ending else None

    def scores(self, state: State) -> list[int]:
        return [state.table.score(firm) for firm in state.table.firms]

    def figures(self, state: State) -> dict[str, int]:
        table = state.table
        return {"rounds": table.round, "markets": table.markets, "trades": len(table.trades)}


def _deal_plants(table: Table, stream: Stream) -> None:
    """The Scrubbers variant's set-up: half of the firms get the dear price list, and the rest the cheap."""
    content = table.content
    for index, firm in enumerate(stream.shuffled(table.firms)):
        firm.plant, firm.scrub_prices = "cheap", content.cheap_cuts
        if index % 2:
            firm.plant, firm.scrub_prices = "dear", content.dear_cuts
            firm.grant = content.grants[len(table.firms)]
        firm.money += firm.grant
        firm.pollution += content.scrubbers_pollution
