"""A hint: the bot's card, colour or walk, with a reason that is true of it."""

from collections.abc import Sequence

from game.core.actions import TABLE, Action
from game.core.hint import Consult, Hint
from game.core.thinking import Thinking
from game.i18n import _, listed, ngettext, signed
from game.terraform.bots import card_advice
from game.terraform.content import board
from game.terraform.rules import card_effects, events, walks
from game.terraform.rules.next_walk import prospect
from game.terraform.rules.state import Table, effect
from game.terraform.rules.stepping import Ground, Stride
from game.terraform.rules.walks import Walk
from game.terraform.words import names


def advise(table: Table, seat: int, seats: Sequence[str], consult: Consult) -> Thinking[Hint | None]:
    if table.phase == "movement":  # no curtain hides a walk, so its hint must not depend on the hand
        table = table.seen_by(TABLE)
    action = yield from consult(table)
    if not action:
        return None
    if action.verb == "step":
        walk = yield from _walk(table, action, consult)
        return Hint(walk.actions(seat), _walking(table, seat, walk))
    if action.verb == "colour":
        return Hint((action,), _colour(table, action))
    if action.verb == "discard":
        message = _("None of your cards can be played. Discard {card}.")
        return Hint((action,), message.format(card=names.card(str(action.args[0]))))
    return (yield from card_advice.hint(table, action, seats))


def _walk(table: Table, first: Action, consult: Consult) -> Thinking[Walk]:
    """As much of the bot's walk as one press plays. It stops at a flag, whose reward may be a hidden card."""
    seat, ahead = first.seat, table.copy()
    strides: list[Stride] = []
    step: Action | None = first
    while step:
        strides.append(Ground(ahead, seat).next_strides()[str(step.args[0])])
        events.Stepped(seat, ahead.beings[seat].at, strides[-1]).apply(ahead)
        yield
        goes_on = not strides[-1].destination and Ground(ahead, seat).next_strides()
        step = (yield from consult(ahead)) if goes_on else None
    for last in reversed(strides[1:]):
        is_pressable = last.space != table.beings[seat].at
        walk = walks.walk_for_a_press(table, seat, last.space) if is_pressable else None
        end = walk.strides[-1] if walk else None
        if walk and end and (end.destination, end.moves_left) == (last.destination, last.moves_left):
            return walk
        yield
    walk = walks.walk_for_a_press(table, seat, strides[0].space)
    assert walk
    return walk


def _walking(table: Table, seat: int, walk: Walk) -> str:
    being, last = table.beings[seat], walk.strides[-1]
    if walk.then == "wins":
        return _("Walk home to {space}, and you win!").format(space=walk.end)
    if walk.destinations:
        number = walk.destinations[-1]
        message = _("Walk to {space} to reach destination {number}. Your reward: {reward}.")
        return message.format(space=walk.end, number=number, reward=names.reward(table.content, number))
    was, now = (board.distance(space, being.destination) for space in (being.at, walk.end))
    if now < was:
        move = ngettext(
            "Walk to {space}, which is {now} step from your flag at {goal}, not {was}.",
            "Walk to {space}, which is {now} steps from your flag at {goal}, not {was}.",
            now,
        )
    elif walk.then == "steps_on":
        move = _("Walk to {space} first.")
    elif _can_get_nearer(table, seat):
        move = _("Walk to {space}. Nearer spaces are in reach, but a strong bot would stop here.")
    else:
        move = _("Walk to {space}: no walk ends nearer your flag at {goal}, but you must use your moves.")
    sentences = [move.format(space=walk.end, now=now, was=was, goal=being.destination)]
    change = effect(table, being.colour, walk.end) or 0
    if walk.then == "steps_on":
        message = _("You will have {moves} left to go on with.")
        sentences.append(message.format(moves=names.moves(last.moves_left)))
    elif change > 0 and not being.stunned:
        message = _("Its {terrain} gives you {change} as your next walk starts.")
        sentences.append(message.format(terrain=names.word(table.terrain[walk.end]), change=signed(change)))
    elif any(rival.destination == walk.end for rival in table.beings if rival is not being):
        sentences.append(_("You will stand on a rival's flag."))
    return " ".join(sentences)


def _can_get_nearer(table: Table, seat: int) -> bool:
    ahead = prospect(table, seat)
    return ahead.steps > 0 or ahead.reached > table.beings[seat].reached


def _colour(table: Table, action: Action) -> str:
    seat, colour = action.seat, str(action.args[0])
    liked = table.helpful_terrains(colour)
    move = _("Choose {colour}, which is faster on {land}.").format(
        colour=names.word(colour), land=listed([names.word(terrain) for terrain in liked])
    )
    if table.walk_so_far:
        after = card_effects.after(table, action)
        if (walk := walks.best_walk(after, seat)) and walk.then == "wins":
            return f"{move} {_('Then you can walk home to {space}, and win!').format(space=walk.end)}"
        if after.beings[seat].stunned:
            return f"{move} {_('Your space blocks that colour, so you will miss the walk after this one.')}"
        count = sum(terrain in liked for terrain in table.terrain.values())
        why = ngettext("The board has {count} such space.", "The board has {count} such spaces.", count)
    elif count := sum(card in liked for card in table.beings[seat].hand or ()):
        why = ngettext("You hold {count} such card.", "You hold {count} such cards.", count)
    else:
        why = _("You hold no such card yet, but may draw one.")
    return f"{move} {why.format(count=count)}"
