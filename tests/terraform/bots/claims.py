"""Reads what a hint or a preview says, and holds each sentence to what the rules then do."""

import re
from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.core.actions import Action
from game.terraform.content import board
from game.terraform.content.vocabulary import COLOURS, HOME
from game.terraform.rules import events
from game.terraform.rules.play import Play
from game.terraform.rules.state import effect
from tests.terraform.rules.referee import Referee

NAMES = ("Ana", "Bo", "Cy", "Di")
MOST_MOMENTS = 250


class TooManyWalksError(Exception):
    """The land is so rich that trying every walk would be slow."""


class Best(NamedTuple):
    steps: int
    reached: int
    stunned: bool

    def is_worse_than(self, other):
        return self.steps < other.steps or self.reached < other.reached or self.stunned > other.stunned


def _copy(state):
    return replace(state, table=state.table.copy(), deck=list(state.deck), luck=deepcopy(state.luck))


def best_by_the_rules(state, seat):
    """Starts that being's walk by the rules, unless it is under way, and has the referee try every step."""
    being = state.table.beings[seat]
    if not (state.table.walk_so_far and state.table.turn == seat):
        play = Play(_copy(state))
        play.table.first = seat
        play.begin("movement", 1)
        start = play.events[2]
        if isinstance(start, events.SatOut) or isinstance(
            play.events[3:4] and play.events[3], events.WalkEnded
        ):
            return Best(0, being.reached, isinstance(start, events.SatOut))
        state = play.state
    referee = Referee(state.table)
    waiting, met, ends = [(referee.now, being.colour)], set(), []
    while waiting:
        moment, colour = waiting.pop()
        steps = () if moment[3] == HOME else referee.payable(moment, colour)
        onward = [each for each in steps if referee.ends_away(each, colour, moment[3])]
        ends += [moment] * (not onward)
        for each in onward:
            fresh = {(each, to) for to in (COLOURS if (moment[3], each[3]) == (4, 5) else [colour])} - met
            met |= fresh
            waiting += fresh
        if len(met) > MOST_MOMENTS:
            raise TooManyWalksError
    least = min(board.steps_left(being.route, end[3], end[0]) for end in ends)
    now = board.steps_left(being.route, being.reached, being.at)
    return Best(max(0, now - least), max(end[3] for end in ends), stunned=False)


def played(state, actions):
    """The state once those actions have had their own effect, and the events up to the turn's passing."""
    play, after = Play(_copy(state)), _copy(state)
    for action in actions:
        play.perform(action)
    own = []
    for event in play.events:
        if isinstance(event, events.TurnBegan | events.PhaseBegan | events.TookToken):
            break
        event.apply(after.table)
        own.append(event)
    return after, own


class Move:
    def __init__(self, match, actions):
        assert not actions or match.refusal(actions[0]) is None
        self.match, self.actions, self.seat = match, actions, match.view().turn
        self.state = match._state
        after, self.events = played(self.state, actions)
        self.before, self.after = self.state.table, after.table
        self._was = cache(lambda seat: best_by_the_rules(self.state, seat))
        self._now = cache(lambda seat: best_by_the_rules(after, seat))
        self.me, self.me_after = self.before.beings[self.seat], self.after.beings[self.seat]

    def of(self, name):
        return self.seat if name is None else NAMES.index(name)

    def was(self, name=None):
        return self._was(self.of(name))

    def now(self, name=None):
        return self._now(self.of(name))

    def steps(self, name=None):
        return self.now(name).steps, self.was(name).steps

    def happened(self, kind):
        return any(isinstance(event, kind) for event in self.events)

    def is_move(self, verb, *args):
        return tuple(self.actions) == (Action(self.seat, verb, args),)

    def land(self, name, goal):
        """What the card's space did and now does to that being, whose flag `goal` must still be."""
        being, space = self.before.beings[self.of(name)], self.actions[0].args[1]
        stops = (being.at, *being.route[being.reached :])
        start = stops[stops.index(goal, 1) - 1]
        assert board.distance(start, space) + board.distance(space, goal) <= board.distance(start, goal) + 2
        return effect(self.before, being.colour, space), effect(self.after, being.colour, space)

    def helpful(self, name=None):
        return tuple(
            sum((effect(table, table.beings[self.of(name)].colour, at) or 0) > 0 for at in board.SPACES)
            for table in (self.before, self.after)
        )

    def liked(self):
        return [land for land, change in self.before.legend[self.me_after.colour].items() if change == 1]

    def is_forced(self):
        plays = (played(self.state, [action])[0] for action in self.match.legal())
        return all(best_by_the_rules(each, self.seat).is_worse_than(self.was()) for each in plays)

    def strides(self):
        return [event.stride for event in self.events if isinstance(event, events.Stepped)]


def _card(name):
    return name.lower().removeprefix("turn ")


def _turns(m, name, colour):
    return m.is_move("play", colour, m.of(name)) and m.before.beings[m.of(name)].colour != colour


