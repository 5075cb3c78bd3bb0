"""Pollution Market's lesson plan and sheet, which the site's build prints. Not sent to the browser."""

from game.core.printables import InformationSheet, LessonPlan
from game.i18n import _
from game.market.words import background


def lesson_plan() -> LessonPlan:
    return LessonPlan(
        aims=[
            _("Explain a cap, an allowance and a trade."),
            _("Show how a trade can leave both firms better off."),
            _("Judge whether a market is a fair way to cut pollution."),
        ],
        extra_needs=(_("The information sheet, one for each pupil."),),
        opening=_("Ask: should a firm be able to buy the right to pollute?"),
        watch_for=[
            _("Pupils who pay the EPA while a neighbour has spares: have them haggle aloud."),
            _("Spare allowances are worth nothing at the end. Warn tables before the last round."),
        ],
        questions={
            _("Who sold, who bought, and how could both gain?"): _(
                "Firms with spares or cheap cuts sold. A price above the seller’s cost and below the buyer’s "
                "helps both."
            ),
            _("Why did prices differ between tables?"): _(
                "Prices rise when more firms are short, and bargaining matters. Few pay more than the EPA "
                "asks."
            ),
            _("Which limits pollution: the cap or the trading?"): _(
                "The cap, backed by the fine. Trading moves the cuts to where they cost least."
            ),
            _("Did it work in the real world, and is it fair?"): _(
                "US power plants’ sulfur dioxide fell by 67% from 1980 to 2009, helped by other rules too. "
                "But people who live near a firm that buys allowances still breathe its smoke."
            ),
        },
        sources=_("Source: US EPA, “EPA Delivers 15 Years of Acid Rain Reductions”, 2010."),
    )


def information_sheet() -> InformationSheet:
    return InformationSheet(
        title=_("Why trade pollution?"),
        steps=background.steps(),
        scenes=[
            [
                ("factory", 40, 0, 0.8),
                ("storm-cloud", 116, 54, 1.1),
                ("dead-pine", 104, 0, 0.8),
                ("dead-tree", 134, 0, 0.8),
            ],
            [("parliament", 50, 0, 1), ("scroll", 122, 24, 1.2)],
            [("turbine", 24, 0, 0.8), ("coins", 72, 0, 1), ("factory", 122, 0, 0.7)],
            [
                ("sun", 82, 60, 0.8),
                ("pine", 22, 0, 1.1),
                ("tree", 50, 0, 1),
                ("house", 88, 0, 1),
                ("pine", 134, 0, 1.2),
            ],
        ],
        history=background.history(),
        rules=[
            _("You run a power firm. End with an **allowance for each pollution**, and the most money."),
            _("Before you roll, you may buy allowances from the EPA at **$2,500** each."),
            _("At an **Open Market**, all firms may buy and sell, at prices that they choose."),
            _("With **Scrubbers**, you may also pay to cut your pollution. Each cut costs more."),
            _("At the end, each uncovered pollution costs a **$3,000** fine. Spares are worth nothing."),
        ],
        log_title=_("Write down your trades"),
        log_columns=[_("Bought or sold?"), _("How many?"), _("At what price?"), _("Why was it worth it?")],
        sources=background.sources(),
    )
