"""A game with a friend by link."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.words import say
from breakroom.peer import by_link, intents
from breakroom.peer.side import Side
from breakroom.table import status
from breakroom.table.remote import panel
from breakroom.table.remote.play import RemotePlay
from breakroom.table.remote.shapes import Panel
from breakroom.table.shapes import Ability, Status


class LinkPlay(RemotePlay):
    """No clock runs, and a turn is a draft until its link is made."""

    def act(self, actions: Sequence[str]) -> None:
        super().act(actions)
        if self.match.outcome and self.peer.side.deals:  # The end shows both boards, so there is no way back from it.
            self.do(intents.commit)

    def chat(self, text: str) -> None:
        self.do(partial(by_link.chat, text=text, now=self.peer.now))

    def undo(self, asker: Seat) -> None:
        self.do(intents.undo)

    def set_paused(self, *, paused: bool) -> None:
        raise Refusal(say("There is no timer running."))

    def why_nobody_moves(self) -> str | None:
        side = self.peer.side
        if by_link.has_finished_draft(side):
            return say("You have played your turn. Send it, or undo it.")
        if self._waits_for_both or (side.promise and not side.is_over):
            return say("Wait for your friend's link.")
        return super().why_nobody_moves()

    def status(self, *, may_act: bool) -> Status:
        side = self.peer.side
        usual = status.of_game(self.match, self.seating, may_act=may_act, paused=False)
        if may_act or self.match.outcome:
            return usual
        if by_link.has_finished_draft(side):
            return {"headline": say("Send your turn"), "detail": self._about_draft(), "winner": None}
        headline = usual["headline"]
        if side.promise:
            headline = say("You accepted")
        elif _is_before_start(side):
            headline = say("Before the deal") if side.deals else say("Before the toss")
        elif self._waits_for_both:
            headline = say("Your friend turns this card over")
        detail = say("Open the link that comes back.") if by_link.is_sent(side) else say("Your friend needs your link.")
        if side.is_only_invited and _is_before_start(side):
            headline, detail = say("Will you play?"), say("Send a link back, and the game begins.")
        return {"headline": headline, "detail": detail, "winner": None}

    def _about_draft(self) -> str:
        if not self._can_undo():
            return say("Your friend needs your link.")
        if self._waits_for_both:
            return say("You will see the card when their link comes back. Until you send it, you can undo.")
        return say("Until you send it, you can undo.")

    def _can_undo(self) -> bool:
        try:
            intents.undo(self.peer.side)
        except ValueError:
            return False
        return True

    def abilities(self) -> set[Ability]:
        side = self.peer.side
        found = status.usual_abilities(self.match, self.seating, timed=False) - {"undo"}
        if side.notes.draft:
            found.add("undo")
            found.discard("review")  # A review would help with a move that can still be changed.
        return found if side.has_begun else found - {"resign"}

    def panel(self) -> Panel:
        side, offer = self.peer.side, self.peer.side.open_offer
        title, advice = _purpose(side)
        stopped = say("The clock stands still while you play by link. It runs on from the same time if you go live.")
        # Any other offer is left over from live play, and its maker drops it on opening a link.
        shared = panel.of_side(side, self.peer.verdict, offer if offer and offer.kind == "draw" else None)
        return {
            **shared,
            "byLink": {
                "address": by_link.address_of(side),
                "sentence": _sentence(side),
                "due": by_link.is_due(side),
                "sent": by_link.is_sent(side),
                "title": title,
                "advice": advice,
                "clock": stopped if side.clock and not side.is_over else None,
                "prefixes": [side.notes.terms.id, intents.rematch_id(side.notes.terms)],
                "followed": side.notes.followed,
                "isInvited": side.is_only_invited,
            },
        }


def _is_before_start(side: Side) -> bool:
    return not side.has_begun or (side.deals and not side.record.state.turn)


def _purpose(side: Side) -> tuple[str, str]:
    opponent = side.notes.opponent
    if side.is_over and opponent and opponent.finished:
        if side.deals and not opponent.has_our_salt:
            return say("Send a last link"), say("It lets your friend check the cards of this game.")
        return say("Send a last link"), say("It carries your message.")
    if side.is_over:
        return say("Send the result"), say("It shows your friend how the game ended.")
    if side.promise:
        return say("Send your answer"), say("The game ends when your friend opens it.")
    if not opponent:
        return say("Invite your friend"), say("Send it in any chat or mail. Your friend opens it, and sends one back.")
    if _is_before_start(side) and side.deals:
        return say("Send your reply"), say("The cards are dealt when your friend opens it.")
    if _is_before_start(side):
        return say("Send your reply"), say("The coin is tossed when your friend opens it.")
    return say("Send your turn"), say("Your friend opens it, plays, and sends one back.")


def _sentence(side: Side) -> str:
    """Return the words that go out with the link. They tell no move and no result."""
    name, game = side.notes.player.name, side.record.game.title
    if side.is_over:
        return say("Our game of {game} is over. See how it ended!", game=game)
    if not side.notes.opponent:
        if name:
            return say("{name} invites you to a game of {game}. Tap to play!", name=name, game=game)
        return say("I invite you to a game of {game}. Tap to play!", game=game)
    if _is_before_start(side) or side.promise or side.record.to_act == side.notes.seat:
        if name:
            return say("{name} has news of your game of {game}.", name=name, game=game)
        return say("Here is news of our game of {game}.", game=game)
    if name:
        return say("{name} moved in {game}. Your turn!", name=name, game=game)
    return say("I moved in {game}. Your turn!", game=game)
