"""A released edition never changes, and two editions can be played in one process."""

import copy
import json
import zlib
from dataclasses import FrozenInstanceError, fields, replace
from hashlib import sha256
from itertools import pairwise, zip_longest

import pygame
import pytest

from game import catalog
from game.core.formats.record import Record
from game.core.thinking import conclude
from game.terraform import definition
from game.terraform.content import board, vocabulary
from game.terraform.content.components import Allowance
from game.terraform.content.editions import FIRST
from game.terraform.content.vocabulary import BLOCKED, COLOURS, HOME, TERRAINS
from tests.terraform.table.player import seated, take_a_turn
from tests.terraform.tables import being, play, steps, told, walk

PINS = {1: "2ec22a5e8cdb642c"}


def turned(legend):
    """Each colour takes the row of the next, so that a lake blocks green."""
    return {colour: legend[COLOURS[(index + 1) % 4]] for index, colour in enumerate(COLOURS)}


SECOND = replace(
    FIRST,
    cards_of_a_terrain=22,
    cards_of_a_colour=2,
    boost_cards=7,
    wheel=turned(FIRST.wheel),
    pairs=turned(FIRST.pairs),
    allowances=(
        Allowance(3, 2, 3),
        Allowance(4, 2, 3),
        Allowance(4, 3, 5),
        Allowance(5, 3, 5),
        *[Allowance(5, 4, 5)] * 3,
    ),
    routes={
        players: tuple((*route[-2::-1], route[-1]) for route in routes)
        for players, routes in FIRST.routes.items()
    },
)
RELEASED = {
    number: definition.GAME.of_edition(number).rules.content
    for number in range(1, definition.GAME.edition + 1)
}


@pytest.fixture
def two_editions(monkeypatch):
    """The catalog finds a manifest whose newest edition is SECOND."""
    monkeypatch.setattr(definition, "GAME", definition.edition(SECOND, earlier=definition.GAME.of_edition(1)))


def checksum(content):
    """The shuffle starts from the deck's order, and walks are sought in the order of the neighbours."""
    data = {each.name: getattr(content, each.name) for each in fields(content)}
    data |= {name: getattr(vocabulary, name) for name in ("SHAPES", "COLOURS", "COLOUR_CHOICE", "HOME")}
    data["deck"] = list(content.deck().items())
    data["board"] = [(space, list(near.items())) for space, near in board.NEIGHBOURS.items()]
    return sha256(json.dumps(data, sort_keys=True, default=dict).encode()).hexdigest()[:16]


@pytest.mark.parametrize("number", RELEASED)
def test_a_released_edition_is_as_it_was(number):
    assert checksum(RELEASED[number]) == PINS.get(number), (
        "Saved games need each edition as it was released. Put it back, and make a new edition in "
        "game/terraform/content/editions.py and definition.py. Then pin the new one here."
    )


def test_the_pin_notices_every_field():
    for each in fields(FIRST):
        assert checksum(replace(FIRST, **{each.name: getattr(SECOND, each.name)})) != checksum(FIRST)


@pytest.mark.parametrize("content", [*RELEASED.values(), SECOND])
def test_an_edition_keeps_to_what_the_rules_and_their_wording_assume(content):
    for legend, effects in ((content.wheel, [1, 0, -1, BLOCKED]), (content.pairs, [1, 1, -1, BLOCKED])):
        rows = [[legend[colour][terrain] for terrain in TERRAINS] for colour in COLOURS]
        for line in (*rows, *zip(*rows, strict=True)):
            assert sorted(line, key=str) == sorted(effects, key=str)
    start, *_others, fourth, fifth, home = content.allowances
    assert len(content.allowances) == HOME + 1
    assert start.moves > 1 and start.plays > 0 and start.hand_size > 1
    assert fourth == fifth == home
    for was, now in pairwise(content.allowances[:5]):
        more_plays = now.moves == was.moves and now.plays > was.plays and now.hand_size >= was.hand_size
        assert more_plays or now == was._replace(moves=was.moves + 1)
    on_the_table = len(board.SPACES) + content.boost_cards + 4 * home.hand_size
    assert sum(content.deck().values()) >= on_the_table
    for players in definition.GAME.rules.players:
        routes = content.routes[players]
        assert len(routes) == len({route[-1] for route in routes} & {"a1", "a7", "g7", "g1"}) == players
        assert all(len(route) == len(set(route) & set(board.SPACES)) == HOME for route in routes)


