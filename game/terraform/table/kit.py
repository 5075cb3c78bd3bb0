"""What the shell is given."""

from game.i18n import _
from game.terraform.table.art import pieces, vignettes
from game.terraform.table.screen import TerraformScreen
from game.terraform.table.sheets import help_pages, set_up_options
from game.ui.table import TableKit
from game.ui.widgets import image

KIT = TableKit(
    screen=TerraformScreen,
    help_pages=help_pages.pages,
    seat_badge=lambda seat, options, size: image(pieces.being(size, size, options["shapes"][seat], "")),
    line_up=lambda w, h, _players, options: vignettes.line_up(w, h, tuple(options["shapes"])),
    option_controls=set_up_options.option_controls,
    progress=lambda match: _("round {number}").format(number=match.view().round),
)
