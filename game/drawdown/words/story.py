"""Each event as a sentence, for the log, the table and the screen reader."""

from collections.abc import Sequence

from game.core.actions import TABLE
from game.core.events import Event
from game.drawdown.content.components import FATAL_BANDS, Content
from game.drawdown.content.vocabulary import TRACKS
from game.drawdown.rules import events
from game.drawdown.words import card_text, names
from game.i18n import _, listed, ngettext


def tell(content: Content, event: Event, seats: Sequence[str]) -> str:
    said = _of_moves(content, event, seats) or _of_results(content, event, seats)
    return said or _of_stages(content, event, seats)


def summary(content: Content, results: Sequence[Event], seats: Sequence[str]) -> list[str]:
    """Tells events in fewer words: all that happened to one power is one sentence."""
    lines: list[int | str] = []
    changes: dict[int, list[str]] = {}
    for event in results:
        if isinstance(event, events.Changed | events.Spared) and event.seat != TABLE:
            lines += [event.seat] * (event.seat not in changes)
            changes.setdefault(event.seat, []).append(_befell(event))
        elif not isinstance(event, events.Targeted) and (sentence := tell(content, event, seats)):
            lines.append(sentence)
    message = _("{who}: {change}.")
    return [
        line if isinstance(line, str) else message.format(who=seats[line], change=", ".join(changes[line]))
        for line in lines
    ]


def _befell(event: events.Changed | events.Spared) -> str:
    if isinstance(event, events.Spared):
        return _("resilience stops {count}").format(count=event.amount)
    change = names.counted(event.stock, event.amount, signed=True)
    if not event.instead_of:
        return change
    return _("{change} for lack of {stock} to lose").format(
        change=change, stock=names.label(event.instead_of).lower()
    )


def _of_moves(content: Content, event: Event, seats: Sequence[str]) -> str:
    def about(message: str, seat: int, **cards: str | tuple[str, ...]) -> str:
        titles = {
            key: names.cards(content, ids if isinstance(ids, tuple) else (ids,)) for key, ids in cards.items()
        }
        return message.format(power=seats[seat], **titles)

    match event:
        case events.Kept(seat, "", _):
            return _("The table keeps the global projects that it has.")
        case events.Kept(seat, card, ""):
            return about(_("The table starts {card}."), seat, card=card)
        case events.Kept(seat, card, old):
            return about(_("The table starts {card} in place of {old}."), seat, card=card, old=old)
        case events.Used(seat, card, ()):
            return about(_("{power} uses {card}."), seat, card=card)
        case events.Used(seat, card, paid):
            return about(_("{power} uses {card}, paying with {paid}."), seat, card=card, paid=paid)
        case events.Covered(seat, card, _stack, ""):
            return about(_("{power} starts {card}."), seat, card=card)
        case events.Covered(seat, card, _stack, old):
            return about(_("{power} covers {old} with {card}."), seat, card=card, old=old)
        case events.Tucked(seat, card, behind):
            return about(_("{power} tucks {card} behind {behind}."), seat, card=card, behind=behind)
        case events.Readied(seat, done):
            return about(_("{power} is done.") if done else _("{power} plays on."), seat)
        case events.Discarded(seat, cards):
            return about(_("{power} discards {cards}."), seat, cards=cards)
        case events.Passed(seat, card, partner):
            message = _("{power} gives {card} to {partner}.")
            return message.format(power=seats[seat], card=names.card(content, card), partner=seats[partner])
    return ""


def _of_results(content: Content, event: Event, seats: Sequence[str]) -> str:
    match event:
        case events.Changed(_seat, "recent", amount):
            change = names.counted("recent", amount, signed=True)
            return _("{change} for the next Emissions stage.").format(change=change)
        case events.Spared(seat, by, amount) if seat == TABLE:
            return _("A shield saves {saved}.").format(saved=names.counted(by, amount))
        case events.Changed(seat) | events.Spared(seat):
            who = _("Planet") if seat == TABLE else seats[seat]
            return _("{who}: {change}.").format(who=who, change=_befell(event))
        case events.Drew(seat, cards, missed):
            if missed:
                message = _("{power} turns over {seen} and keeps {count}.")
                seen = names.counted("cards", missed + len(cards))
                return message.format(power=seats[seat], seen=seen, count=len(cards))
            return _("{power} draws {cards}.").format(
                power=seats[seat], cards=names.counted("cards", len(cards))
            )
        case events.Met(card):
            messages = {
                "": _("{card} is switched on."),
                "cancel": _("{card} will be stopped."),
                "halve": _("{card} will be halved."),
            }
            message = messages["" if card in content.global_projects else content.crises[card].relief]
            return message.format(card=names.card(content, card))
        case events.Heated():
            return _heated(event)
        case events.Ignored(count):
            return _("This round skips {rolls}.").format(rolls=names.counted("rolls", count))
        case events.Gambled(face, counts_as):
            message = (
                _("The die shows {face}.")
                if face == counts_as
                else _("The die shows {face}, and counts {n}.")
            )
            return message.format(face=face, n=counts_as)
        case events.TrackMoved(track, space, tips, back):
            message = (
                _("The {track} token moves back to space {space}.")
                if back
                else _("The {track} token moves on to space {space}.")
            )
            message = _("The {track} token is on a tipping point!") if tips else message
            return message.format(track=names.track(track), space=space)
        case events.CrisesAdded(count, by_heat):
            if by_heat:
                message = ngettext(
                    "The heat brings {n} more crisis.", "The heat brings {n} more crises.", count
                )
            else:
                message = ngettext("{n} crisis is on its way.", "{n} crises are on their way.", count)
            return message.format(n=count)
        case events.Revealed(card):
            return _("Forecast: {card}.").format(card=names.card(content, card))
        case events.TieRolled(rolls):
            faces = [_("{power} rolls {face}").format(power=seats[seat], face=face) for seat, face in rolls]
            return _("A tie: {rolls}.").format(rolls=listed(faces))
        case events.Targeted(seat):
            return _("It falls on {power}.").format(power=seats[seat])
        case events.Owed(seat, count):
            message = _("{power} must discard {projects}.")
            return message.format(power=seats[seat], projects=names.counted("projects", count))
    return ""


