"""What a person may have missed: the last automatic stages, and the gifts of others."""

from collections import Counter
from collections.abc import Sequence

from game.core.client import MatchSoFar
from game.core.events import Event
from game.drawdown.content.components import Content
from game.drawdown.review.history import history
from game.drawdown.rules import events
from game.drawdown.rules.state import Table
from game.drawdown.words import names
from game.i18n import _, listed


def gifts(content: Content, happened: Sequence[Event], seat: int, seats: Sequence[str]) -> str:
    """What partners and global projects have done for a power in this Local stage."""
    began = max((index for index, event in enumerate(happened) if event.heads), default=0)
    givers: dict[str, Counter[str]] = {}
    giver = ""
    for event in happened[began:]:
        match event:
            case events.Used(by) | events.Tucked(by):
                giver = "" if by == seat else seats[by]
            case events.Prompted(card):
                giver = names.card(content, card)
            case events.Changed(to, stock, amount) if giver and to == seat:
                givers.setdefault(giver, Counter())[stock] += amount
            case events.Drew(to, cards) if giver and to == seat:
                givers.setdefault(giver, Counter())["cards"] += len(cards)
            case events.Passed(partner=to) if to == seat:
                givers.setdefault(giver, Counter())["cards"] += 1
    return " ".join(
        _("From {giver}: {changes}.").format(
            giver=giver, changes=", ".join(names.counted(*change, signed=True) for change in changes.items())
        )
        for giver, changes in givers.items()
    )


def round_just_played(match: MatchSoFar[Table]) -> list[tuple[str, str]]:
    """The last round that was counted, in a few lines, each with the stock that it is about."""
    past = history(match)
    if not past.counted:
        return []
    number, balance = past.counted[-1].round, past.counted[-1].balance
    met = _("{carbon} carbon met {sinks} sinks.").format(carbon=balance.carbon, sinks=balance.sinks)
    lines = [("cubes", met)]
    if tips := [names.track(tip.track) for tip in past.tips if tip.round == number]:
        lines.append(("track", _("Tipped: {tracks}.").format(tracks=listed(list(dict.fromkeys(tips))))))
    if struck := past.struck.get(number):
        lines.append(("crises", f"{names.cards(past.content, tuple(struck))}."))
    harms: Counter[int] = Counter()
    for harm in past.harms:
        if harm.round == number:
            harms[harm.seat] += harm.communities
    if harmed := [f"{match.names[seat]} +{count}" for seat, count in sorted(harms.items())]:
        lines.append(("communities", _("Communities in crisis: {powers}.").format(powers=", ".join(harmed))))
    return lines
