"""The values that everything else is made of: a game, a match, a clock, a seating."""
