"""Tools for working on Breakroom. None of this ships."""
