"""Looking into positions: studies, the position editor, the computer's opinion and the review of a game."""
