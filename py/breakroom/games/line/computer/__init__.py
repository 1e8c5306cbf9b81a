"""The computer player of Don't Break the Line. `player` is the way in."""
