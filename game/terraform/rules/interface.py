"""Terraform behind the core's rules interface."""

from collections.abc import Mapping, Sequence

from game.core import checks
from game.core.actions import Action
from game.core.errors import BadRecord
from game.core.events import Event
from game.core.luck import Luck
from game.core.options import Limit, Option, Options, SomeOf, Switch
from game.core.rules import Outcome
from game.core.table_rules import TableRules
from game.i18n import _
from game.terraform.content.board import distance
from game.terraform.content.components import Content
from game.terraform.content.vocabulary import SHAPES, all_shapes
from game.terraform.rules import legality, position
from game.terraform.rules.play import Play
from game.terraform.rules.state import Being, State, Table

OPTIONS: Mapping[str, Option] = {
    "shapes": SomeOf(SHAPES),
    "first": Limit(default=0, most=len(SHAPES)),  # a seat counted from 1; 0 lets the seed pick
    "open_hands": Switch(),
    "pairs": Switch(),
    "fading_boosts": Switch(),
    "reach": Limit(default=0, most=distance("a1", "g7")),
}


class TerraformRules(TableRules[State, Table]):
    players = range(2, 5)
    options = OPTIONS
    roles = "shapes"

    def __init__(self, content: Content) -> None:
        super().__init__(legality, Play, position)
        self.content = content

    def seats_asked(self, options: Options) -> int | None:
        named = len(options.get("shapes", ()))
        return max(named, options.get("first", 0), self.players[0]) if named else None

    def settled(self, players: int, options: Options) -> Options:
        if len(options["shapes"]) > players:
            message = _("shapes names {count} shapes, but there are only {players} players.")
            raise BadRecord(message.format(players=players, count=len(options["shapes"])))
        checks.whole_number(options["first"], "first", 0, players)
        return {**options, "shapes": all_shapes(options["shapes"])[:players]}

    def set_up(self, players: int, options: Options, luck: Luck) -> tuple[State, list[Event]]:
        first = options["first"] - 1 if options["first"] else luck.stream("first").below(players)
        cards = [card for card, count in self.content.deck().items() for _copy in range(count)]
        deck = luck.stream("deck").shuffled(cards)
        seats = zip(options["shapes"], self.content.routes[players], strict=True)
        table = Table(
            self.content,
            [Being(shape, route, self.content.allowances, at=route[-1]) for shape, route in seats],
            **{key: options[key] for key in ("pairs", "fading_boosts", "reach", "open_hands")},
            opener=first,
            first=first,
        )
        play = Play(State(table, luck, deck))
        play.start()
        return play.state, play.events

    def actors(self, state: State) -> Sequence[int]:
        return [state.table.turn]

    def continues(self, before: Action, action: Action) -> bool:
        """The steps of one walk are one move."""
        return before.verb == action.verb == "step" and before.seat == action.seat

    def view(self, state: State, seat: int) -> Table:
        return state.table.seen_by(seat)

    def outcome(self, state: State) -> Outcome | None:
        winner = state.table.winner
        return None if winner is None else Outcome("ascended", (winner,))

    def figures(self, state: State) -> dict[str, int]:
        table = state.table
        # 100 or 0, so that the mean is the first player's share of the wins.
        return {"rounds": table.round, "first_won_%": 100 * (table.winner == table.opener)}
