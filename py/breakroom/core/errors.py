"""What a table refuses, apart from illegal actions."""


class Refusal(ValueError):
    """A request that cannot be met now. The message says why, in a player's words."""


class Stale(ValueError):
    """A request that was made for a position that is no longer on the table."""
