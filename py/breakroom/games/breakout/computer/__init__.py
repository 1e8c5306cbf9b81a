"""The computer player of Break Out. `player` is the way in."""
