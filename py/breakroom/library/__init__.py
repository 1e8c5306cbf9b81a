"""The saved games: what an arriving link, file or backup does to them, and how a game leaves."""
