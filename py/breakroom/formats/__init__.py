"""Records, links, saves and backups. All text from outside enters here."""
