"""The `random` level: a kind of action, then one of that kind, without listing them all."""

from game.core import random_bot
from game.core.actions import Action
from game.core.luck import Stream
from game.drawdown.content.components import STACKS
from game.drawdown.rules import card_uses, legality
from game.drawdown.rules.card_uses import Word
from game.drawdown.rules.state import Table


def choose(table: Table, seat: int, stream: Stream, *, may_finish: bool) -> Action | None:
    if table.stage != "local":
        return random_bot.pick(legality.legal(table, seat), stream)
    power = table.powers[seat]
    # The first kind of a shuffled list that has a legal action is an even choice among such kinds.
    for verb in stream.shuffled(["use", "done", *(("cover", "tuck") if power.hand else ())]):
        if verb == "done":
            return Action(seat, verb) if may_finish else None
        if verb == "use":
            unlocked = (each for each in card_uses.usables(table, seat) if not legality.lock(table, each))
            actions = [form for usable in unlocked for form in legality.forms(table, usable)]
            while actions:
                if not legality.refusal(table, action := actions.pop(stream.below(len(actions)))):
                    return action
            continue
        places: list[Word] = [index for index in range(STACKS) if verb == "cover" or power.stacks[index]]
        if verb == "tuck":
            places += [each.card for each in (*table.projects, *table.crises)]
        if places:
            return Action(seat, verb, (stream.choice(power.hand), stream.choice(places)))
    return None
