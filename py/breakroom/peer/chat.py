"""Chat that survives a cut: a line is repeated until the other device says that it has heard it."""

from dataclasses import dataclass, replace
from typing import Self

from breakroom.core import words
from breakroom.formats.typed_json import Count, tidied
from breakroom.peer.message import MAX_CHAT, MAX_UNHEARD_CHAT, Remark

KEPT_LINES = 100


@dataclass(frozen=True, slots=True)
class ChatEntry:
    """A remark, and who made it."""

    mine: bool
    remark: Remark


@dataclass(frozen=True, slots=True)
class Chat:
    """The conversation, which carries over from one game to the next."""

    lines: tuple[ChatEntry, ...] = ()
    unheard: tuple[Remark, ...] = ()
    last_said: Count = 0
    last_heard: Count = 0

    def say(self, text: str, now: int) -> Self:
        """Add a line of one's own."""
        text = tidied(text)
        if not text:
            raise ValueError(words.say("Type a message first."))
        if len(text) > MAX_CHAT:
            raise ValueError(words.say("A message holds at most {count} characters.", count=MAX_CHAT))
        if len(self.unheard) == MAX_UNHEARD_CHAT:
            raise ValueError(
                words.say(
                    "Your last {count} messages have not arrived yet. Wait until they have.", count=MAX_UNHEARD_CHAT
                )
            )
        # Stamps follow the clock, so that they still grow if one device starts a game afresh and the other does not.
        remark = Remark(max(self.last_said + 1, now), text)
        return replace(self._adding(ChatEntry(True, remark)), unheard=(*self.unheard, remark), last_said=remark.stamp)

    def hear(self, said: tuple[Remark, ...], heard: int) -> Self:
        """Add the other device's new lines, and stop repeating those that it has heard."""
        chat = replace(self, unheard=tuple(remark for remark in self.unheard if remark.stamp > heard))
        for remark in said:
            if remark.stamp > chat.last_heard:
                chat = replace(chat._adding(ChatEntry(False, remark)), last_heard=remark.stamp)
        return chat

    def _adding(self, line: ChatEntry) -> Self:
        return replace(self, lines=(*self.lines, line)[-KEPT_LINES:])
