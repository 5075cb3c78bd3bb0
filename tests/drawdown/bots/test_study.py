"""The balance study's arithmetic."""

import pytest

from game.drawdown.content.editions import FIRST
from tests.drawdown.content.trials import Trial, early_effects, standard, trials


def game(ending, *early):
    return Trial(ending, 4, frozenset(early), frozenset(), frozenset())


def test_a_cards_effect_is_the_win_rate_with_it_less_that_without():
    games = [game("drawdown", "card"), game("drawdown"), game("heat"), game("heat"), game("heat")]
    assert early_effects([games])["card"][0] == pytest.approx(1 - 1 / 4)


def test_a_card_is_not_blamed_for_a_hard_set_up():
    easy, hard = [game("drawdown")] * 4, [game("heat", "card")] * 4
    assert early_effects([easy, hard])["card"][0] == 0


def test_which_cards_count_as_early_does_not_depend_on_the_play():
    (one,), (other,) = (trials(1, standard(2), level) for level in ("random", "easy"))
    assert one.early == other.early
    assert [len(one.early & deck.keys()) for deck in (FIRST.local, FIRST.global_projects, FIRST.crises)] == [
        20,
        4,
        6,
    ]
