"""Bot partners. They see the table, never the decks, and take all their chance from the stream."""

from game.core.actions import Action
from game.core.luck import Stream
from game.core.rules import Company
from game.core.thinking import Thinking
from game.drawdown.bots import cooperation, random_level, when_to_act
from game.drawdown.bots.difficulty import TEMPERS
from game.drawdown.bots.turns import Turn, is_spent
from game.drawdown.bots.valuation import Outlook
from game.drawdown.rules.state import Table


def choose(table: Table, seat: int, level: str, company: Company, stream: Stream) -> Thinking[Action | None]:
    """The bot's next action, or None while it waits for the others."""
    if not when_to_act.may_act(table, seat, company):
        return None
    if level == "random":
        return random_level.choose(
            table, seat, stream, may_finish=when_to_act.people_are_done(table, company)
        )
    yield
    if table.stage == "local" and is_spent(table, seat):
        return _finish(table, seat, company)
    outlook = Outlook(table, TEMPERS[level], company.people)
    if table.stage == "global":
        return cooperation.choose_project(outlook, seat)
    turn = Turn(outlook, seat)
    if table.stage == "crisis":
        return (yield from turn.discard())
    return (yield from turn.move()) or _finish(table, seat, company)


def _finish(table: Table, seat: int, company: Company) -> Action | None:
    return Action(seat, "done") if when_to_act.may_finish(table, seat, company) else None
