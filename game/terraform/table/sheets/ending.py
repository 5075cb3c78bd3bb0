"""The end of a race: who got home, and how far the others had come."""

from collections.abc import Sequence

from game.i18n import _, ngettext
from game.terraform.review.history import History
from game.terraform.rules.state import Being, Table
from game.terraform.table.art import pieces
from game.terraform.table.panels import being_panels
from game.ui import svg, theme
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Pad, Row, Sized, Spoken, Widget, rest
from game.ui.pictures import Look, drawing
from game.ui.widgets import Name, Text, filling, image, title


def ending(past: History, table: Table, names: Sequence[str]) -> Widget:
    assert past.winner is not None
    winner = table.beings[past.winner]
    story = ngettext(
        "To five destinations and back in {count} round. The winner becomes a god of this land.",
        "To five destinations and back in {count} rounds. The winner becomes a god of this land.",
        len(past.rounds),
    )
    words = Column(
        title(_("{being} wins!").format(being=names[past.winner])),
        Text(story.format(count=len(past.rounds)), theme.PROSE, theme.MUTED),
        *(_row(past, seat, names[seat], table.beings[seat]) for seat in past.now.order),
        gap=6,
    )
    picture = filling(lambda w, h: _ascension(w, h, winner.shape, winner.colour), 130)
    if window.width >= 860 * window.text_scale:
        return Row(Sized(picture, 280, 300), rest(words), gap=20, down=None)
    return Column(picture, words)


def _row(past: History, seat: int, name: str, being: Being) -> Widget:
    steps, gifts = past.now.steps_to_go[seat], past.moves_gained[seat]
    left = ngettext("{count} step to go.", "{count} steps to go.", steps).format(count=steps)
    gained = ngettext("The land gave it {count} move.", "The land gave it {count} moves.", gifts).format(
        count=gifts
    )
    standing = f"{_('Home.') if seat == past.winner else left} {gained}"
    words = Column(Name(name, theme.HEADING), Text(standing, theme.SMALL, theme.MUTED), gap=0)
    stops = being_panels.stops_reached(past.now.reached[seat], on_paper=True)
    told = Either(Row(words.growing(), stops), Column(words, Align(stops, 0), gap=3))
    content = Row(image(pieces.being(48, 48, being.shape, being.colour)), rest(told), gap=10)
    look = Look(theme.PALE_GOLD if seat == past.winner else theme.PALE_SAND)
    return Spoken(f"{name}: {standing}", Pad(content, 12, 8, look))


@drawing()
def _ascension(w: float, h: float, shape: str, colour: str) -> str:
    size = min(w, h)
    markup = svg.gradient("sky", ((0, "#2E2757"), (1, "#8A5478"))) + svg.rect(0, 0, w, h, "url(#sky)", 12)
    markup += svg.stars(w, h)
    markup += "".join(
        svg.circle(w / 2, h / 2, size * share, theme.GOLD, svg.faint(0.16)) for share in (0.46, 0.38, 0.3)
    )
    halo = f'<ellipse cx="0" cy="-32" rx="14" ry="4" fill="none" {svg.edge(theme.GOLD, 2.5)}/>'
    return markup + svg.group(
        pieces.being_markup(shape, colour) + halo, w / 2, h / 2 + size * 0.03, size / 120
    )
