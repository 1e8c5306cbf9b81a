"""The line above a board in a terminal or a notebook."""

from breakroom.core.game import CHANCE, Game, Outcome, Seat


def headline(game: Game, outcome: Outcome | None, to_act: Seat | None, turn: int) -> str:
    """Say whose turn it is, or how the game ended."""
    if outcome and outcome.winner:
        return f"{game.title}: {game.label(outcome.winner)} wins ({outcome.reason})"
    if outcome:
        return f"{game.title}: {'drawn' if outcome.drawn else 'both lose'} ({outcome.reason})"
    if to_act is None or to_act == CHANCE:
        return f"{game.title}: a card or a coin is due"
    return f"{game.title}, {f'turn {turn}' if turn else 'set-up'}: {game.label(to_act)} to play"
