"""The computer player of Breakthru. `player` is the way in."""
