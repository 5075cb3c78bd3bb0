"""The hint for a card: what it gains, and what it costs, from the walks that it changes."""

from collections.abc import Iterator, Sequence

from game.core.actions import Action
from game.core.hint import Hint
from game.core.thinking import Thinking
from game.i18n import _, ngettext, signed
from game.terraform.content import board
from game.terraform.content.vocabulary import BLOCKED, COLOURS, HOME, TERRAINS
from game.terraform.rules import card_effects, legality
from game.terraform.rules.next_walk import Prospect, prospect
from game.terraform.rules.state import Table, effect
from game.terraform.words import names


def hint(table: Table, action: Action, seats: Sequence[str]) -> Thinking[Hint]:
    """`action` is the bot's. If it harms the player for no gain, a harmless play takes its place."""
    was = yield from _prospects(table)
    gain, cost, help_given = yield from _weighed(table, action, seats, was)
    if cost and not gain and (harmless := (yield from _harmless_play(table, action.seat, was[action.seat]))):
        action = harmless
        gain, cost, help_given = yield from _weighed(table, action, seats, was)
    if not gain and cost:
        gain = _("You must play a card, and every one harms your next walk.")
    gain = gain or _("You must play a card, and this one does your next walk no harm.")
    return Hint((action,), " ".join(filter(None, (_playing(table, action, seats), gain, cost or help_given))))


def _weighed(
    table: Table, action: Action, seats: Sequence[str], was: Sequence[Prospect]
) -> Thinking[tuple[str, str, str]]:
    """The weightiest gain, any cost to the player's own walk, and any help to a rival's."""
    seat, after = action.seat, card_effects.after(table, action)
    now = yield from _prospects(after)
    cost = _cost(was[seat], now[seat])
    helped = [rival for rival in table.seats_from(seat)[1:] if now[rival].steps > was[rival].steps]
    gains = list(_this_round(after, seat, seats, was, now))
    if not helped:  # a distant gain is no reason to help a rival now
        gains += _later(table, after, action, seats)
    if not (gains or cost) and _is_blocking_land(after, action):
        gains.append(_("It blocks your colour, so this gets it out of your hand."))
    help_given = _help(seats[helped[0]], was[helped[0]], now[helped[0]]) if helped else ""
    return gains[0] if gains else "", cost, help_given


def _harmless_play(table: Table, seat: int, was: Prospect) -> Thinking[Action | None]:
    """A play that costs the seat nothing. Land far from all comes first, as least likely to help a rival."""

    def remoteness(action: Action) -> int:
        place = action.args[1]
        return 0 if isinstance(place, int) else min(board.distance(place, each.at) for each in table.beings)

    for action in sorted(legality.legal(table, seat), key=remoteness, reverse=True):
        if not _cost(was, prospect(card_effects.after(table, action), seat)):
            return action
        yield
    return None


def _playing(table: Table, action: Action, seats: Sequence[str]) -> str:
    card, target = str(action.args[0]), action.args[1]
    if card not in COLOURS:
        return _("Put {card} on {space}.").format(card=names.card(card), space=target)
    if table.beings[int(target)].colour == card:
        message = _("Play “{card}” on {being}, who is {colour} already.")
    else:
        message = _("Turn yourself {colour}.") if target == action.seat else _("Turn {being} {colour}.")
    return message.format(being=seats[int(target)], colour=names.word(card), card=names.card(card))


def _prospects(table: Table) -> Thinking[list[Prospect]]:
    found = []
    for seat in range(len(table.beings)):
        found.append(prospect(table, seat))
        yield
    return found


def _cost(was: Prospect, now: Prospect) -> str:
    if now.stunned and not was.stunned:
        return _("It stuns you, so you will miss a walk.")
    if now.steps < was.steps:
        return ngettext(
            "It cuts your own next walk to {steps} step forward, from {was}.",
            "It cuts your own next walk to {steps} steps forward, from {was}.",
            now.steps,
        ).format(steps=now.steps, was=was.steps)
    return _("It puts a flag out of your reach this round.") if now.reached < was.reached else ""


def _help(rival: str, was: Prospect, now: Prospect) -> str:
    return ngettext(
        "But it helps {being}: its next walk can gain {steps} step, not {was}.",
        "But it helps {being}: its next walk can gain {steps} steps, not {was}.",
        now.steps,
    ).format(being=rival, steps=now.steps, was=was.steps)


