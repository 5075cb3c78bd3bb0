"""What a person at a table can see without scrolling, hears, and sees moving."""

from collections import Counter, defaultdict

import pytest

PHONES = [(360, 640), (390, 750), (640, 360)]


def in_view(player, *keys):
    nodes = [player.nodes[key] for key in keys]
    return all(node.visible_box() == pytest.approx(node.box, abs=1) for node in nodes)


def summary(player):
    first = next(iter(player.nodes.values()))
    assert first.role == "summary"
    return first.name


def assert_is_told_well(player):
    """It begins with a summary, has one main heading, and no two of its buttons sound alike."""
    assert summary(player).startswith("Round ")
    assert [node.role for node in player.nodes.values()].count("title") == 1
    names = Counter(node.name for node in player.nodes.values() if node.role == "button")
    assert [name for name, count in names.items() if count > 1] == []


def anything_travels(player):
    """Watches until the table is at rest: whether a picture changed place or shape within one layout."""
    poses, travelled = defaultdict(set), False
    while player.stage.screen.busy or player.wait == 0:
        player.frame(60)
        scene = player.stage.scene
        for index, layer in enumerate(scene.layers):
            if callable(layer) and (marks := layer()):
                poses[scene, index].add(tuple(mark._replace(alpha=255) for mark in marks))
                travelled |= len(poses[scene, index]) > 1
    return travelled
