"""A released edition never changes, and another edition can be played beside it."""

import copy
import hashlib
import json
from dataclasses import FrozenInstanceError, fields, replace

import pytest

from game.core.formats.record import Record
from game.core.match import Match
from game.core.thinking import conclude
from game.market import definition
from game.market.content.components import Card, Space
from game.market.content.editions import FIRST
from game.market.rules.play import CONSERVANCY_FACES
from tests.desk.player import Player

PINS = {1: "b6616e3d03eb3c41"}
"""The checksum of each released edition."""
WINDFALL = Card("export", "sun", "Windfall", "A rich aunt calls.", money=7_700)
SECOND = replace(
    FIRST,
    fine=4_400,
    epa_price=2_700,
    cards={**FIRST.cards, "export": WINDFALL},
    board=(FIRST.board[0], Space("chance"), *FIRST.board[2:-1], Space("market"), Space("finish")),
)


def two_editions():
    return definition.edition(SECOND, earlier=definition.edition(FIRST))


def checksum(content):
    """Of all that affects play. Wording and pictures are left out, so they may be corrected."""
    data = {field.name: getattr(content, field.name) for field in fields(content)} | {
        "board": [(space.kind, space.amount) for space in content.board],
        "cards": [(key, c.id, c.money, c.allowances, c.pollution) for key, c in content.cards.items()],
        "grants": sorted(content.grants.items()),
        "conservancy_faces": CONSERVANCY_FACES,
    }
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("edition", range(1, definition.GAME.edition + 1))
def test_each_edition_is_as_released(edition):
    found = checksum(Match(definition.GAME, Record("market", 2, 1, edition=edition)).view().content)
    assert edition in PINS, f'Edition {edition} is new. Add {edition}: "{found}" to PINS.'
    assert found == PINS[edition], (
        f"Edition {edition}'s board, cards or figures have changed, which would break its saved games. "
        "Undo the change, and make a new edition in game/market/content/editions.py."
    )


@pytest.mark.parametrize(
    "change",
    [
        {"fine": 3_100},
        {"board": FIRST.board[::-1]},
        {"cards": {**FIRST.cards, "export": WINDFALL}},
        {"cards": dict(reversed(FIRST.cards.items()))},
        {"grants": {**FIRST.grants, 6: 0}},
    ],
)
def test_the_pin_notices_a_change(change):
    assert checksum(replace(FIRST, **change)) != checksum(FIRST)


def test_content_is_read_only_and_copies_share_it():
    view = Match(definition.GAME, Record("market", 2, 1)).view()
    assert view.content is view.copy().content is copy.deepcopy(view).content is copy.copy(FIRST) is FIRST
    with pytest.raises(FrozenInstanceError):
        FIRST.fine = 0
    for mapping in (FIRST.cards, FIRST.grants, SECOND.cards):
        with pytest.raises(TypeError):
            mapping["new"] = 0


def all_that_is_said(game, edition):
    """Plays a game of bots, and yields its hints, story, positions and debrief as they come."""
    options = {"scrubbers": True, "rounds": 7}
    match = Match(
        game, Record("market", 3, 5, seats=("easy", "normal", "hard"), options=options, edition=edition)
    )
    while action := match.bot_action():
        yield conclude(match.hint(action.seat))
        yield [match.game.tell(event, match.names) for event in match.play(action)], match.position()
    yield match.game.debrief()(match), match.game.tally().measure(match)


def test_two_editions_played_move_about_go_as_each_does_alone():
    first_alone = list(all_that_is_said(definition.GAME, 1))
    # A copy of the content shares no cache with the original.
    second_alone = list(all_that_is_said(definition.edition(replace(SECOND)), 1))
    assert first_alone != second_alone
    game = two_editions()
    first, second = all_that_is_said(game, 1), all_that_is_said(game, 2)
    for index in range(max(len(first_alone), len(second_alone))):
        for said, alone in ((second, second_alone), (first, first_alone)):
            assert next(said, None) == (alone[index] if index < len(alone) else None)


def on_a_chance_space(edition):
    position = {"turn": 0, "deck": ["export"], "firms": [{"pollution": 11}, {"space": 22, "pollution": 11}]}
    return Record("market", 2, 1, position=position, dice=(2,), edition=edition)


FIGURES = [
    (2, "$4,400", "$2,700", "Windfall", 22_700 - 4_400, 27),
    (1, "$3,000", "$2,500", "Power to spare", 16_500 - 3_000, 26),
]


def test_the_rules_words_hints_and_debrief_have_their_own_editions_figures():
    game = two_editions()
    for edition, fine, price, card, score, finish in FIGURES * 2:
        match = Match(game, on_a_chance_space(edition))
        match.replay(["0 roll"])
        assert card in " ".join(match.game.tell(event, match.names) for event in match.events())
        assert match.scores()[0] == score
        reason = conclude(match.hint(1)).reason
        assert f"is {finish - 22} spaces away. The EPA's {price} is less than the {fine} fine." in reason
        assert f"Its price is {price}." in match.game.debrief()(match).sections[0].findings[-1]


def test_the_table_screen_and_its_help_are_those_of_the_edition_in_play(monkeypatch):
    monkeypatch.setattr(definition, "GAME", two_editions())  # where the catalog finds the editions
    player = Player()
    for edition, fine, price, card, _score, finish in FIGURES * 2:
        player.reopen(on_a_chance_space(edition))
        player.frame()
        player.settle()
        player.click("main")
        assert card in [said for said in player.host.said if "draws" in said][-1]
        assert price in player.nodes["buy"].name
        assert player.nodes[f"space:{finish}"].name == f"Space {finish}: Finish"
        player.click("rules")
        player.click("page:4")
        assert player.reads(f"less a \\{fine} fine")
        player.click("close")
