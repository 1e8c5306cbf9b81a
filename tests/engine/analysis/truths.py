"""What each of the coaches' sentences claims, worked out by the rules alone."""

from dataclasses import replace
from functools import cache

from breakroom.games.breakout.wall import find_rope, push_knot
from breakroom.games.breakthru.sea import DIAGONALS, EDGE, OWNER, RAYS
from breakroom.games.line.cards import UNKNOWN, VALUE


def after(state, actions):
    for action in actions:
        state = state.play(action)
    return state


def turns_of(state):
    """Every whole turn, with where it leads."""
    for action in state.legal_actions():
        end = state.play(action)
        if (end.turn, end.to_act) == (state.turn, state.to_act):
            yield from (((action, *rest), last) for rest, last in turns_of(end))
        else:
            yield (action,), end


def has_won(state, seat):
    return bool(state.outcome and state.outcome.winner == seat)


def enemy_of(seat):
    pairs = (("red", "blue"), ("gold", "silver"), ("numbers", "letters"))
    return next(pair[pair[0] == seat] for pair in pairs if seat in pair)


class Open:
    """The games with no secrets. `end` follows the turn, and `sequel` is what is shown next."""

    def __init__(self, start, turn, sequel=()):
        self.start, self.end, self.sequel, self.seat = start, after(start, turn), sequel, start.to_act
        self.enemy = enemy_of(self.seat)

    def is_won(self, state, seat, turns):
        """Whoever is to act, a seat wins within so many more turns of its own."""
        if state.outcome or not turns:
            return has_won(state, seat)
        if state.to_act != seat:
            return all(self.is_won(end, seat, turns) for _, end in turns_of(state))
        if turns == 1:
            return self.can_finish(state, seat)
        return self.can_finish(state, seat) or any(self.is_won(end, seat, turns - 1) for _, end in turns_of(state))

    def missed(self, turns, better):
        best = after(self.start, better)
        return self.is_won(best, self.seat, turns - 1) and not self.is_won(self.end, self.seat, turns - 1)

    def allowed(self, turns):
        """The sequel wins, and so would its first turn against every defence."""
        steps = [after(self.end, self.sequel[:count]) for count in range(len(self.sequel) + 1)]
        self.blow = next(step for step in steps if step.to_act != self.enemy)
        is_short = steps[-1].turn - self.end.turn <= 2 * turns
        return has_won(steps[-1], self.enemy) and is_short and self.is_won(self.blow, self.enemy, turns - 1)


@cache
def _has_rope(wall, seat, prisoner, diagonal):
    return bool(find_rope(wall, seat[0], prisoner, diagonal=diagonal))


def _rope_pushes(state, seat):
    pushes = (state if state.mover == seat else replace(state, mover=seat, closed=None)).legal_actions()
    walls = {push: push_knot(state.wall, push, seat[0])[0] for push in pushes if push != "pass"}
    return [push for push, wall in walls.items() if _has_rope(wall, seat, state.prisoner(seat), state.diagonal)]


