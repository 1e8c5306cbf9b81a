"""Makers and checkers of Break Out's weights, book and puzzles."""
