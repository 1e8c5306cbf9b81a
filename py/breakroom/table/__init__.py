"""A game being played: who moves, who looks, the clock and the snapshot."""
