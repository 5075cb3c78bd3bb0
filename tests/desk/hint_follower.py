"""Asks for hints, and follows them by pressing only what is lit."""

from game.i18n import _


def lit(player):
    start = _("Hint: {control}").partition("{")[0]
    return [key for key, node in player.nodes.items() if node.name.startswith(start)]


def ask(player):
    player.click("hint")
    assert player.stage.screen.hinter.reason in player.host.said
    return player.stage.screen.hinter.hint


def follow(player):
    """Plays one hint. Its reason must be on the screen, and each lit control in view."""
    before, hint = player.actions, ask(player)
    assert player.actions == before
    assert any(hint.reason in node.name for node in player.nodes.values())
    for _press in range(40):
        (key,) = lit(player)
        assert player.nodes[key].visible_box().h, f"{key} is out of view"
        player.click(key)
        if player.actions != before:
            break
    assert player.actions[len(before) :][: len(hint.actions)] == list(map(str, hint.actions)), hint
    assert not lit(player)
    return hint
