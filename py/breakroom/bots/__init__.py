"""What the games' computer players share."""
