"""Why pollution is traded, for both the help's first page and the printed information sheet."""

from game.i18n import _


def steps() -> dict[str, str]:
    return {
        _("1. The problem"): _(
            "Burning coal gives off **sulfur dioxide**. It comes down as acid rain, which harms lakes "
            "and forests."
        ),
        _("2. The cap"): _(
            "The government limits the total, and issues that many **allowances**. A firm needs one for "
            "each ton it emits."
        ),
        _("3. The trade"): _(
            "A firm that can clean up cheaply does, and **sells** its spare allowances to one for which "
            "it would cost more."
        ),
        _("4. The result"): _(
            "Pollution stays under the cap, at a lower cost. An allowance that is **retired** is a ton "
            "never emitted."
        ),
    }


def history() -> list[str]:
    return [
        _(
            "**It really happened.** A US law of 1990 had the Environmental Protection Agency (EPA) cap "
            "power plants' sulfur dioxide at about half of its 1980 level. In 1995, a sixth-grade class "
            "in Glens Falls, New York, raised $3,171 and bought 21 allowances so that nobody could use "
            "them."
        ),
        _(
            "**The game simplifies.** Its prices are made up, and real firms plan their pollution "
            "without dice."
        ),
    ]


def sources() -> str:
    return _("Sources: US EPA, Acid Rain Program; Chicago Tribune, 29 March 1995.")
