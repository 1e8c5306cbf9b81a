"""The ways to play. Each decides who may move, and what a move, an undo or the passing of time does."""
