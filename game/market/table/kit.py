"""What the shell needs in order to set up and show a game of one edition."""

from functools import partial

from game.i18n import _
from game.market.content.components import Content
from game.market.table.art import pieces, vignettes
from game.market.table.screen import MarketScreen
from game.market.table.sheets import help_pages, set_up_options
from game.ui.table import TableKit
from game.ui.widgets import image


def kit(content: Content) -> TableKit:
    return TableKit(
        screen=MarketScreen,
        help_pages=partial(help_pages.pages, content),
        seat_badge=lambda seat, _options, size: image(pieces.emblem(seat, size)),
        line_up=lambda w, h, players, _options: vignettes.starting_line(w, h, players),
        option_controls=lambda options, stage: set_up_options.controls(options, stage.preferences.clock),
        progress=lambda match: _("round {number}").format(number=match.view().round),
    )
