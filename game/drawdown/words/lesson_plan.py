"""Drawdown's lesson plan, which the site's build prints. Not sent to the browser."""

from game.core.printables import LessonPlan
from game.i18n import _


def lesson_plan() -> LessonPlan:
    return LessonPlan(
        aims=[
            _("Explain why warming goes on while we add more carbon than is taken out."),
            _("Weigh cutting carbon against meeting demand and protecting people."),
            _("Say how a model differs from the world."),
        ],
        opening=_("Ask: if we halve our emissions, does warming stop?"),
        watch_for=[
            _("Closing dirty energy before building clean energy puts communities in crisis."),
            _("A table that is stuck can pick a card and look for gold, or press **Hint**."),
            _("Losing is common, and gives as much to discuss as winning."),
        ],
        questions={
            _("You cut your carbon. Why did the temperature still rise?"): _(
                "Carbon adds up: whatever the sinks cannot take in stays. In the real world, each 1,000 "
                "billion tonnes of carbon dioxide adds about 0.45\u00a0°C."
            ),
            _("Every table began with the same cards. Why did the results differ?"): _(
                "Choices differed. An early cut counts again in every round, and a hotter planet brings more "
                "crises."
            ),
            _("Who was hurt by the crises, and was that fair?"): _(
                "Often the power with the least resilience, whoever made the carbon. Pupils may argue over "
                "who should pay for protection."
            ),
            _("Where is the game simpler than the world?"): _(
                "Everyone shares one goal. Nature’s own sinks count towards a win, but not towards real net "
                "zero. Most real tipping points come later."
            ),
        },
        sources=_("Sources: IPCC, Sixth Assessment Report; Armstrong McKay and others, Science, 2022."),
    )
