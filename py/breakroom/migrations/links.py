"""Links of versions 1 and 2: deflated bytes in URL-safe Base64. Version 1 holds a record, and version 2 a turn."""

import base64

from breakroom.core.game import CHANCE
from breakroom.core.match import Match
from breakroom.formats import links

_RECORD, _TURN = "1", "2"


def upgraded(data: str) -> str:
    """Return the data of an `#/open/` link as it would be written today, or raise `RecordError`."""
    body = links.body_of(data)
    if body[0] not in (_RECORD, _TURN):
        return data
    try:
        deflated = base64.urlsafe_b64decode(body[1:] + "==")
    except ValueError:
        raise links.damaged() from None
    if body[0] == _RECORD:
        return links.seal(links.RECORD, deflated)
    from breakroom.migrations.turns import from_version_2  # Only now, because the protocol is slow to import.

    return from_version_2(links.inflate(deflated))


def is_old_invitation(data: str) -> bool:
    """Tell whether the data of a `#/join/` or a `#/reply/` link is from a page that cannot play this one live."""
    return data.startswith("1")


def turn_in(record: Match) -> str | None:
    """Return the data of today's link, if a record was sent as a turn."""
    if record.tags.get("Sender") not in record.game.seats or record.states[0].to_act == CHANCE:
        return None
    from breakroom.migrations.turns import from_record

    return from_record(record)
