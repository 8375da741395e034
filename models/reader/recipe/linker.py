"""The second pass: which earlier mention a mention goes back to, and which mention speaks a quotation."""

from bisect import bisect_right
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .network import MENTION_WIDTH, table

WINDOW = 60
STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30, 42]
FEATURES = 64


@dataclass
class Anchor:
    """The head word of a mention, or the mark that opens a quotation."""

    word: int
    text: str
    sentence: int
    quote: int
    entity: str | None = None
    """None for a noun that the corpus does not label: it can be a wrong answer, but is never asked about."""


def features(asker: Anchor, other: Anchor, apart: int) -> list[int]:
    """Four rows of one table. `apart` counts mentions, and is negative where `other` comes later."""
    sentences = asker.sentence - other.sentence
    quoting = 4 if asker.quote and asker.quote == other.quote else bool(asker.quote) + 2 * bool(other.quote)
    return [
        bisect_right(STEPS, abs(apart)) + (13 if apart < 0 else 0),
        26 + bisect_right(STEPS, abs(sentences)) + (13 if sentences < 0 else 0),
        52 + quoting,
        57 + (asker.text == other.text),
    ]


class Linker(nn.Module):
    def __init__(self, width: int = 128) -> None:
        super().__init__()
        self.asker, self.other = nn.Linear(MENTION_WIDTH, 2 * width), nn.Linear(MENTION_WIDTH, 2 * width)
        self.features = table(torch.randn(FEATURES, width) * 0.2)
        self.mix = nn.Linear(width, width)
        self.out = nn.Linear(2 * width, 2)

    def forward(self, vectors: Tensor, askers: Tensor, others: Tensor, features: Tensor) -> Tensor:
        """For each pair, its score as an antecedent and as a speaker. Having neither scores 0."""
        (a, b), (c, d) = self.asker(vectors)[askers].chunk(2, -1), self.other(vectors)[others].chunk(2, -1)
        mixed = (a + c + self.features(features).sum(-2) + self.mix(b * d)).relu()
        return self.out(torch.cat([mixed, b * d], -1))  # type: ignore[no-any-return]

    def rank(
        self, vectors: Tensor, askers: list[Anchor], mentions: list[Anchor], speakers: bool
    ) -> tuple[Tensor, Tensor]:
        """A row of scores an asker, with "none" first, and which of them are right."""
        words = [mention.word for mention in mentions]
        cells, pairs, rows, right = [], [], [], []
        for row, asker in enumerate(askers):
            at = bisect_right(words, asker.word - 1)
            for column in range(max(0, at - WINDOW), min(len(mentions), at + WINDOW) if speakers else at):
                other = mentions[column]
                cells.append((row, column + 1))
                pairs.append((asker.word, other.word))
                rows.append(features(asker, other, at - column - (column >= at)))
                right.append(other.entity == asker.entity)
        scores = torch.full((len(askers), len(mentions) + 1), -1e4)
        scores[:, 0] = 0
        gold = torch.zeros_like(scores, dtype=torch.bool)
        if cells:
            where = tuple(torch.tensor(cells).T)
            scores = scores.index_put(
                where, self(vectors, *torch.tensor(pairs).T, torch.tensor(rows))[:, int(speakers)]
            )
            gold[where] = torch.tensor(right)
        gold[:, 0] = ~gold.any(1)
        return scores, gold


def marginal_loss(scores: Tensor, gold: Tensor) -> Tensor:
    """Any right answer will do."""
    return -functional.log_softmax(scores, -1).masked_fill(~gold, -1e4).logsumexp(-1).sum()
