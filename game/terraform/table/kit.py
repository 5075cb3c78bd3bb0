"""Terraform's `TableKit`: all that the shell needs in order to show one edition."""

from functools import partial

from game.i18n import _
from game.terraform.content.components import Content
from game.terraform.table.art import illustrations, pieces
from game.terraform.table.screen import TerraformScreen
from game.terraform.table.sheets import help_pages, set_up_options
from game.ui.table import TableKit
from game.ui.widgets import image


def kit(content: Content) -> TableKit:
    return TableKit(
        screen=TerraformScreen,
        help_pages=partial(help_pages.pages, content),
        seat_badge=lambda seat, options, size: image(pieces.being(size, size, options["shapes"][seat], "")),
        line_up=lambda w, h, _players, options: illustrations.line_up(w, h, tuple(options["shapes"])),
        option_controls=set_up_options.option_controls,
        progress=lambda match: _("round {number}").format(number=match.view().round),
    )