def _this_round(
    table: Table, seat: int, seats: Sequence[str], was: Sequence[Prospect], now: Sequence[Prospect]
) -> Iterator[str]:
    """What a card does to the coming walks, the weightiest first."""
    rivals = table.seats_from(seat)[1:]
    if now[seat].wins and not was[seat].wins:
        yield _("That opens your way home: you can win this round, unless a rival stops you.")
    for rival in rivals:
        if was[rival].wins and not now[rival].wins:
            yield _("{being} has a way to win this round, and that closes it.").format(being=seats[rival])
    if (steps := now[seat].steps) > was[seat].steps:
        yield ngettext(
            "Your next walk can then take you {steps} step forward, not {was}.",
            "Your next walk can then take you {steps} steps forward, not {was}.",
            steps,
        ).format(steps=steps, was=was[seat].steps)
    for rival in sorted(rivals, key=lambda rival: now[rival].steps - was[rival].steps):
        if now[rival].stunned and not was[rival].stunned:
            yield _("That stuns {being}, who will miss a walk.").format(being=seats[rival])
        if (steps := now[rival].steps) < was[rival].steps:
            yield ngettext(
                "That slows {being}: its next walk can gain {steps} step, not {was}.",
                "That slows {being}: its next walk can gain {steps} steps, not {was}.",
                steps,
            ).format(being=seats[rival], steps=steps, was=was[rival].steps)


def _later(before: Table, after: Table, action: Action, seats: Sequence[str]) -> Iterator[str]:
    """What a card does to the land on the way to each being's flags, the nearest flags first."""
    seat, card, target = action.seat, str(action.args[0]), action.args[1]
    if card in COLOURS:
        was, now = (_helpful_spaces(table, int(target)) for table in (before, after))
        if now != was and (now > was) == (target == seat):
            message = _("The spaces that speed up {being} go from {was} to {now}.")
            if target == seat:
                message = _("The spaces that speed you up go from {was} to {now}.")
            yield message.format(being=seats[int(target)], was=was, now=now)
        return
    space = str(target)
    for leg in range(HOME):
        for other in before.seats_from(seat):
            being = before.beings[other]
            stops = (being.at, *being.route[being.reached :])[leg : leg + 2]
            if len(stops) == 2 and _is_on_the_way(space, *stops):
                old, new = (effect(table, being.colour, space) for table in (before, after))
                if other != seat and space == stops[1] and new is BLOCKED and old is not BLOCKED:
                    yield _("{being} must reach that space, and now cannot step on it.").format(
                        being=seats[other]
                    )
                if words := _land_change(old, new, is_own=other == seat):
                    yield words.format(being=seats[other], goal=stops[1], change=signed(new or 0))


def _is_blocking_land(after: Table, action: Action) -> bool:
    card = str(action.args[0])
    return card in TERRAINS and after.legend[after.beings[action.seat].colour][card] is BLOCKED


def _is_on_the_way(space: str, start: str, goal: str) -> bool:
    """True if passing the space takes a detour of one space at most."""
    return board.distance(start, space) + board.distance(space, goal) <= board.distance(start, goal) + 2


def _land_change(old: int | None, new: int | None, *, is_own: bool) -> str:
    """A sentence on a space's new effect. Empty unless the change is good for the player."""
    if old == new:
        return ""
    is_better = new is not None and (old is None or new > old)
    if is_better != is_own:
        return ""
    if is_own and new and new > 0:
        return _("It gives you {change} on the way to your flag at {goal}.")
    if is_own and new:
        return _("It eases your way to your flag at {goal}, though that space still gives {change}.")
    if is_own:
        return _("It clears a space on the way to your flag at {goal}.")
    if new is BLOCKED:
        return _("It blocks {being} on the way to its flag at {goal}.")
    if new < 0:
        return _("It gives {being} {change} on the way to its flag at {goal}.")
    if new:
        return _("It halves a gain that {being} had on the way to {goal}.")
    return _("It takes away a gain that {being} had on the way to {goal}.")


def _helpful_spaces(table: Table, seat: int) -> int:
    return sum((effect(table, table.beings[seat].colour, space) or 0) > 0 for space in table.terrain)
