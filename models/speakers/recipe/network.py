"""Scores each candidate of each turn, and sums over the ways in which a talk could go (reader/speech/chain.ts)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

MOVES = 7
LIMIT = 15


@dataclass
class Batch:
    """Runs of turns. Each mask has the shape (runs, turns, candidates)."""

    shared: tuple[Tensor, Tensor]
    """The clues of all turns, and where each turn's start."""
    own: tuple[Tensor, Tensor]
    """The same for the candidates that are `present`."""
    present: Tensor
    earlier: Tensor
    """Each candidate's place in the turn before, or -1."""
    allowed: Tensor
    """Who may speak, going by tags alone."""
    speakers: Tensor
    hearers: Tensor
    """Who may speak and who may hear, going by the labels too."""


class Network(nn.Module):
    def __init__(self, clues: int, width: int, dropout: float) -> None:
        super().__init__()
        self.clues = nn.EmbeddingBag(clues, width, mode="sum")
        nn.init.normal_(self.clues.weight, std=0.03)
        self.own, self.rivals = nn.Linear(width, width), nn.Linear(width, width)
        self.out = nn.Linear(width, 2 * MOVES)
        self.dropout = nn.Dropout(dropout)

    def sums(self, clues: Tensor, starts: Tensor) -> Tensor:
        vectors: Tensor = self.clues(clues, starts, self.dropout(torch.ones(len(clues))))
        return vectors

    def forward(self, batch: Batch) -> Tensor:
        """Each candidate's odds as the speaker of each move, and then as its hearer."""
        runs, turns, _ = batch.present.shape
        own = torch.zeros(*batch.present.shape, self.clues.embedding_dim).index_put(
            (batch.present,), self.sums(*batch.own)
        )
        features = (own + self.sums(*batch.shared).view(runs, turns, 1, -1)).relu() * batch.present[..., None]
        hidden = (self.own(features) + self.rivals(features.amax(2, keepdim=True))).relu()
        odds: Tensor = self.out(hidden).clamp(-LIMIT, LIMIT).exp()
        return odds


def log_total(odds: Tensor, earlier: Tensor, speakers: Tensor, hearers: Tensor) -> Tensor:
    """For each run, the log of the odds of all the ways through it. The masks weigh each speaker and hearer."""
    runs, _, size, _ = odds.shape
    # Only the first candidate, who is nobody, can speak to themselves.
    apart = 1 - torch.diag((torch.arange(size) > 0).float())
    as_speaker, as_hearer = odds.chunk(2, -1)
    carried = (earlier[..., None] == torch.arange(size)).float()
    states, total, anyone = torch.zeros(runs, size, size), torch.zeros(runs), torch.ones(runs, size, 1)
    steps = (as_speaker * speakers[..., None], as_hearer * hearers[..., None], carried)
    for ours, theirs, carry in zip(*(one.unbind(1) for one in steps), strict=True):
        kept = carry @ states @ carry.mT
        spoke, heard = carry @ states.sum(2, keepdim=True), carry @ states.sum(1)[..., None]
        goes_on, replies, others = ours.split([1, 1, MOVES - 2], -1)
        listens, is_answered, their_others = theirs.split([1, 1, MOVES - 2], -1)
        # A move that keeps at most one of the last pair is a product of the speaker's part and the hearer's.
        rows = others * torch.cat([spoke, heard, anyone, anyone, anyone], -1)
        columns = their_others * torch.cat([anyone, anyone, spoke, heard, anyone], -1)
        states = (kept * goes_on * listens.mT + kept.mT * replies * is_answered.mT + rows @ columns.mT) * apart
        scale = states.sum((1, 2))
        states, total = states / scale[:, None, None], total + scale.log()
    return total
