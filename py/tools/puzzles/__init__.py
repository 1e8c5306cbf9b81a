"""Tools for the ideas of all three games, and for the puzzles of a player's first day."""