class BreakOut(Open):
    horizon = 3

    def can_finish(self, state, seat):
        return bool(_rope_pushes(state, seat))

    def knots_short(self, state):
        own, column = self.seat[0], state.prisoner(self.seat)
        cost = {cell: int(state.wall[cell] != own) for cell in range(5) if column in (None, cell)}
        for _ in range(25):
            for cell, known in list(cost.items()):
                for other in range(25):
                    down, across = abs(cell // 5 - other // 5), abs(cell % 5 - other % 5)
                    if (max(down, across) if state.diagonal else down + across) == 1:
                        cost[other] = min(cost.get(other, 99), known + (state.wall[other] != own))
        return min(cost[cell] for cell in range(20, 25))

    def claims(self, better):
        start, end, seat, enemy = self.start, self.end, self.seat, self.enemy

        def stopped():
            return self.can_finish(start, enemy) and not self.can_finish(end, enemy)

        return {
            "missed-rope": lambda: self.missed(1, better),
            "missed-win-2": lambda: self.missed(2, better),
            "missed-win-3": lambda: self.missed(3, better),
            "gave-rope": lambda: has_won(end, enemy),
            "left-threat": lambda: self.can_finish(start, enemy) and self.allowed(1),
            "opened-rope": lambda: not self.can_finish(start, enemy) and self.allowed(1),
            "two-threats": lambda: self.allowed(2) and len(_rope_pushes(self.blow, enemy)) > 1,
            "allowed-win-2": lambda: self.allowed(2),
            "allowed-win-3": lambda: self.allowed(3),
            "forced-win": lambda: self.is_won(end, seat, 2),
            "broke-and-built": lambda: stopped() and self.can_finish(end, seat),
            "stopped-rope": stopped,
            "finished": lambda: has_won(end, seat),
            "threatened": lambda: self.can_finish(end, seat),
            "built": lambda: self.knots_short(end) < self.knots_short(start),
        }


def ways_out(sea):
    return sum(all(sea[square] == "." for square in ray) for ray in RAYS[sea.index("F")])


def captures_of(state):
    return [state.play(action) for action in state.legal_actions() if "x" in action]


def ships_of(state, seat):
    return sum(OWNER.get(ship) == seat for ship in state.sea)


class Breakthru(Open):
    horizon = 2

    def can_finish(self, state, seat):
        attackers = [square for square in DIAGONALS[state.sea.index("F")] if state.sea[square] == "S"]
        return bool(attackers if seat == "silver" else ways_out(state.sea) or EDGE.intersection(attackers))

    def is_for_nothing(self, before, later):
        """A ship was captured, and its owner can neither capture nor win."""
        owner = enemy_of(before.to_act)
        is_quiet = later.outcome or not (captures_of(later) or self.can_finish(later, owner))
        return ships_of(later, owner) < ships_of(before, owner) and bool(is_quiet)

    def claims(self, better):
        start, end, seat, enemy = self.start, self.end, self.seat, self.enemy
        is_gold = seat == "gold"

        def stopped():
            return self.can_finish(start, enemy) and not self.can_finish(end, enemy)

        def missed_ship():
            return self.is_for_nothing(start, after(start, better)) and not self.is_for_nothing(start, end)

        return {
            "missed-escape": lambda: is_gold and self.missed(1, better),
            "missed-flagship": lambda: not is_gold and self.missed(1, better),
            "missed-breakout": lambda: is_gold and self.missed(2, better),
            "missed-trap": lambda: not is_gold and self.missed(2, better),
            "exposed-flagship": lambda: is_gold and self.allowed(1),
            "open-way": lambda: not is_gold and self.allowed(1),
            "allowed-trap": lambda: is_gold and self.allowed(2),
            "allowed-breakout": lambda: not is_gold and self.allowed(2),
            "two-ways": lambda: not is_gold and self.allowed(2) and ways_out(self.blow.sea) > 1,
            "lost-ship": lambda: self.is_for_nothing(end, after(end, self.sequel)),
            "missed-ship": missed_ship,
            "traded-ship": missed_ship,
            "forced-win": lambda: self.is_won(end, seat, 1),
            "saved-flagship": lambda: is_gold and stopped(),
            "blocked-flagship": lambda: not is_gold and stopped(),
            "escaped": lambda: is_gold and has_won(end, seat),
            "caught-flagship": lambda: not is_gold and has_won(end, seat),
            "won-ship": lambda: self.is_for_nothing(start, end),
            "opened-way": lambda: is_gold and self.can_finish(end, seat),
            "attacked-flagship": lambda: not is_gold and self.can_finish(end, seat),
            "stayed-safe": lambda: not any(self.is_for_nothing(end, each) for each in captures_of(end)),
        }


class Line:
    def __init__(self, start, turn, sequel=()):
        self.start, self.end, self.seat, self.turn = start, after(start, turn), start.to_act, turn
        self.enemy = enemy_of(self.seat)
        self.flips = self.end.phase == "flip"

    def nearer(self, state, seat):
        return self.start.board_of(seat).distance() - state.board_of(seat).distance()

    def lost(self, seat):
        return len(set(self.start.board_of(seat).pieces()) - set(self.end.board_of(seat).pieces()))

    def claims(self, better):
        start, end, seat, enemy = self.start, self.end, self.seat, self.enemy
        assert UNKNOWN not in start.own_cards.hand

        def is_sure():
            return after(start, better).phase != "flip"

        def stood_still():
            could_advance = is_sure() and self.nearer(after(start, better), seat) > 0
            return could_advance and not self.flips and self.nearer(end, seat) <= 0 <= self.nearer(end, enemy)

        def could_block():
            return start.board_of(enemy).distance() == 1 and is_sure() and self.nearer(after(start, better), enemy) < 0

        def duplicates():
            card, _, name = self.turn[0].partition("@")
            cell, in_line = start.mode.names.index(name), start.mode.in_line
            return any(VALUE[each] == VALUE[card] and in_line(cell, at) for at, each in start.own_board.pieces())

        def is_clean():
            return not any(event.kind == "clashed" for event in end.events)

        return {
            "missed-line": lambda: has_won(after(start, better), seat) and not has_won(end, seat),
            "missed-block": lambda: could_block() and not self.flips and end.board_of(enemy).distance() == 1,
            "gambled": lambda: could_block() and self.flips,
            "long-shot": lambda: is_sure() and self.flips,
            "own-clash": lambda: stood_still() and duplicates() and self.lost(seat) > 0,
            "costly-clash": lambda: stood_still() and self.lost(enemy) > 0 and not self.lost(seat),
            "idle-card": lambda: stood_still() and is_clean() and "@" in self.turn[0],
            "needless-draw": lambda: stood_still() and self.turn == ("draw",),
            "stopped-line": lambda: start.board_of(enemy).distance() == 1 and self.nearer(end, enemy) < 0,
            "two-for-one": lambda: self.lost(enemy) > 1,
            "finished": lambda: has_won(end, seat),
            "set-back": lambda: self.nearer(end, enemy) < 0,
            "advanced": lambda: self.nearer(end, seat) > 0 and is_clean(),
        }


TRUTHS = {"breakout": BreakOut, "breakthru": Breakthru, "line": Line}
