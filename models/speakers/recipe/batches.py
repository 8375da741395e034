"""The runs of turns that examples.ts writes, as tensors."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .network import Batch

CANDIDATES = 16


class Turn(TypedDict):
    shared: list[int]
    own: list[list[int]]
    earlier: list[int]
    given: int | None
    speakers: list[int]
    hearers: list[int]
    tag: str


@dataclass
class Encoded:
    """One turn. `masks` has a row each for who is present, allowed, a right speaker and a right hearer."""

    shared: NDArray[np.int64]
    own: NDArray[np.int64]
    lengths: NDArray[np.int64]
    earlier: NDArray[np.int64]
    masks: NDArray[np.bool_]


def encode(turn: Turn, kept: dict[int, int]) -> Encoded:
    """`kept` gives the new numbers of the clues that the network has."""
    shared, *own = ([kept[clue] for clue in clues if clue in kept] for clues in [turn["shared"], *turn["own"]])
    everyone = list(range(len(own)))
    allowed = everyone if turn["given"] is None else [turn["given"]]
    speakers = turn["speakers"] or allowed
    hearers = [one for one in turn["hearers"] if one not in speakers or len(speakers) > 1] or everyone
    masks = np.zeros((4, CANDIDATES), dtype=np.bool_)
    for row, places in enumerate([everyone, allowed, speakers, hearers]):
        masks[row, places] = True
    return Encoded(
        np.array(shared, dtype=np.int64),
        np.array([clue for clues in own for clue in clues], dtype=np.int64),
        np.array([len(clues) for clues in own]),
        np.array(turn["earlier"] + [-1] * (CANDIDATES - len(own))),
        masks,
    )


PADDING = encode(Turn(shared=[], own=[[]], earlier=[0], given=None, speakers=[], hearers=[], tag=""), {})


def bags(clues: list[NDArray[np.int64]], lengths: NDArray[np.int64]) -> tuple[Tensor, Tensor]:
    return torch.from_numpy(np.concatenate(clues)), torch.from_numpy(np.cumsum(lengths) - lengths)


def batch_of(runs: list[list[Encoded]]) -> Batch:
    """Short runs are padded at their start, with turns of nobody's that lead nowhere."""
    longest = max(map(len, runs))
    turns = [turn for run in runs for turn in [PADDING] * (longest - len(run)) + run]
    masks = torch.from_numpy(np.stack([turn.masks for turn in turns], 1)).view(4, len(runs), longest, -1)
    earlier = torch.from_numpy(np.stack([turn.earlier for turn in turns])).view(len(runs), longest, -1)
    for row, run in enumerate(runs):
        earlier[row, longest - len(run)] = -1
    return Batch(
        bags([turn.shared for turn in turns], np.array([len(turn.shared) for turn in turns])),
        bags([turn.own for turn in turns], np.concatenate([turn.lengths for turn in turns])),
        masks[0],
        earlier,
        *masks[1:],
    )
