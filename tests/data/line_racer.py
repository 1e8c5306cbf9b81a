"""The racer: a fixed opponent to measure Don't Break the Line's computer player against, in the arena.

It plays a card and cell that shorten its own route to the bomb without duplicating on its own board, draws when it has
no such play, and ignores the other board. Where that leaves it free (a full hand with no such play, or a hazard's
choice), it takes whatever leaves its route shortest, and then whatever loses the fewest of its own pieces.
Ties fall at random. It uses the rules alone, and nothing of the computer player.
"""

from random import Random

from breakroom.games.line.board import EMPTY, Board, clashes


def choose(match, seed):
    state = match.state
    actions = match.legal_actions()
    Random(f"{seed} {len(match.actions)}").shuffle(actions)
    plays = [action for action in actions if action not in ("draw", "pass", "skip")]
    if not plays:
        return actions[:1]
    outcomes = {action: _distance_and_losses(state, action) for action in plays}
    best = min(plays, key=outcomes.get)
    if "draw" in actions and outcomes[best][0] >= state.own_board.distance():
        return ["draw"]
    return [best]


def _distance_and_losses(state, action):
    board, cell_named = state.own_board, state.mode.names.index
    verb, _, argument = action.partition("=")
    if verb == "replace":
        board = board.put(state.cell, argument)
    elif verb == "swap":
        target = cell_named(argument)
        board = board.put(state.cell, board.cells[target]).put(target, board.cells[state.cell])
    else:
        card, name = action.split("@")
        board = board.put(cell_named(name), card)
    duplicates = clashes((board, Board.fresh(state.mode)))
    for _, cell in duplicates:
        board = board.put(cell, EMPTY)
    return board.distance(), len(duplicates)