def _heated(event: events.Heated) -> str:
    if event.cubes > 0:
        moved = _("{n} carbon goes on the thermometer.")
        changed = _("The planet warms to {temperature}.")
    else:
        moved = _("{n} carbon comes off the thermometer.")
        changed = _("The planet cools to {temperature}.")
    words = f"{moved} {changed}" if event.bands != event.bands_before else moved
    return words.format(n=abs(event.cubes), temperature=names.temperature(event.bands))


def _of_stages(content: Content, event: Event, seats: Sequence[str]) -> str:
    match event:
        case events.StageBegan(stage, number):
            return _("Round {number}: {stage}").format(number=number, stage=_(names.STAGES[stage]))
        case events.Prompted(card, seat):
            if card not in content.challenges:
                return _("{card} is at work.").format(card=names.card(content, card))
            message = (
                _("Challenge: {card}. {rule}")
                if seat == TABLE
                else _("Challenge for {power}: {card}. {rule}")
            )
            rule = names.plain(card_text.rules_text(content, card))
            return message.format(power=seats[seat], card=names.card(content, card), rule=rule)
        case events.Offered(cards):
            return _("Global projects on offer: {cards}.").format(cards=names.cards(content, cards))
        case events.FellShort(seat, demand, supply):
            message = _("{power} needs {demand} energy and has only {supply}.")
            return message.format(power=seats[seat], demand=demand, supply=supply)
        case events.Emitted(by_seat, waiting):
            parts = [
                _("{count} from {power}").format(count=n, power=seats[seat]) for seat, n in enumerate(by_seat)
            ]
            parts += [_("{count} that was waiting").format(count=waiting)] * bool(waiting)
            return _("{total} carbon goes into the air: {parts}.").format(
                total=sum(by_seat) + waiting, parts=listed(parts)
            )
        case events.Absorbed(carbon, sinks):
            if sinks > carbon:
                return _(
                    "Sinks take in all {carbon} carbon, with room for {spare} more. That is Drawdown!"
                ).format(carbon=carbon, spare=sinks - carbon)
            if sinks == carbon:
                return _(
                    "Sinks take in all {carbon} carbon, with no room to spare. A tie is not Drawdown."
                ).format(carbon=carbon)
            return _("Sinks take in {sinks} of the {carbon} carbon.").format(sinks=sinks, carbon=carbon)
        case events.RollsSkipped(count):
            return _("The planet is spared {rolls}.").format(rolls=names.counted("rolls", count))
        case events.PlanetRolled(face, number, of):
            message = _("Planetary roll {number} of {of}: {track}.")
            return message.format(number=number, of=of, track=names.track(TRACKS[face - 1]))
        case events.Struck(card, relief):
            messages = {
                "": _("Crisis: {card}."),
                "halve": _("Crisis: {card}, at half strength."),
                "cancel": _("Crisis stopped: {card}."),
            }
            return messages[relief].format(card=names.card(content, card))
        case events.GoalMissed(card):
            return _("Drawdown is not enough yet: {card} is unmet.").format(card=names.card(content, card))
        case events.Ended("drawdown"):
            return _("Drawdown! The planet takes in more carbon than you emit. Everyone wins.")
        case events.Ended("heat"):
            message = _("The planet has warmed to {temperature}. The game is lost.")
            return message.format(temperature=names.temperature(FATAL_BANDS))
        case events.Ended("communities", seat):
            message = _("{power} has reached {count} communities in crisis. The game is lost.")
            return message.format(power=seats[seat], count=content.fatal_communities)
        case events.Ended():
            return _("The last round is over. The game is lost.")
    return ""