def test_content_is_read_only_and_shared():
    for mapping in (FIRST.wheel, FIRST.wheel["green"], FIRST.pairs, FIRST.pairs["red"], FIRST.routes):
        with pytest.raises(TypeError):
            mapping[next(iter(mapping))] = None
    with pytest.raises(FrozenInstanceError):
        FIRST.boost_cards = 6
    view = opened(1).view()
    assert view.content is view.copy().content is copy.deepcopy(view).content is copy.copy(FIRST) is FIRST


def opened(edition, **fields):
    return catalog.open_record(Record("terraform", 2, 1, edition, **fields))


def test_one_position_is_played_and_told_by_each_editions_own_figures(two_editions):
    position = {"phase": "movement", "first": 0, "terrain": {"a5": "lake"}, "beings": [{"at": "a4"}]}
    first, second = opened(1, position=position), opened(2, position=position)
    assert ["a5" in steps(match) for match in (first, second, first)] == [True, False, True]
    assert [len(match.position()["deck"]) for match in (first, second)] == [101 - 1 - 8, 103 - 1 - 6]
    assert [conclude(match.hint(0)).reason for match in (first, second)] == [
        "Walk to b4 to reach destination 1. Your reward: Play 2 cards a round.",
        "Walk to b6, which is 1 step from your flag at a6, not 2.",
    ]
    for edition, at, goal, news, hand in (
        (1, "e5", "e6", "destination 2, and gains a move", 4),
        (2, "c2", "c3", "destination 2, and now plays 3 cards a round and holds 5", 5),
    ):
        match = opened(edition, position=position | {"beings": [{"at": at, "reached": 1}]})
        assert news in told(match, walk(match, goal))
        assert len(being(match).hand) == hand


def bots_playing(edition):
    """All that the rules, bots, hints, story and debrief give in one game."""
    match = opened(edition, seats=("normal", "easy"))
    while action := match.bot_action():
        hint = conclude(match.hint(action.seat)) if len(match.steps) % 16 == 0 else None
        yield match.legal(), hint, told(match, play(match, str(action))), match.position()
    yield catalog.manifest_of(match).debrief()(match)


def a_person_playing(edition):
    player = seated(["human", "easy"], edition=edition, options={"first": 1})
    surface = pygame.Surface(player.display.get_size())  # two players would share the one display
    player.stage.resize(*surface.get_size(), 1, surface)
    for _ in range(3):
        player.settle()
        take_a_turn(player)
        yield (
            [node.name for node in player.nodes.values()],
            list(player.host.said),
            zlib.crc32(surface.get_buffer()),
        )


@pytest.mark.parametrize("playing", [bots_playing, a_person_playing])
def test_two_editions_played_by_turns_go_as_each_does_alone(two_editions, playing):
    first, second = list(playing(1)), list(playing(2))
    assert all(one != other for one, other in zip(first, second, strict=False))
    assert list(zip_longest(playing(1), playing(2))) == list(zip_longest(first, second))


@pytest.mark.parametrize(
    ("edition", "reward", "forest", "start", "deck"),
    [
        (1, "b4: Play 2 cards a round", "speeds up", "2 moves and 1 card a", "20 of each terrain, 4 of"),
        (2, "a6: 4 moves a round", "slows", "3 moves and 2 cards a", "22 of each terrain, 2 of"),
    ],
)
def test_the_table_and_its_help_show_the_edition_in_play(two_editions, edition, reward, forest, start, deck):
    player = seated(["human", "easy"], edition=edition, position={"phase": "terraform", "first": 0})
    assert player.reads(f"Reward at {reward}") and player.reads(f"green being: Forest: {forest}")
    player.click("information")
    assert player.reads(deck)
    player.click("page:0")
    assert player.reads(start)
