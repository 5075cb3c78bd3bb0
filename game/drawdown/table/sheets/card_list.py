"""All the cards, with search and filters."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from game.drawdown.content.components import Content
from game.drawdown.content.vocabulary import TAGS
from game.drawdown.rules.state import Shared
from game.drawdown.table.art import card_faces, pieces
from game.drawdown.table.art.card_faces import Face
from game.drawdown.words import names
from game.drawdown.words.notes import NOTES
from game.i18n import N_, _, listed, ngettext
from game.ui import controls, theme
from game.ui.controls import Field, Pressable, choice, icon_button
from game.ui.dialog import Dialog
from game.ui.geometry import window
from game.ui.layout import Align, Column, Either, Fixed, Grid, Group, Pad, Row, Scroll, Sized, Widget, rest
from game.ui.runtime.stage import Stage
from game.ui.widgets import CENTRE, Text, icon, image

_DECKS = {
    "all": N_("All"),
    "local": N_("Local"),
    "starting": N_("Starting"),
    "global": N_("Global"),
    "crises": N_("Crises"),
    "challenges": N_("Challenges"),
}
_PAGE = 12
_LONGEST_SEARCH = 40


def _cards_in(content: Content, deck: str) -> Collection[str]:
    decks = {**content.decks, "starting": content.starting, "challenges": content.challenges}
    return [card for name in _DECKS if name in decks and deck in (name, "all") for card in decks[name]]


def matching(content: Content, deck: str, search: str, tags: Collection[str]) -> list[str]:
    """The cards that have every word and every tag. Those with the words in their title come first."""
    words = _folded(search).split()

    def has_words(text: str) -> bool:
        return all(word in _folded(text) for word in words)

    def text_of(card: str) -> str:
        note = _(NOTES[card].note) if card in NOTES else ""
        return f"{Face(content, card).spoken()} {Face(content, card).kind()} {note}"

    found = [card for card in _cards_in(content, deck) if set(tags) <= _tags_of(content, card)]
    if not words:
        return found
    return sorted(
        (card for card in found if has_words(text_of(card))),
        key=lambda card: not has_words(names.card(content, card)),
    )


def _folded(text: str) -> str:
    return "".join(
        letter
        for letter in unicodedata.normalize("NFD", text.casefold())
        if not unicodedata.combining(letter)
    )


def _tags_of(content: Content, card: str) -> set[str]:
    """A project's own tags; of a global project or a crisis, those that it wants."""
    if card in content.global_projects or card in content.crises:
        return {tag for tag, _count in Shared.of(content, card).needs}
    return set(Face(content, card).tags)


@dataclass
class _CardList:
    content: Content
    stage: Stage
    found: list[str]
    deck: str = "all"
    search: str = ""
    tags: list[str] = field(default_factory=list)
    page: int = 0

    def narrow(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.page, self.found = 0, matching(self.content, self.deck, self.search, self.tags)
        self.stage.host.announce(self._count())

    def body(self) -> Widget:
        search = Field(
            "search",
            _("Search the cards"),
            self.search,
            partial(self.narrow, "search"),
            _LONGEST_SEARCH,
            _("Search"),
        )
        labels = {name: _(label) for name, label in _DECKS.items()}
        decks = choice("deck", _("Deck"), labels, self.deck, partial(self.narrow, "deck"))
        tags = Group("tags", _("Tags"), Grid([self._tag(name) for name in TAGS], gap=2))
        filters = Column(Either(Row(Sized(search, 200).growing(), decks), Column(search, decks)), tags, gap=6)
        shown = [self._card(card) for card in self.found[self.page * _PAGE :][:_PAGE]]
        results: Widget = Text(
            _("No card matches. Try fewer words or tags."), theme.PROSE, theme.MUTED, CENTRE
        )
        if shown:
            results = Grid(
                [*shown, *(Widget() for _blank in range(4 - len(shown)))], 270 * window.text_scale, gap=6
            )
        key = f"found:{self.page}"
        if window.height < 520 * window.text_scale or window.narrow:
            return Scroll(key, _("Cards"), Column(filters, results))
        return Column(
            filters, Scroll(key, _("Cards"), Column(results.growing(len(shown) == _PAGE))).growing()
        )

    def footer(self) -> Widget:
        last = max(0, len(self.found) - 1) // _PAGE
        where = _("Page {number} of {count}").format(number=self.page + 1, count=last + 1)

        def turner(key: str, symbol: str, name: str, page: int) -> Widget:
            refusal = None if 0 <= page <= last else _("There are no more pages.")
            turn = partial(setattr, self, "page", page)
            return Fixed(icon_button(key, symbol, name, turn, refusal=refusal), 64)

        return Row(
            turner("previous", "chevron-left", _("Previous page"), self.page - 1),
            rest(Text(f"{self._count()} {where}", theme.SMALL_BOLD, theme.MUTED, CENTRE)),
            turner("next", "chevron-right", _("Next page"), self.page + 1),
        )

    def _count(self) -> str:
        count = names.counted("cards", len(self.found))
        if not self.tags:
            return f"{count}."
        message = ngettext("{cards} with the tag {tags}.", "{cards} with the tags {tags}.", len(self.tags))
        return message.format(cards=count, tags=listed([names.tag(tag) for tag in self.tags]))

    def _tag(self, name: str) -> Widget:
        chosen = name in self.tags
        kind = controls.CHOSEN if chosen else controls.BARE
        others = [tag for tag in self.tags if tag != name]
        toggle = partial(self.narrow, "tags", others if chosen else [*others, name])
        badge = image(pieces.tag(name, 24))
        inside = Either(Column(badge, Text(names.tag(name), theme.SMALL, kind.ink, CENTRE), gap=0), badge)
        return Pressable(f"tag:{name}", names.tag(name), toggle, Align(inside), kind.look, selected=chosen)

    def _card(self, card: str) -> Widget:
        face, content = Face(self.content, card), self.content
        partner = icon("handshake", theme.MUTED, 15) if card in content.need_a_partner else None
        words = Pad(Column(Row(face.name().growing(), partner), face.rules(), gap=0), 8, 3)
        fill = "#E2EFEC" if card in content.global_projects else theme.PALE_SAND
        look = card_faces.PAPER._replace(fill="#FBE6DC" if card in content.crises else fill)
        spoken, read = f"{face.spoken()} {face.kind()}.", partial(self.stage.open, face.sheet())
        return Pressable(f"card:{card}", spoken, read, face.beside(rest(words), 92, 84), look)


def sheet(content: Content, stage: Stage) -> Dialog:
    cards = _CardList(content, stage, matching(content, "all", "", ()))
    return Dialog("cards", _("The cards"), cards.body, width=1320, height=740, footer=cards.footer)
