"""All the cards, with search and filters."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from game.drawdown.content.editions import FIRST
from game.drawdown.content.vocabulary import TAGS
from game.drawdown.table.art import card_faces, pieces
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

_DECKS: dict[str, tuple[str, Collection[str]]] = {
    "all": (
        N_("All"),
        [*FIRST.local, *FIRST.starting, *FIRST.global_projects, *FIRST.crises, *FIRST.challenges],
    ),
    "local": (N_("Local"), FIRST.local),
    "starting": (N_("Starting"), FIRST.starting),
    "global": (N_("Global"), FIRST.global_projects),
    "crises": (N_("Crises"), FIRST.crises),
    "challenges": (N_("Challenges"), FIRST.challenges),
}
_PAGE = 12
_LONGEST_SEARCH = 40


def matching(deck: str, search: str, tags: Collection[str]) -> list[str]:
    """The cards that have every word and every tag. Those with the words in their title come first."""
    words = _folded(search).split()

    def has_words(text: str) -> bool:
        return all(word in _folded(text) for word in words)

    def text_of(card: str) -> str:
        note = _(NOTES[card].note) if card in NOTES else ""
        return f"{card_faces.spoken(card)} {card_faces.kind(card)} {note}"

    found = [card for card in _DECKS[deck][1] if set(tags) <= _tags_of(card)]
    if not words:
        return found
    return sorted(
        (card for card in found if has_words(text_of(card))),
        key=lambda card: not has_words(names.card(FIRST, card)),
    )


def _folded(text: str) -> str:
    return "".join(
        letter
        for letter in unicodedata.normalize("NFD", text.casefold())
        if not unicodedata.combining(letter)
    )


def _tags_of(card: str) -> set[str]:
    """A project's own tags; of a global project or a crisis, those that it wants."""
    if card in FIRST.projects:
        return set(FIRST.projects[card].tags)
    return set(
        dict(
            FIRST.global_projects[card].switch
            if card in FIRST.global_projects
            else FIRST.crises[card].relief_needs
            if card in FIRST.crises
            else ()
        )
    )


@dataclass
class _Browser:
    stage: Stage
    deck: str = "all"
    search: str = ""
    tags: list[str] = field(default_factory=list)
    page: int = 0
    found: list[str] = field(default_factory=lambda: matching("all", "", ()))

    def narrow(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.page, self.found = 0, matching(self.deck, self.search, self.tags)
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
        labels = {name: _(label) for name, (label, _cards) in _DECKS.items()}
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
        content = Either(Column(badge, Text(names.tag(name), theme.SMALL, kind.ink, CENTRE), gap=0), badge)
        return Pressable(f"tag:{name}", names.tag(name), toggle, Align(content), kind.look, selected=chosen)

    def _card(self, card: str) -> Widget:
        partner = icon("handshake", theme.MUTED, 15) if card in FIRST.need_a_partner else None
        words = Column(Row(card_faces.name(card).growing(), partner), card_faces.rules(card), gap=0)
        content = Row(
            card_faces.picture(card, 84, card_faces.SIDE, 92), rest(Pad(words, 8, 3)), gap=0, down=None
        )
        look = card_faces.FACE._replace(
            fill="#FBE6DC"
            if card in FIRST.crises
            else "#E2EFEC"
            if card in FIRST.global_projects
            else theme.PALE_SAND
        )
        spoken = f"{card_faces.spoken(card)} {card_faces.kind(card)}."
        return Pressable(
            f"card:{card}", spoken, partial(self.stage.open, card_faces.sheet(card)), content, look
        )


def sheet(stage: Stage) -> Dialog:
    cabinet = _Browser(stage)
    return Dialog("cards", _("The cards"), cabinet.body, width=1320, height=740, footer=cabinet.footer)
