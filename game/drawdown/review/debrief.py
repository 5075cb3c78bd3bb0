"""A game of Drawdown, round by round and beside the real world."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.debrief import Chart, Debrief, Fact, Section, Series, by_round
from game.core.match import Match
from game.drawdown.content.components import FATAL_BANDS, celsius
from game.drawdown.review import why_it_ended
from game.drawdown.review.history import History, Snapshot, history, worst_crisis
from game.drawdown.rules.state import State, Table
from game.drawdown.words import names
from game.i18n import _, listed, ngettext, percent

_PROJECTS_SHOWN = 5


def debrief(match: Match[State, Table]) -> Debrief:
    past = history(match)
    labels, rows = by_round(past.start, [(row.round, row) for row in past.rounds], is_over=bool(past.ending))
    projects = _projects(past)
    so_far = _("Your planet in round {number}").format(number=past.last.round)
    return Debrief(
        why_it_ended.headline(past.ending) if past.ending else so_far,
        (
            _carbon(past, match.names, labels, rows),
            _people(past, match.names, labels, rows),
            Section(_("Turning points"), (projects,), _turning_points(past)),
        ),
        _facts(past, projects),
        (
            _(
                "The game counts forests and oceans. "
                "Real “net zero” counts only what people remove, so it is harder."
            ),
            _("The game’s tipping points come sooner than most real ones."),
            _("The game ends at 2.0\u00a0°C. The world would not: every tenth of a degree matters."),
            _("Here one player speaks for many millions of people, and dice stand for nature."),
        ),
        (
            _("Which choice did most for your planet? What if you had made it a round sooner?"),
            _("Were the powers that emitted most also the ones that suffered most? What would be fair?")
            if match.names[1:]
            else _("When did you have to choose between cutting carbon and keeping people safe?"),
            _("Which of your projects could happen where you live, and who would have to agree?"),
        ),
    )


def _carbon(
    past: History, powers: tuple[str, ...], labels: tuple[str, ...], rows: Sequence[Snapshot]
) -> Section:
    balances = [row.balance for row in rows]
    series = [
        Series(_("Carbon"), tuple(each.carbon for each in balances), "soot"),
        Series(_("Sinks"), tuple(each.sinks for each in balances), "green"),
    ]
    if any(waiting := tuple(each.waiting for each in balances)):
        series.append(Series(_("Waiting part of the carbon"), waiting, "plum"))
    warming = Series(_("Warming"), tuple(celsius(row.bands) for row in rows), "orange")
    limit = _("Game lost"), celsius(FATAL_BANDS)
    heat = Chart(_("Warming"), "lines", _("Round"), labels, (warming,), "degrees", limit)
    findings = (
        why_it_ended.verdict(past, powers),
        [_change_in_balance(past), *why_it_ended.whose_carbon(past)],
        list(_distance_to_win(past)),
        _warming_while_cutting(past),
    )
    charts = (Chart(_("Carbon and sinks"), "lines", _("Round"), labels, tuple(series)), heat)
    return Section(_("Carbon and heat"), charts, tuple(" ".join(each) for each in findings if each))


def _change_in_balance(past: History) -> str:
    first, last = past.start.balance, past.last.balance
    if last.is_counted:
        message = _(
            "You began with {first_carbon} carbon a round against {first_sinks} sinks. "
            "Round {number} counted {carbon} against {sinks}."
        )
    else:
        message = _(
            "You began with {first_carbon} carbon a round against {first_sinks} sinks. "
            "Round {number} stood at {carbon} against {sinks} before its Emissions count."
        )
    return message.format(
        first_carbon=first.carbon,
        first_sinks=first.sinks,
        number=past.last.round,
        carbon=last.carbon,
        sinks=last.sinks,
    )


def _distance_to_win(past: History) -> Iterator[str]:
    last = past.last.balance
    if (gap := last.carbon - last.sinks + 1) > 0:
        yield _("Drawdown needs more sinks than carbon. You were {count} short.").format(count=gap)
    else:
        yield _("You had more sinks than carbon. That is what Drawdown needs.")
    yield from why_it_ended.goals_missed(past)
    if past.goals_unmet and not past.ending:
        message = _("To win, you must also meet the goal of {challenges}.")
        yield message.format(challenges=names.cards(past.content, past.goals_unmet))


def _since_the_count(past: History) -> list[str]:
    """Why the table's last figures differ from the chart's."""
    now, counted, said = past.uncounted, past.last.balance, []
    if now and now.waiting:
        message = _(
            "After the Emissions count, {count} more carbon came from {causes}, and was left waiting."
        )
        said.append(message.format(count=now.waiting, causes=why_it_ended.named(past, now.released_by)))
    if now and now.sinks < counted.sinks:
        said.append(_("The Crisis stage left the sinks at {count}.").format(count=now.sinks))
    return said


def _warming_while_cutting(past: History) -> list[str]:
    said = _("Carbon that no sink takes in stays in the air. So the planet warms even while emissions fall.")
    for before, now in pairwise(row.balance for row in past.rows):
        if now.is_counted and now.own < before.own and now.carbon > now.sinks:
            return [said]
    return []


def _people(
    past: History, powers: tuple[str, ...], labels: tuple[str, ...], rows: Sequence[Snapshot]
) -> Section:
    first, last = past.start, past.last
    each = [Series(name, tuple(row.communities[seat] for row in rows)) for seat, name in enumerate(powers)]
    limit = _("Game lost"), past.content.fatal_communities
    communities = Chart(_("Communities in crisis"), "lines", _("Round"), labels, tuple(each), mark=limit)
    clean = Series(_("Clean energy"), tuple(row.clean for row in rows), "green")
    dirty = Series(_("Dirty energy"), tuple(row.dirty for row in rows), "soot")
    energy = Chart(_("Clean and dirty energy"), "lines", _("Round"), labels, (clean, dirty))
    findings = []
    for seat, (name, count) in enumerate(zip(powers, last.communities, strict=True)):
        if past.counted:
            message = ngettext(
                "{power} emitted {carbon} carbon in all, and has {count} community in crisis.",
                "{power} emitted {carbon} carbon in all, and has {count} communities in crisis.",
                count,
            )
        else:
            message = ngettext(
                "{power} has {count} community in crisis.",
                "{power} has {count} communities in crisis.",
                count,
            )
        emitted = sum(row.balance.by_seat[seat] for row in past.counted)
        findings.append(message.format(power=name, carbon=emitted, count=count))
    if waiting := sum(row.balance.waiting for row in past.counted):
        findings.append(
            _("Waiting carbon, which no power emitted, added {count} more.").format(count=waiting)
        )
    if all(row.clean + row.dirty for row in (first, last)):
        shares = [percent(row.clean / (row.clean + row.dirty)) for row in (first, last)]
        message = _("Your energy began {first} clean, and is now {last} clean.")
        findings.append(message.format(first=shares[0], last=shares[1]))
    return Section(_("People and energy"), (communities, energy), tuple(findings))


def _projects(past: History) -> Chart:
    cuts = dict(past.cuts.most_common(_PROJECTS_SHOWN))
    has_sinks = any(past.projects["sinks"][card] for card in cuts)
    return Chart(
        _("Projects that cut most carbon or added sinks")
        if has_sinks
        else _("Projects that cut most carbon"),
        "bars",
        _("Project"),
        tuple(names.card(past.content, card) for card in cuts),
        (Series(_("Carbon cut, and sinks added"), tuple(cuts.values())),),
    )


def _turning_points(past: History) -> tuple[str, ...]:
    """In the order of their rounds."""
    points = []
    falls = [(before.balance.own - row.balance.own, row.round) for before, row in pairwise(past.rows)]
    fall, number = max(falls, key=lambda pair: pair[0], default=(0, 0))
    if fall > 0:
        points.append((number, _("Your own carbon fell by {count}, your biggest cut.").format(count=fall)))
    if drawdowns := [row.round for row in past.rounds if row.balance.is_drawdown]:
        points.append((drawdowns[0], _("For the first time, your sinks were more than your carbon.")))
    if past.heated:
        points.append((past.heated, _("Warming reached 1.5\u00a0°C, which brings more crises.")))
    for number in dict.fromkeys(tip.round for tip in past.tips):
        tracks = [names.track(tip.track) for tip in past.tips if tip.round == number]
        message = ngettext(
            "The planet passed {count} tipping point ({tracks}).",
            "The planet passed {count} tipping points ({tracks}).",
            len(tracks),
        )
        points.append((number, message.format(count=len(tracks), tracks=listed(list(dict.fromkeys(tracks))))))
    if worst := worst_crisis(past.harms):
        number, card, count = worst
        message = ngettext(
            "Your worst crisis, {card}, put {count} community in crisis.",
            "Your worst crisis, {card}, put {count} communities in crisis.",
            count,
        )
        points.append((number, message.format(card=names.card(past.content, card), count=count)))
    points += [(past.last.round, words) for words in _since_the_count(past)]
    return tuple(
        _("Round {number}: {events}").format(
            number=number, events=" ".join(words for its_round, words in points if its_round == number)
        )
        for number in sorted(dict(points))
    ) or (_("There has been no turning point yet."),)


def _facts(past: History, projects: Chart) -> tuple[Fact, ...]:
    first, last, tips = past.start, past.last, len(past.tips)
    carbon, sinks = first.balance.carbon, first.balance.sinks
    passed = ngettext(
        "Your planet passed {count} tipping point, at {temperature}.",
        "Your planet passed {count} tipping points, the first at {temperature}.",
        tips,
    )
    return (
        Fact(
            _("Warming began at {first}, and is now {last}.").format(
                first=names.temperature(first.bands), last=names.temperature(last.bands)
            ),
            _(
                "2024 was 1.52\u00a0°C warmer than the time before industry. "
                "People caused 1.36\u00a0°C of that."
            ),
            _("Indicators of Global Climate Change 2024"),
        ),
        Fact(
            _("At the start, your sinks could take in {share} of your carbon.").format(
                share=percent(min(1, sinks / carbon) if carbon else 1)
            ),
            _(
                "From 2014 to 2023, people emitted about 40 billion tonnes of carbon dioxide a year. "
                "Land and oceans took in about 55% of it."
            ),
            _("Global Carbon Budget 2024"),
        ),
        Fact(
            passed.format(count=tips, temperature=names.temperature(past.tips[0].bands))
            if tips
            else _("Your planet passed no tipping point."),
            _(
                "Coral reefs may tip at about 1.5\u00a0°C, and the Amazon rainforest at about 3.5\u00a0°C. "
                "Nobody knows the exact points."
            ),
            _("Armstrong McKay and others, 2022"),
        ),
        Fact(
            _("No project did more than {card} to cut carbon or add sinks.").format(card=projects.labels[0])
            if projects.labels
            else _("No project has cut carbon or added a sink."),
            _(
                "From 2020 to 2050, wasting less food could avoid 88.5 billion tonnes of greenhouse gases, "
                "and wind power on land 47 billion."
            ),
            _("Project Drawdown"),
        ),
    )
