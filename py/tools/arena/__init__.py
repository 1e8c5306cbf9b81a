"""Seeded matches between two players of any of the games, scored with confidence intervals."""
