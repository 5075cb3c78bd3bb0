"""Terraform's lesson plan, which the site's build prints. Not sent to the browser."""

from game.core.printables import LessonPlan
from game.i18n import _


def lesson_plan() -> LessonPlan:
    return LessonPlan(
        aims=[
            _("Plan a route by adding up its costs and gains."),
            _("Predict how one change to shared land helps some and harms others."),
            _("Give reasons for a plan, and change it when the land changes."),
        ],
        opening=_("Ask: can a place be good for one living thing and bad for another?"),
        watch_for=[
            _("Have pupils say what a card will do before the board shows them."),
            _("A diagonal step costs two moves, and the destinations count only in order."),
            _("Pass the device on after each round, so that everyone gets to decide."),
        ],
        questions={
            _("Which card changed your race the most, and why?"): _(
                "Often a block on a rival’s way, or a change of colour, which alters what every space does "
                "to a being."
            ),
            _("Was the shortest way always the quickest?"): _(
                "No. A longer way over helpful land can take fewer turns, because it gives moves back."
            ),
            _("Did a card of yours ever help a rival?"): _(
                "Probably. The land is shared and a card stays, so it has effects that nobody planned."
            ),
            _("Where do people change land in ways that help some and harm others?"): _(
                "A dam gives electricity and water for crops, but can stop salmon from reaching the places "
                "where they breed. The game is a fantasy: real land is much harder to change back."
            ),
        },
        sources=_("Source: NOAA Fisheries, “Barriers to Fish Migration”, 2017."),
    )
