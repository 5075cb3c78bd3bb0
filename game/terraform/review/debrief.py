"""A game of Terraform in figures: the race, and the cards that shaped it."""

from itertools import pairwise

from game.core.debrief import Chart, Debrief, Section, Series, by_round
from game.core.match import Match
from game.i18n import _, listed, ngettext
from game.terraform.content.vocabulary import HOME
from game.terraform.review.history import CountsByCard, History, Played, Standing
from game.terraform.rules.state import State, Table
from game.terraform.words import names

_CARDS_SHOWN = 5


def debrief(match: Match[State, Table]) -> Debrief:
    past = History(match)
    return Debrief(
        _("Your race in round {number}").format(number=len(past.rounds))
        if past.winner is None
        else _("{being} wins!").format(being=match.names[past.winner]),
        (_race(past, match.names, has_begun=bool(match.steps)), _cards(past, match.names)),
        (),
        (),
        (
            _("Which paid better: making land that sped you up, or land that slowed a rival?"),
            _("When did a card help someone that it was not meant for? Could you have seen it coming?"),
            _("Land that suits one being can trap another. Where have people changed the Earth like that?"),
        ),
    )


def _race(past: History, beings: tuple[str, ...], *, has_begun: bool) -> Section:
    rounds = enumerate(past.rounds if has_begun else (), 1)
    labels, standings = by_round(past.start, rounds, is_over=past.winner is not None)
    lines = tuple(
        Series(being, tuple(standing.steps_to_go[seat] for standing in standings))
        for seat, being in enumerate(beings)
    )
    race = Chart(_("Steps still to go"), "lines", _("Round"), labels, lines)
    moves = (Series(_("Moves gained"), past.moves_gained), Series(_("Moves lost"), past.moves_lost))
    luck = Chart(_("What the cards did to each being"), "bars", _("Being"), beings, moves)
    places = [_place(past.now, seat, beings[seat]) for seat in past.now.order]
    return Section(_("The race"), (race, luck), (*places, *_lead(past)))


def _place(now: Standing, seat: int, being: str) -> str:
    if now.reached[seat] == HOME:
        return _("{being} is home.").format(being=being)
    return ngettext(
        "{being} has {count} step to go, with {reached} of {all} stops reached.",
        "{being} has {count} steps to go, with {reached} of {all} stops reached.",
        now.steps_to_go[seat],
    ).format(being=being, count=now.steps_to_go[seat], reached=now.reached[seat], all=HOME)


def _lead(past: History) -> list[str]:
    """How often the lead changed hands. Empty until someone has led alone."""
    ends = (standing.steps_to_go for standing in (past.start, *past.rounds))
    leaders = [steps.index(min(steps)) for steps in ends if steps.count(min(steps)) == 1]
    if changes := sum(before != after for before, after in pairwise(leaders)):
        message = ngettext(
            "The lead changed hands {count} time.", "The lead changed hands {count} times.", changes
        )
        return [message.format(count=changes)]
    return [_("The lead never changed hands.")] if leaders else []


def _ranked(by_card: CountsByCard) -> list[tuple[Played, int]]:
    """The few cards that did most, each with its total."""
    cards = [(card, counts.total()) for card, counts in by_card.items() if card]
    return sorted(cards, key=lambda pair: -pair[1])[:_CARDS_SHOWN]


def _name(played: Played) -> str:
    message = _("{card} on {space}, round {number}") if played.space else _("{card}, round {number}")
    return message.format(card=names.card(played.card), space=played.space, number=played.round)


def _totals(past: History) -> str:
    return _(
        "Land cards that speed up their maker: {helpful}. Other land cards: {other}. "
        "Turns lost to stuns: {lost}."
    ).format(helpful=past.helpful_land, other=past.other_land, lost=past.walks_lost)


def _cards(past: History, beings: tuple[str, ...]) -> Section:
    def chart(title: str, counted: str, by_card: CountsByCard) -> Chart:
        ranked = dict(_ranked(by_card))
        return Chart(
            title, "bars", _("Card"), tuple(map(_name, ranked)), (Series(counted, tuple(ranked.values())),)
        )

    def told(by_card: CountsByCard, card: Played, count: int, message: str) -> str:
        whom = listed([beings[seat] for seat, _count in by_card[card].most_common()])
        return message.format(being=beings[card.seat], card=_name(card), count=count, whom=whom)

    findings = []
    for card, count in _ranked(past.given)[:1]:
        message = ngettext(
            "{being} played {card}. It gave {count} move to {whom}.",
            "{being} played {card}. It gave {count} moves to {whom}.",
            count,
        )
        findings.append(told(past.given, card, count, message))
    for card, count in _ranked(past.taken)[:1]:
        message = ngettext(
            "{being} played {card}. It took {count} move from {whom}.",
            "{being} played {card}. It took {count} moves from {whom}.",
            count,
        )
        findings.append(told(past.taken, card, count, message))
    for card, count in _ranked(past.barred)[:1]:
        message = ngettext(
            "{being} played {card}. It blocked the destination of {whom} for {count} walk.",
            "{being} played {card}. It blocked the destination of {whom} for {count} walks.",
            count,
        )
        findings.append(told(past.barred, card, count, message))
    charts = (
        chart(_("Cards that gave most moves"), _("Moves gained"), past.given),
        chart(_("Cards that took most moves"), _("Moves lost"), past.taken),
    )
    findings = findings or [_("No card has helped or hurt anyone yet.")]
    findings.append(_totals(past))
    findings.append(_("The charts leave out the long way round that blocked land can force."))
    return Section(_("The cards"), charts, tuple(findings))
