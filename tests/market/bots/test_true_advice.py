"""Hints, coaching lines and previews, held to what the rules then do."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game import catalog
from game.core.actions import Action
from game.core.formats.record import Record
from game.core.luck import Stream
from game.core.thinking import conclude
from game.market.content.editions import FIRST
from game.market.rules import events
from game.market.table import narration
from tests.desk.player import Player
from tests.market.tables import firm, market, play, start

NAMES = ("Ana", "Bo", "Cy")


def hard_times(seed):
    """Few rounds, thin purses and a low bank, so that advice meets its limits."""
    stream = Stream.named(seed, "hard times")
    firms = [
        {
            "money": stream.choice((200, 1_500, 2_600, 6_000, 15_000)),
            "pollution": 7 + stream.below(8),
            "space": stream.below(22),
        }
        for _name in NAMES
    ]
    return Record(
        "market",
        3,
        seed,
        seats=("human", ("human", "easy")[seed % 3 > 0], "normal"),
        names=NAMES,
        options={"scrubbers": seed % 2 == 0, "rounds": 2 + seed % 5, "minutes": 0},
        position={"firms": firms, "bank": stream.choice((2, 20))},
    )


def waiting_seat(match):
    table = match.view()
    if table.phase == "turn":
        return table.turn
    return min(seat for seat in match.people if not table.firms[seat].passed)


def twin(match):
    return catalog.open_record(match.record())


def gets_another_turn(match, seat):
    """If all only pass and roll. A game that ends by its bank would have given one."""
    match = twin(match)
    while not match.outcome():
        table = match.view()
        waiting = [Action(other, "pass") for other, each in enumerate(table.firms) if not each.passed]
        told = match.play(*(waiting if table.phase == "market" else [Action(table.turn, "roll")]))
        if any(isinstance(event, events.TurnBegan) and event.seat == seat for event in told):
            return True
    return match.outcome().ending == "bank"


def faces_that(match, seat, happens):
    table, found = match.view(), []
    own = table.firms[seat]
    same = {
        "space": own.space,
        "heading": own.heading,
        "allowances": own.allowances,
        "pollution": own.pollution,
    }
    for face in range(1, 7):
        if any(map(happens, play(start(same, {}, dice=[face]), "0 roll"))):
            found.append(face)
    return found


def claims(match, seat, move):
    """Each thing that a reason may say, and whether it is so. They are given the figures in it."""
    table, after = match.view(), twin(match)
    after.play(move)
    own, later = table.firms[seat], firm(after, seat)
    gained, paid = later.allowances - own.allowances, own.money - later.money
    others = [each.offer for each in table.firms if each.offer and each is not own]
    asks, bids = ([offer.price for offer in others if offer.side == side] for side in ("ask", "bid"))
    price = move.args[1] if move.verb in ("ask", "bid") else abs(paid) // max(1, abs(gained))
    sold = move.args[0] if move.verb == "ask" else -gained
    cuts = own.scrub_prices[: sold - own.spare]

    def finishing():
        return faces_that(match, seat, lambda event: isinstance(event, events.Finished))

    return {
        r"You are (\d+) (?:allowances? )?short": lambda count: own.spare == -count,
        r"You have (\d+) spare": lambda count: own.spare == count,
        r"cover your (\d+) pollution": lambda count: own.allowances >= own.pollution == count,
        r"finish is (\d+) space": lambda count: FIRST.finish - own.space == count,
        r"(\d+) or more gets you there": lambda die: finishing() == list(range(die, 7)),
        r"Buy (\d+) from (?:Ana|Bo|Cy) at \$(\d+)": lambda count, each: (gained, price) == (count, each),
        r"Sell (\d+) to (?:Ana|Bo|Cy) at \$(\d+)": lambda count, each: (sold, price) == (count, each),
        r"Offer to \w+ (\d+) at \$(\d+)": lambda *terms: later.offer[1:] == terms,
        r"Cut 1 pollution for \$(\d+)": lambda cost: (paid, later.pollution) == (cost, own.pollution - 1),
        r"\$(\d+) less than the EPA": lambda saving: price + saving == FIRST.epa_price,
        r"the EPA sells|keep your \$|The EPA's \$": lambda: own.money >= FIRST.epa_price,
        r"(?:cutting 1 pollution for|a cut at) \$(\d+)": lambda cost: (
            own.scrub_prices[0] == cost <= own.money
        ),
        r"\$(\d+) cannot pay": lambda purse: purse == own.money < FIRST.epa_price,
        r"on your turn|later (?:to|for)|buy later|can wait|waiting may|road (?:may )?add": lambda: (
            table.round < table.round_limit if move.verb == "roll" else gets_another_turn(match, seat)
        ),
        r"no turn left": lambda: not gets_another_turn(match, seat) or table.bank <= 2,
        r"cut pollution later": lambda: (
            len(cuts) == sold - own.spare and max(cuts) < price and sum(cuts) <= own.money + sold * price
        ),
        r"spares are worth nothing": lambda: 0 < sold <= own.spare,
        r"Nobody is selling": lambda: not asks,
        r"Nobody is offering to buy": lambda: not bids,
        r"lowest price is \$(\d+)": lambda lowest: lowest == min(asks),
        r"you have only \$(\d+)": lambda purse: purse == own.money < min(asks),
        r"best bid is only \$(\d+)": lambda best: best == max(bids),
        r"ends the game": lambda: bool(after.outcome()),
    }


def test_every_reason_is_true_of_its_move_and_of_the_firms_means():
    said, patterns = Counter(), set()
    for seed in range(120):
        match = catalog.open_record(hard_times(seed))
        while not match.outcome():
            if action := match.bot_action():
                match.play(action)
                continue
            seat = waiting_seat(match)
            (move,), reason = conclude(match.hint(seat))
            for pattern, holds in claims(match, seat, move).items():
                patterns.add(pattern)
                if found := re.search(pattern, re.sub(r"(?<=\d),(?=\d)", "", reason)):
                    said[pattern] += 1
                    assert holds(*map(int, found.groups())), (seed, len(match.steps), reason)
            match.play(move)
            if move.verb == "buy" and match.outcome():
                assert "game ends" in reason or "ends the game" in reason
    assert patterns == set(said)


def hint(match, seat=0):
    (move,), reason = conclude(match.hint(seat))
    return str(move), reason


def test_a_firm_is_not_sent_to_the_epa_with_too_little_money():
    match = market({"money": 1_500, "pollution": 12}, {"pollution": 14})
    assert hint(match) == (
        "0 pass",
        "You are 2 allowances short. "
        "Nobody is selling, and your $1,500 cannot pay the EPA's $2,500, so pass.",
    )


@pytest.mark.parametrize(
    ("own", "offer", "move"),
    [
        ({"pollution": 11, "scrub_prices": [300]}, "1 ask 1 2900", "0 scrub"),
        ({"pollution": 11, "scrub_prices": [3_200]}, "1 ask 1 2900", "0 take 1 1"),
        ({"pollution": 11, "scrub_prices": [3_200]}, "1 ask 1 3000", "0 pass"),
        ({"pollution": 10, "scrub_prices": []}, "1 ask 1 100", "0 pass"),
        ({"pollution": 9, "scrub_prices": []}, "1 bid 1 100", "0 take 1 1"),
        ({"pollution": 10, "scrub_prices": [300]}, "1 bid 1 2000", "0 scrub"),
    ],
)
def test_with_no_turn_left_the_hint_settles_up(own, offer, move):
    match = market(own, {"finished": True, "pollution": 9}, options={"scrubbers": True, "rounds": 1})
    play(match, offer)
    while re.search("ask|bid", hint(match)[0]):  # it may first try for a better price
        play(match, hint(match)[0])
    assert hint(match)[0] == move


def test_with_no_turn_left_an_offer_that_would_bring_a_fine_is_withdrawn():
    match = market({}, {}, options={"rounds": 1})
    play(match, "0 ask 1 2400")
    assert hint(match)[0] == "0 withdraw"


def test_a_price_above_the_epas_is_held_to_the_fine():
    match = market({"pollution": 11}, {}, options={"rounds": 1})
    play(match, "0 bid 1 100", "0 bid 1 200", "1 ask 1 2900")
    assert hint(match)[1].endswith("Buy 1 from Bluewater at $2,900, which is $100 less than the fine.")


def check_the_previews(player, seen):
    match, screen = player.match, player.stage.screen
    table, seat = match.view(), screen.acting
    own, words = table.firms[seat], " ".join(node.name for node in player.nodes.values())
    for key, node in player.nodes.items():
        if key.startswith("take:") and (found := re.match(r"\w+ (\d+) .* then (\d*) ?(\w+)", node.name)):
            take, after = Action(seat, "take", (int(key.split(":")[1]), int(found[1]))), twin(match)
            if not match.refusal(take):
                after.play(take)
                assert firm(after, seat).spare == int(found[2] or 0) * (-1 if found[3] == "short" else 1)
                seen.add("take")
    if found := re.search(r"Short: (\d) or more bounces", words):
        bounces = faces_that(match, seat, lambda event: isinstance(event, events.Turned))
        assert bounces == list(range(int(found[1]), 7))
        seen.add("bounce")
    task = narration.summary(screen.model())
    if table.phase == "turn" and own.heading == "forward":
        assert ("from the EPA" in task) == (not match.refusal(Action(seat, "buy", (1,))))
        assert ("Cut pollution" in task) == (not match.refusal(Action(seat, "scrub")))
        seen.add(f"EPA {'from the EPA' in task}")
    if re.search("Passing ends the game|market and end the game", words):
        assert not any(gets_another_turn(match, other) for other in range(3))
        seen.add("last")


def rests(screen):
    """Skips to where the table waits for a person, unless the game is over."""
    screen.skip()
    while screen.busy:
        screen.tick(0)
    return not screen.match.outcome()


def test_every_preview_on_the_table_is_true_over_whole_games():
    player, seen = Player(), set()
    last_market = market({}, {"finished": True}, {"finished": True}, options={"rounds": 1}).record()
    for record in (*map(hard_times, range(6)), last_market):
        player.reopen(record)
        screen = player.stage.screen
        while rests(screen):
            screen.ready_for_hint()
            player.stage.refresh()
            player.frame()
            check_the_previews(player, seen)
            screen.play(*conclude(player.match.hint(screen.acting)).actions)
    assert seen == {"take", "bounce", "EPA True", "EPA False", "last"}


def test_an_offer_that_the_firm_cannot_pay_is_not_called_a_bargain():
    poor = {"pollution": 12, "money": 1_500}
    player = Player()
    player.reopen(replace(market(poor, {}).record(), actions=("0 roll", "1 ask 1 1600")))
    player.settle()
    player.click("price:up")
    assert player.reads(r"sells 1 at \$1,600\. You have only \$1,500")
    assert not player.reads("below the EPA|You can buy")
