"""A game being played: who sits where, the timer, undo, advice, saving and sharing."""
