"""The rules of a walk written a second time, plainly and slowly, to check the step rule against."""

from game.terraform.rules.state import effect

COLOURS = ("green", "red", "yellow", "blue")


class Referee:
    """A moment is (space, moves, the spaces that have acted, destinations reached)."""

    def __init__(self, table):
        self.table, self.being, walk = table, table.beings[table.turn], table.walk_so_far
        self.origin = walk.origin
        self.now = (self.being.at, walk.moves_left, walk.acted, self.being.reached)

    def payable(self, moment, colour):
        at, moves, acted, reached = moment
        penalty = 0 if at in acted else max(0, -(effect(self.table, colour, at) or 0))
        for across, up in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]:
            to = chr(ord(at[0]) + across) + str(int(at[1]) + up)
            cost, change = abs(across) + abs(up) + penalty, effect(self.table, colour, to)
            taken = any(other.at == to for other in self.table.beings if other is not self.being)
            if (
                "a" <= to[0] <= "g"
                and "1" <= to[1] <= "7"
                and cost <= moves
                and change is not None
                and not taken
            ):
                bonus = 0 if to in acted else max(0, change)
                arrives = to == self.being.route[reached]
                reward = arrives and reached + 1 in (2, 4)
                now_acted = acted | ({at} if penalty else set()) | ({to} if bonus else set())
                yield to, moves - cost + bonus + reward, now_acted, reached + arrives

    def ends_away(self, moment, colour, reached_before):
        if moment[3] == 6:
            return True
        if (reached_before, moment[3]) == (4, 5):
            return any(self.ends_away(moment, choice, 5) for choice in COLOURS)
        onward = list(self.payable(moment, colour))
        return (
            any(self.ends_away(each, colour, moment[3]) for each in onward)
            if onward
            else moment[0] != self.origin
        )

    def legal(self, moment):
        colour = self.being.colour
        return [each for each in self.payable(moment, colour) if self.ends_away(each, colour, moment[3])]

    def every_walk(self):
        """Each moment that legal steps lead to, with whether the steps stop there."""
        found, waiting = {}, self.legal(self.now)
        while waiting:
            if (moment := waiting.pop()) not in found:
                halts = moment[3] == 6 or self.being.reached < moment[3] == 5
                onward = [] if halts else self.legal(moment)
                found[moment] = not onward
                waiting += onward
        return found
