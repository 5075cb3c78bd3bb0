"""Two or three words on what a card is for."""

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import RESILIENCES, Effect
from game.i18n import N_, _

_BY_STOCK = {
    ("add", "clean"): N_("Clean energy"),
    ("add", "dirty"): N_("Dirty energy"),
    ("remove", "dirty"): N_("Less fossil fuel"),
    ("remove", "demand"): N_("Saves energy"),
    ("remove", "communities"): N_("Relief"),
    ("remove", "transport"): N_("Greener travel"),
    ("remove", "industry"): N_("Greener industry"),
    ("remove", "agriculture"): N_("Greener farms"),
    ("remove", "extraction"): N_("Less drilling"),
    ("remove", "waste"): N_("Less waste"),
    ("remove", "buildings"): N_("Greener homes"),
    ("remove", "emissions"): N_("Cuts emissions"),
    **{("add", kind): N_("Resilience") for kind in (*RESILIENCES, "resilience")},
    ("add", "trees"): N_("More trees"),
    ("add", "oceans"): N_("Healthier seas"),
    ("add", "air_capture"): N_("Air capture"),
    ("remove", "recent"): N_("Catches carbon"),
    ("remove", "cubes"): N_("Cooling"),
}
_BY_VERB = {
    **dict.fromkeys(("draw", "search"), N_("More cards")),
    **dict.fromkeys(("send", "pass"), N_("Helps a partner")),
    **dict.fromkeys(("ignore", "calm"), N_("Calms the planet")),
    "reveal": N_("Early warning"),
    "roll": N_("A gamble"),
}
_BY_RULE = {
    "draw": N_("More cards"),
    "growth": N_("Saves energy"),
    "reserve": N_("Spare energy"),
    "tag": N_("An extra tag"),
    "luck": N_("Safer gambles"),
    "shield": N_("A shield"),
    "rolls": N_("Calms the planet"),
    "crises": N_("Fewer crises"),
    "forecast": N_("Early warning"),
}


def of_effect(main: Effect) -> str:
    """Two or three words on what a card with this first effect is for."""
    if main.needs_partner:
        return _("Helps a partner")
    return _(_BY_STOCK.get((main.do, main.what)) or _BY_VERB.get(main.do) or N_("A trade-off"))


def of_global_project(content: Content, card: str) -> str:
    project = content.global_projects[card]
    if project.action:
        return of_effect(project.action.effects[0])
    if project.rules:
        return _(_BY_RULE.get(project.rules[0].rule, N_("A new rule")))
    return of_effect((project.on_start + project.each_round)[0])
