"""Fair dealing from SHA-256 alone.

Before a game, each device commits to a salt and to a chain of hashes, each the hash of the next. Chance step k
uses hash k, which its maker cannot change and the other device cannot foresee.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, count
from typing import Annotated, Self, TypeAlias

CHAIN_LENGTH = 4096
STEPS_A_TURN = 13
"""The hashes set aside for each turn. The longest run of hazards takes 12, and the chain has room for 315 turns."""

Digest: TypeAlias = Annotated[str, re.compile("[0-9a-f]{64}")]
Step: TypeAlias = Annotated[int, range(CHAIN_LENGTH)]
Entropy: TypeAlias = Callable[[int], bytes]


def digest(*parts: object) -> str:
    """Hash some values. The first names the purpose, so that a hash made for one is useless for another."""
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class ChainHash:
    """A hash of a chain. Whoever has it has every one before it too."""

    number: Step
    value: Digest

    def earlier(self, number: int) -> "ChainHash":
        """Return this hash or one before it."""
        return ChainHash(number, _chain_up_to(self)[number].hex())

    def shares_chain_with(self, other: "ChainHash") -> bool:
        """Tell whether the later of two hashes leads to the earlier."""
        earlier, later = sorted((self, other), key=lambda each: each.number)
        return later.earlier(earlier.number) == earlier


@lru_cache(maxsize=16)
def _chain_up_to(last: ChainHash) -> list[bytes]:
    chain = [bytes.fromhex(last.value)]
    for _ in range(last.number):
        chain.append(sha256(chain[-1]).digest())
    return chain[::-1]


@dataclass(frozen=True, slots=True)
class Commitment:
    """What a device shows of its secrets before the first step."""

    salt_hash: Digest
    first_hash: Digest

    def is_kept_by(self, salt: str) -> bool:
        """Tell whether this is the salt that was promised."""
        return digest("salt", salt) == self.salt_hash

    @property
    def tag(self) -> str:
        """A short name for the device that made it."""
        return self.salt_hash[:8]


@dataclass(frozen=True, slots=True, repr=False)
class Secrets:
    """One device's secrets for one game."""

    salt: Digest
    last_hash: Digest

    @classmethod
    def fresh(cls, entropy: Entropy = os.urandom) -> Self:
        """Return new secrets from the system's random source."""
        return cls(entropy(32).hex(), entropy(32).hex())

    @property
    def commitment(self) -> Commitment:
        """The salt's hash and hash 0, which no step uses."""
        return Commitment(digest("salt", self.salt), self.hash(0).value)

    def hash(self, number: int) -> ChainHash:
        """Return a hash of the chain for dealing."""
        return ChainHash(CHAIN_LENGTH - 1, self.last_hash).earlier(number)

    def proof(self, number: int) -> ChainHash:
        """Return a hash of a second chain. It shows that a message is from here, since no earlier one leads to it."""
        last = ChainHash(CHAIN_LENGTH - 1, digest("proof", self.last_hash))
        return last.earlier(min(number, last.number))


def pick_in_public(chances: Mapping[str, int], one: ChainHash, other: ChainHash) -> str:
    """Pick a step that belongs to nobody. The hashes are sorted, so that both devices hash the same text."""
    return _pick(chances, "public", one.number, *sorted((one.value, other.value)))


def pick_from_deck(chances: Mapping[str, int], opponents_hash: ChainHash, owners_salt: str) -> str:
    """Pick from a seat's own deck. The opponent lacks the salt to see it, and the owner has no choice left to make."""
    return _pick(chances, "deck", opponents_hash.number, opponents_hash.value, owners_salt)


def _pick(chances: Mapping[str, int], *seed: object) -> str:
    total = sum(chances.values())
    unbiased = 2**256 - 2**256 % total  # Numbers from here up would favour the first actions, so they are passed over.
    numbers = (int(digest(*seed, attempt), 16) for attempt in count())
    ticket = next(number for number in numbers if number < unbiased) % total
    return next(action for action, end in zip(chances, accumulate(chances.values()), strict=True) if ticket < end)
