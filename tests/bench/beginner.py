"""How a simulated beginner fares against level 0, and level 0 against level 1.

The beginner takes a win in one, usually takes a capture, drifts towards its goal, and otherwise plays at random. It
never looks at a threat. It uses the rules alone, and shares nothing with the levels.
"""

from random import Random

import breakroom
from breakroom.games.breakout.rules import KNOT, OPPONENT
from breakroom.games.breakout.wall import SIZE as WALL_SIZE
from breakroom.games.breakout.wall import neighbours, push_knot
from breakroom.games.breakthru.rules import read_move
from breakroom.games.breakthru.sea import EDGE, FLAGSHIP, GOLD, SIZE

GAMES_EACH = 200
TAKES_A_CAPTURE = 0.8
DRIFTS = 0.5
STARTS = {"breakout": {"Variant": "easy"}, "breakthru": {"Setup": "even"}, "line": {"Mode": "easy"}}


def _knots_missing(state, seat):
    """The fewest cells that a seat lacks on any way from the top row to the bottom one."""
    lacks = [knot != KNOT[seat] for knot in state.wall]
    cost = {cell: lacks[cell] for cell in range(WALL_SIZE)}
    queue = list(cost)
    while queue:
        cell = queue.pop(0)
        for other in neighbours(cell, diagonal=state.diagonal):
            if cost[cell] + lacks[other] < cost.get(other, len(lacks)):
                cost[other] = cost[cell] + lacks[other]
                queue.append(other)
    return min(cost[cell] for cell in range(len(lacks) - WALL_SIZE, len(lacks)))


def _breakout(state, actions):
    """A capture drops one of the other side's knots. Drifting leaves the rope fewer knots short."""
    seat, after = state.mover, {action: state.play(action) for action in actions}
    missing = _knots_missing(state, seat)
    return (
        [action for action in actions if after[action].outcome and after[action].outcome.winner == seat],
        [action for action in actions if push_knot(state.wall, action, KNOT[seat])[1] == KNOT[OPPONENT[seat]]],
        [action for action in actions if _knots_missing(after[action], seat) < missing],
    )


def _breakthru(state, actions):
    """Gold drifts by taking the flagship nearer the edge, and Silver by taking a ship nearer the flagship."""
    if not state.turn:
        return [], [], []
    flagship, moves = state.sea.index(FLAGSHIP), {action: read_move(action) for action in actions}

    def to_go(square):
        rank, file = divmod(square, SIZE)
        if state.mover == GOLD:
            return min(rank, file, SIZE - 1 - rank, SIZE - 1 - file)
        return abs(rank - flagship // SIZE) + abs(file - flagship % SIZE)

    runners = {action: move for action, move in moves.items() if state.mover != GOLD or move[0] == flagship}
    return (
        [action for action, (start, end, _) in moves.items() if end == flagship or (start == flagship and end in EDGE)],
        [action for action, (_, _, is_capture) in moves.items() if is_capture],
        [action for action, (start, end, _) in runners.items() if to_go(end) < to_go(start)],
    )


def _line(state, actions):
    """There are no captures, since a clash costs both sides. Drifting leaves its own line fewer pieces short."""
    left = {action: state.play(action).board_of(state.mover).distance() for action in actions if "@" in action}
    now = state.own_board.distance()
    return [action for action in left if not left[action]], [], [action for action in left if left[action] < now]


def simulated_beginner(match, rng):
    actions = match.legal_actions()
    if len(actions) == 1:
        return actions
    sort = {"breakout": _breakout, "breakthru": _breakthru, "line": _line}[match.game.name]
    wins, captures, drifts = sort(match.state, actions)
    liked = wins or (rng.random() < TAKES_A_CAPTURE and captures) or (rng.random() < DRIFTS and drifts)
    return [rng.choice(liked or actions)]


def level(number):
    return lambda match, rng: breakroom.choose(match, number, nodes=1000, seed=rng.getrandbits(32))


def score(game, seat, player, opponent, seeds=range(GAMES_EACH)):
    """A player's points in a hundred. A game with no winner is half a point."""
    points = 0
    for seed in seeds:
        match, rng = breakroom.new(game, **STARTS[game]), Random(f"{game} {seat} {seed}")
        while match.to_act:
            if match.to_act in match.game.seats:
                match = match.play_all((player if match.to_act == seat else opponent)(match, rng))
            else:
                match = match.play(match.roll(rng))
        points += {seat: 1, None: 0.5}.get(match.outcome.winner, 0)
    return 100 * points / len(seeds)


def beginner(bench):
    """Scores against level 0, in 200 seeded games a side"""
    for name in STARTS:
        game = breakroom.new(name).game
        for seat in game.seats:
            side = f"{game.title}, as {game.label(seat)}"
            beginners = score(name, seat, simulated_beginner, level(0))
            bench.report(f"{side}: the beginner", beginners, "%", at_least=55, at_most=90)
            bench.report(f"{side}: level 1", score(name, seat, level(1), level(0)), "%", at_least=65)
