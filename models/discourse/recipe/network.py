"""The discourse parser's networks, over the reader's frozen word vectors."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

WORD_WIDTH = 384
UNIT_WIDTH = 4 * WORD_WIDTH
"""A unit is four word vectors side by side: see units.ts."""
WIDTH, PAIR_WIDTH = 64, 64
STEPS = [1, 2, 3, 4, 6, 9, 14, 22, 36]


def bucket(counts: Tensor) -> Tensor:
    """From 0 to len(STEPS)."""
    return (counts[..., None] >= torch.tensor(STEPS)).long().sum(-1)


class Segmenter(nn.Module):
    """For each word, the logit that a clause begins there."""

    def __init__(self) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout(0.15), nn.Linear(WORD_WIDTH, 128), nn.ReLU())
        self.window = nn.Sequential(nn.Conv1d(128, 64, 5, padding=2), nn.ReLU(), nn.Conv1d(64, 1, 3, padding=1))

    def forward(self, states: Tensor) -> Tensor:
        logits: Tensor = self.window(self.narrow(states).T[None])[0, 0]
        return logits


@dataclass
class Restraint:
    """What keeps a network from learning its few examples by heart."""

    input_scale: float
    input_dropout: float
    dropout: float


class Attacher(nn.Module):
    """Scores every pair of units, a row a dependant and a column a parent. A unit's own cell is the root's."""

    def __init__(self, relations: int, usual: Tensor, restraint: Restraint) -> None:
        """`usual` is the mean unit, which says nothing and so is taken from each."""
        super().__init__()
        buckets = len(STEPS) + 1
        self.scale, dropout = restraint.input_scale, nn.Dropout(restraint.dropout)
        self.narrow = nn.Sequential(
            nn.Dropout(restraint.input_dropout), nn.Linear(UNIT_WIDTH, WIDTH), nn.Tanh(), dropout
        )
        self.usual = nn.Buffer(usual)
        self.places = nn.ModuleList(nn.Embedding(buckets, WIDTH) for _ in range(5))
        self.context = nn.LSTM(WIDTH, WIDTH, bidirectional=True)
        self.sides = nn.Sequential(dropout, nn.Linear(3 * WIDTH, 4 * PAIR_WIDTH))
        self.distance = nn.Embedding(2 * buckets, PAIR_WIDTH)
        self.paragraphs = nn.Embedding(8 * buckets, PAIR_WIDTH)
        self.likeness = nn.Linear(2, PAIR_WIDTH)
        self.arc, self.relation = nn.Linear(PAIR_WIDTH, 1), nn.Linear(PAIR_WIDTH, relations)
        self.own_relation = nn.Sequential(nn.Dropout(0.25), nn.Linear(3 * WIDTH, relations))
        for table in [*self.places, self.distance, self.paragraphs]:
            assert isinstance(table, nn.Embedding)
            nn.init.normal_(table.weight, std=0.2)

    def forward(self, vectors: Tensor, lengths: Tensor, paragraphs: Tensor) -> tuple[Tensor, Tensor]:
        at = torch.arange(vectors.shape[0])
        ahead, apart = at[None] - at[:, None], (paragraphs[None] - paragraphs[:, None]).abs()
        before, after = ((apart == 0) & (ahead < 0)).long().sum(1), ((apart == 0) & (ahead > 0)).long().sum(1)
        places = [lengths, before, after, at, at.max() - at]
        units = self.narrow((vectors - self.usual) * self.scale)
        units = units + sum(table(bucket(of)) for table, of in zip(self.places, places, strict=True))
        units = torch.cat([units, self.context(units[:, None])[0][:, 0]], 1)

        means = vectors[:, :WORD_WIDTH]
        topics = [functional.normalize(one, dim=1) for one in (means, means - means.mean(0))]
        forward, opens = (ahead > 0).long(), (before == 0).long()
        dependants, parents, asking, offering = self.sides(units).chunk(4, 1)
        pairs = (
            dependants[:, None]
            + parents[None]
            + self.distance(2 * bucket(ahead.abs()) + forward)
            + self.paragraphs(8 * bucket(apart) + 4 * forward + 2 * opens[:, None] + opens[None])
            + self.likeness(3 * torch.stack([one @ one.T for one in topics], 2))
        ).relu()
        arcs = self.arc(pairs)[..., 0] + asking @ offering.T / PAIR_WIDTH
        return arcs.log_softmax(1), self.relation(pairs) + self.own_relation(units)[:, None]


class Committee(nn.Module):
    """Attachers trained apart. On so little data, their mean is better than any one of them."""

    def __init__(self, members: list[Attacher]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, vectors: Tensor, lengths: Tensor, paragraphs: Tensor) -> tuple[Tensor, Tensor]:
        arcs, relations = zip(*(member(vectors, lengths, paragraphs) for member in self.members), strict=True)
        return torch.stack(arcs).mean(0), torch.stack(relations).mean(0).argmax(2).int()
