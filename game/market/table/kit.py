"""What the shell is given."""

from game.i18n import _
from game.market.table.art import pieces, vignettes
from game.market.table.screen import MarketScreen
from game.market.table.sheets import help_pages, set_up_options
from game.ui.table import TableKit
from game.ui.widgets import image

KIT = TableKit(
    screen=MarketScreen,
    help_pages=help_pages.pages,
    seat_badge=lambda seat, _options, size: image(pieces.emblem(seat, size)),
    line_up=lambda w, h, players, _options: vignettes.starting_line(w, h, players),
    option_controls=set_up_options.controls,
    progress=lambda match: _("round {number}").format(number=match.view().round),
)
