"""Tools for Breakthru's computer player: tuning, puzzles and a test of tactics."""
