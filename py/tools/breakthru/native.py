"""Compiles and calls `trainer/`, a twin of Breakthru's search in C. It needs GCC or Clang as `cc`."""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from breakroom.games.breakthru.computer.board import Bitboard
from tools.breakthru.constants import LONGEST_GAME, header

Floats: TypeAlias = NDArray[np.float32]
Samples: TypeAlias = NDArray[np.void]

SOURCE = Path(__file__).with_name("trainer") / "trainer.c"
FLAGS = ("-O3", "-march=native", "-ffast-math", "-funroll-loops", "-shared", "-fPIC")
# These mirror the structs of the C source.
POSITION = np.dtype([("fleets", "V32"), ("flagship", "i4"), ("gold", "i4"), ("padding", "V8")])
SAMPLE = np.dtype([("position", POSITION), ("target", "f4"), ("padding", "V12")])
MOST_CANDIDATES = 1024


class Parameters(NamedTuple):
    """All that is learnt, in logits."""

    network: Floats
    slides: Floats


class Experience(NamedTuple):
    """What some games of self-play taught."""

    samples: Samples
    gold_share: float
    slide_slope: Floats


@cache
def library() -> ctypes.CDLL:
    """Compile the trainer for this processor, and load it."""
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder) / "trainer.so"
        (Path(folder) / "constants.h").write_text(header(), encoding="utf-8")
        subprocess.run(["cc", *FLAGS, "-I", folder, str(SOURCE), "-o", str(compiled), "-lm"], check=True)
        loaded = ctypes.CDLL(str(compiled))
    loaded.learn.restype, loaded.evaluate_all.restype = ctypes.c_float, ctypes.c_bool
    return loaded


def self_play(parameters: Parameters, starts: Sequence[Bitboard], nodes: int, seed: int) -> Experience:
    """Play a game from each start."""
    samples, gold_points = np.zeros(LONGEST_GAME * len(starts), SAMPLE), np.zeros(len(starts), np.float32)
    slope = np.zeros_like(parameters.slides)
    inputs = (parameters.network.ctypes, parameters.slides.ctypes, _packed(starts).ctypes, len(starts), nodes)
    size = library().self_play(*inputs, ctypes.c_uint64(seed), samples.ctypes, gold_points.ctypes, slope.ctypes)
    if size < 0:
        raise MemoryError
    return Experience(samples[:size], float(gold_points.mean()), slope)


def learn(network: Floats, samples: Samples) -> tuple[Floats, float]:
    """Return the slope of the loss over some samples, and their mean squared error."""
    slope = np.zeros_like(network)
    return slope, library().learn(network.ctypes, samples.ctypes, len(samples), slope.ctypes)


def evaluate_all(network: Floats, positions: Sequence[Bitboard]) -> list[int]:
    """Return the twin's score for each position."""
    scores = np.zeros(len(positions), np.int32)
    if not library().evaluate_all(network.ctypes, _packed(positions).ctypes, len(positions), scores.ctypes):
        raise MemoryError
    return [int(score) for score in scores]


def likely_turns(parameters: Parameters, position: Bitboard, pairs: int) -> list[Bitboard]:
    """Return the turns that the twin would search from a position."""
    found = np.zeros(MOST_CANDIDATES, POSITION)
    inputs = (parameters.network.ctypes, parameters.slides.ctypes, _packed([position]).ctypes, pairs)
    size = library().likely_turns(*inputs, found.ctypes, len(found))
    if size < 0:
        raise MemoryError
    return unpacked(found[:size])


def unpacked(positions: NDArray[np.void]) -> list[Bitboard]:
    """Return the twin's positions as the engine's."""
    return [
        (int.from_bytes(fleets[:16], "little"), int.from_bytes(fleets[16:], "little"), flagship, bool(gold))
        for fleets, flagship, gold, _ in positions.tolist()
    ]


def _packed(positions: Sequence[Bitboard]) -> NDArray[np.void]:
    rows = [
        ((escorts | destroyers << 128).to_bytes(32, "little"), flagship, gold, b"")
        for escorts, destroyers, flagship, gold in positions
    ]
    return np.array(rows, POSITION)
