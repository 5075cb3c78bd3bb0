"""What the shell is given."""

from game.drawdown.table.art import pieces, vignettes
from game.drawdown.table.screen import DrawdownScreen
from game.drawdown.table.sheets import card_list, help_pages, set_up_options
from game.i18n import _
from game.ui.table import TableKit

KIT = TableKit(
    screen=DrawdownScreen,
    help_pages=help_pages.pages,
    seat_badge=lambda seat, options, size: pieces.power_globe(options["powers"][seat], size),
    line_up=lambda w, h, _players, _options: vignettes.picture("summit", w, h),
    option_controls=set_up_options.option_controls,
    progress=lambda match: _("round {number} of {last}").format(
        number=(table := match.view()).round, last=table.last_round
    ),
    card_browser=card_list.sheet,
)
