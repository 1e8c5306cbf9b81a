"""Training the computer player of Don't Break the Line."""
