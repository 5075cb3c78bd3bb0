"""The parts of Drawdown's table that the shell asks for: its screen, help, set-up options and card list."""

from functools import partial

from game.drawdown.content.components import Content
from game.drawdown.table.art import pieces, vignettes
from game.drawdown.table.screen import DrawdownScreen
from game.drawdown.table.sheets import card_list, help_pages, set_up_options
from game.i18n import _
from game.ui.table import TableKit


def kit(content: Content) -> TableKit:
    return TableKit(
        screen=DrawdownScreen,
        help_pages=partial(help_pages.pages, content),
        seat_badge=lambda seat, options, size: pieces.power_globe(options["powers"][seat], size),
        line_up=lambda w, h, _players, _options: vignettes.picture("summit", w, h),
        option_controls=partial(set_up_options.option_controls, content),
        progress=lambda match: _("round {number} of {last}").format(
            number=(table := match.view()).round, last=table.last_round
        ),
        card_browser=partial(card_list.sheet, content),
    )
