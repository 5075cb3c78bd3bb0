"""Events in words, for the log, the screen reader and `replay`. No sentence names a hidden card."""

from collections.abc import Sequence

from game.core.events import Event
from game.i18n import N_, _, ngettext
from game.terraform.content.components import Content
from game.terraform.rules import events
from game.terraform.words import names

_PHASES = {
    "colours": N_("Choosing colours"),
    "terraform": N_("Round {round}: Terraform"),
    "set": N_("Round {round}: Set"),
    "movement": N_("Round {round}: Movement"),
}
_ARRIVALS = {
    "move": N_("{being} reaches destination {number}, and gains a move: now and in every round."),
    "plays": N_("{being} reaches destination {number}, and now plays {plays} cards a round."),
    "hand": N_(
        "{being} reaches destination {number}, and now plays {plays} cards a round and holds {hand_size}."
    ),
    "colour": N_("{being} reaches destination 5, and may choose any colour before heading home."),
}


def tell(content: Content, event: Event, seats: Sequence[str]) -> str:
    being = seats[event.seat] if hasattr(event, "seat") else ""
    if isinstance(event, events.Reached):
        figures = content.allowances[event.destination]._asdict()
        return _(_ARRIVALS[content.reward(event.destination)]).format(
            being=being, number=event.destination, **figures
        )
    return _of_the_round(event, being) or _of_cards(event, being, seats) or _of_walking(event, being)


def _of_the_round(event: Event, being: str) -> str:
    match event:
        case events.PhaseBegan(phase, number):
            return _(_PHASES[phase]).format(round=number)
        case events.TookToken():
            return _("{being} takes the first-player token.").format(being=being)
        case events.Drew(_seat, count):
            message = ngettext("{being} draws {count} card.", "{being} draws {count} cards.", count)
            return message.format(being=being, count=count)
        case events.Reshuffled():
            return _("The deck runs out, so the discards are shuffled.")
        case events.Untapped():
            return _("Every space is untapped.")
        case events.ChoseColour(_seat, colour, was):
            message = _("{being} stays {colour}.") if colour == was else _("{being} chooses to be {colour}.")
            return message.format(being=being, colour=names.word(colour))
        case events.Ascended():
            return _("{being} is home first, and wins!").format(being=being)
    return ""


def _of_cards(event: Event, being: str, seats: Sequence[str]) -> str:
    match event:
        case events.Terraformed(_seat, terrain, space, ""):
            message = _("{being} puts a {terrain} on {space}.")
            return message.format(being=being, terrain=names.word(terrain), space=space)
        case events.Terraformed(_seat, terrain, space, replaced):
            message = _("{being} replaces the {old} on {space} with a {terrain}.")
            if terrain == replaced:
                message = _("{being} replaces the {old} on {space} with another, which taps the space.")
            return message.format(
                being=being, terrain=names.word(terrain), space=space, old=names.word(replaced)
            )
        case events.Boosted(_seat, space, terrain):
            message = _("{being} boosts the {terrain} on {space}, which now counts double.")
            return message.format(being=being, terrain=names.word(terrain), space=space)
        case events.BoostFaded(space):
            return _("The boost on {space} fades, because its terrain was replaced.").format(space=space)
        case events.Transformed(seat, colour, target, was):
            if colour == was:
                message = _("{being} plays “{card}”, but {target} is already {colour}.")
            elif target == seat:
                message = _("{being} turns {colour}.")
            else:
                message = _("{being} turns {target} {colour}.")
            return message.format(
                being=being, target=seats[target], colour=names.word(colour), card=names.card(colour)
            )
        case events.Discarded(_seat, card):
            message = _("{being} has no card that can be played, and discards “{card}”.")
            return message.format(being=being, card=names.card(card))
        case events.Stunned(_seat, colour, terrain):
            return _(
                "{being} is on a {terrain}, which blocks {colour}, so is stunned for the next Movement phase."
            ).format(being=being, terrain=names.word(terrain), colour=names.word(colour))
    return ""


def _of_walking(event: Event, being: str) -> str:
    match event:
        case events.BoggedDown(_seat, terrain, penalty):
            return _(
                "{being} starts on a boosted {terrain}, which takes {moves} and leaves none. "
                "{being} is stunned, and cannot move this round."
            ).format(being=being, terrain=names.word(terrain), moves=names.moves(penalty))
        case events.SatOut():
            message = _("{being} was stunned by a change of colour, and cannot move this round.")
            return message.format(being=being)
        case events.WalkBegan():
            return _setting_off(event, being)
        case events.Stepped():
            return _step(event, being)
        case events.WalkEnded():
            return _stop(event, being)
    return ""


def _setting_off(event: events.WalkBegan, being: str) -> str:
    if event.spared:
        message = _("{being} has {moves}. After a stun, the {terrain} costs nothing to leave.")
    elif event.change > 0:
        message = _("{being} starts on a {terrain}, gains {change}, and has {moves}.")
    elif event.change < 0:
        message = _("{being} starts on a {terrain}, loses {change}, and has {moves}.")
    else:
        return _("{being} has {moves}.").format(being=being, moves=names.moves(event.moves))
    return message.format(
        being=being,
        moves=names.moves(event.moves),
        terrain=names.word(event.terrain),
        change=names.moves(abs(event.change)),
    )


def _step(event: events.Stepped, being: str) -> str:
    stride = event.stride
    if stride.price > 1:
        sentences = [_("{being} steps diagonally to {space}, for 2 moves.")]
    else:
        sentences = [_("{being} steps to {space}.")]
    if stride.penalty:
        sentences.append(_("Leaving {start} costs {penalty} more."))
    if stride.bonus:
        sentences.append(_("The land on {space} gives {bonus}."))
    return " ".join(sentences).format(
        being=being,
        space=stride.space,
        start=event.start,
        penalty=names.moves(stride.penalty),
        bonus=names.moves(stride.bonus),
    )


def _stop(event: events.WalkEnded, being: str) -> str:
    if event.cause == "spent":
        return ""
    if event.cause == "circling":
        message = _("{being} stays on {space}, because every walk from there would end where it began.")
    elif event.stayed:
        message = _("{being} stays on {space}, because no open space can be reached with {moves}.")
    else:
        message = _("{being} stops on {space}, because {moves} cannot pay for a step to any open space.")
    return message.format(being=being, space=event.space, moves=names.moves(event.moves_left))
