"""A game whose other seat is on another device."""