def _goes_on(m, moves):
    return m.after.walk_so_far and not m.after.choosing_colour and m.after.moves_left == moves


def _adds_up(m, listed):
    """Each step's space, and its figures, which take the moves from what they were to what they are."""
    steps, left = re.findall(r"(\w\d)\xa0\((.*?)\)", listed), m.before.moves_left
    for (space, parts), stride in zip(steps, m.strides(), strict=True):
        left += sum(int(figure.replace("−", "-")) for figure in re.findall(r"[+−]\d", parts))
        assert (space, left) == (stride.space, stride.moves_left)
        assert (f"destination {stride.destination}" in parts) == (0 < stride.destination < HOME)
    return True


# In a pattern, @ is a name, # a figure, % a space and ~ a word.
CLAIMS = {
    # The move itself
    r"Put ~ on %": lambda m, card, at: m.is_move("play", _card(card), at),
    r"Turn yourself ~": lambda m, colour: _turns(m, None, colour),
    r"Turn @ ~": _turns,
    r"Play “Turn ~” on @, who is ~ already": lambda m, card, who, colour: (
        m.is_move("play", card, m.of(who)) and m.before.beings[m.of(who)].colour == colour
    ),
    r"None of your cards can be played": lambda m: all(each.verb == "discard" for each in m.match.legal()),
    r"Discard (.+)": lambda m, card: m.is_move("discard", _card(card)),
    r"Choose ~, which is faster on (.+)": lambda m, colour, land: (
        m.is_move("colour", colour) and land.split(" and ") == m.liked()
    ),
    # A card's reasons
    r"That opens your way home: you can win this round, unless a rival stops you": lambda m: (
        m.was().reached < m.now().reached == HOME
    ),
    r"@ has a way to win this round, and that closes it": lambda m, who: (
        m.now(who).reached < m.was(who).reached == HOME
    ),
    r"Your next walk can then take you # steps? forward, not #": lambda m, *steps: m.steps() == steps,
    r"It cuts your own next walk to # steps? forward, from #": lambda m, *steps: m.steps() == steps,
    r"It puts a flag out of your reach this round": lambda m: m.now().reached < m.was().reached,
    r"It stuns you, so you will miss a walk": lambda m: m.now().stunned > m.was().stunned,
    r"That stuns @, who will miss a walk": lambda m, who: m.now(who).stunned > m.was(who).stunned,
    r"That slows @: its next walk can gain # steps?, not #": lambda m, who, *steps: m.steps(who) == steps,
    r"But it helps @: its next walk can gain # steps?, not #": lambda m, who, *steps: m.steps(who) == steps,
    r"The spaces that speed you up go from # to #": lambda m, *counts: m.helpful() == counts,
    r"The spaces that speed up @ go from # to #": lambda m, who, *counts: m.helpful(who) == counts,
    r"@ must reach that space, and now cannot step on it": lambda m, who: (
        m.land(who, m.actions[0].args[1])[1] is None
    ),
    r"It gives you # on the way to your flag at %": lambda m, gain, goal: m.land(None, goal)[1] == gain > 0,
    r"It clears a space on the way to your flag at %": lambda m, goal: (
        m.land(None, goal) in ((None, 0), (-1, 0), (-2, 0))
    ),
    r"It eases your way to your flag at %, though that space still gives #": lambda m, goal, loss: (
        m.land(None, goal) in ((None, loss), (loss - 1, loss))
    ),
    r"It blocks @ on the way to its flag at %": lambda m, who, goal: m.land(who, goal)[1] is None,
    r"It gives @ # on the way to its flag at %": lambda m, who, loss, goal: m.land(who, goal)[1] == loss < 0,
    r"It halves a gain that @ had on the way to %": lambda m, who, goal: m.land(who, goal) == (2, 1),
    r"It takes away a gain that @ had on the way to %": lambda m, who, goal: (
        m.land(who, goal) in ((1, 0), (2, 0))
    ),
    r"It blocks your colour, so this gets it out of your hand": lambda m: (
        effect(m.after, m.me.colour, m.actions[0].args[1]) is None
    ),
    r"You must play a card, and this one does your next walk no harm": lambda m: (
        not m.now().is_worse_than(m.was())
    ),
    r"You must play a card, and every one harms your next walk": Move.is_forced,
    # A colour's reasons
    r"You hold # such cards?": lambda m, count: sum(map(m.me.hand.count, m.liked())) == count,
    r"You hold no such card yet, but may draw one": lambda m: set(m.me.hand).isdisjoint(m.liked()),
    r"The board has # such spaces?": lambda m, count: m.helpful()[1] == count,
    r"Then you can walk home to %, and win": lambda m, at: (m.now().reached, at) == (HOME, m.me.route[-1]),
    r"Your space blocks that colour, so you will miss the walk after this one": lambda m: m.me_after.stunned,
    # A walk's reasons
    r"Walk home to %, and you win": lambda m, at: (m.after.winner, m.me_after.at) == (m.seat, at),
    r"Walk to % to reach destination #": lambda m, at, number: (
        (m.me_after.at, m.me_after.reached) == (at, number) and number > m.me.reached
    ),
    r"Your reward: (.+)": lambda m, reward: (
        reward == "Choose any colour"
        if m.after.choosing_colour
        else re.findall(r"\d", reward)[0]
        == str(m.me_after.allowance.moves if "moves" in reward else m.me_after.allowance.plays)
    ),
    r"Walk to %, which is # steps? from your flag at %, not #": lambda m, at, now, goal, was: (
        (at, goal) == (m.me_after.at, m.me_after.destination)
        and board.distance(at, goal) == now < was == board.distance(m.me.at, goal)
    ),
    r"Walk to % first": lambda m, at: m.me.at != m.me_after.at == at and m.after.walk_so_far,
    r"Walk to %": lambda m, at: m.me.at != m.me_after.at == at,
    r"Nearer spaces are in reach, but a strong bot would stop here": lambda m: (
        m.was()[:2] != (0, m.me.reached) and not m.after.walk_so_far
    ),
    r"Walk to %: no walk ends nearer your flag at %, but you must use your moves": lambda m, at, goal: (
        (at, goal, m.was()[:2]) == (m.me_after.at, m.me.destination, (0, m.me.reached))
    ),
    r"You will have # moves? left to go on with": _goes_on,
    r"Its ~ gives you # as your next walk starts": lambda m, land, gain: (
        (m.after.terrain[m.me_after.at], effect(m.after, m.me.colour, m.me_after.at)) == (land, gain)
        and not m.me_after.stunned
    ),
    r"You will stand on a rival's flag": lambda m: any(
        each.destination == m.me_after.at for each in m.after.beings if each is not m.me_after
    ),
    # A card's preview
    r"@ could get # steps? nearer, not #": lambda m, who, *steps: m.steps(who) == steps,
    r"@ could then reach a flag": lambda m, who: m.now(who).reached > m.was(who).reached,
    r"That puts a flag out of reach for @": lambda m, who: m.now(who).reached < m.was(who).reached,
    r"@ would be stunned, and miss a walk": lambda m, who: m.now(who).stunned,
    r"@ is on a ~, which blocks ~, so is stunned for the next Movement phase": lambda m, who, *_why: (
        m.after.beings[m.of(who)].stunned
    ),
    r"Everyone could get just as near as before": lambda m: all(
        m.now(who)[:2] == m.was(who)[:2] for who in m.match.names
    ),
    # The forecast
    r"As the land lies now, you are stunned and will not move this round": lambda m: m.now().stunned,
    r"As the land lies now, you can walk home and win": lambda m: m.now().reached == HOME,
    r"As the land lies now, you can reach destination #": lambda m, number: m.now().reached == number,
    r"As the land lies now, you cannot get nearer to %": lambda m, _goal: m.now()[:2] == (0, m.me.reached),
    r"As the land lies now, you can get # steps? nearer to %": lambda m, steps, goal: (
        (*m.now()[:2], m.me.destination) == (steps, m.me.reached, goal)
    ),
    r"A ~ blocks your destination at %": lambda m, land, goal: (
        (m.after.terrain[goal], effect(m.after, m.me_after.colour, goal)) == (land, None)
    ),
    r"Rivals can still change that|Replace it when you can, or change colour": lambda _m: True,
    # A walk's preview
    r"The walk ends on %": lambda m, at: m.me_after.at == at and m.happened(events.WalkEnded),
    r"You must then walk on from %, with # moves?": lambda m, at, left: (
        m.me_after.at == at and _goes_on(m, left)
    ),
    r"You then choose a colour, with # moves? left": lambda m, left: (
        m.after.choosing_colour and m.after.moves_left == left
    ),
    r"You are home, and win": lambda m: m.after.winner == m.seat,
    r"Step by step: (.+)": _adds_up,
}
_BLANKS = {"@": f"({'|'.join(NAMES)})", "#": r"([+−]?\d+)", "%": r"([a-g][1-7])", "~": r"(\w+)"}
_PATTERNS = {re.compile(claim.translate(str.maketrans(_BLANKS))): claim for claim in CLAIMS}


def assert_true_of(match, actions, words):
    """Returns the claims that it checked. A sentence that is not among the `CLAIMS` fails."""
    move, checked = Move(match, actions), []
    for sentence in re.split(r"[.!](?: |$)", words.replace("**", ""))[:-1]:
        found = next(filter(None, (pattern.fullmatch(sentence) for pattern in _PATTERNS)), None)
        assert found, sentence
        parts = [
            int(part.replace("−", "-")) if re.fullmatch(_BLANKS["#"], part) else part
            for part in found.groups()
        ]
        try:
            assert CLAIMS[_PATTERNS[found.re]](move, *parts), (sentence, actions, match.record().to_json())
            checked.append(_PATTERNS[found.re])
        except TooManyWalksError:
            pass
    return checked
