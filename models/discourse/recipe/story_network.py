"""The network that picks a passage's main event, and corrects GUM's attachments for fiction."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .network import STEPS, UNIT_WIDTH, WORD_WIDTH, bucket

WIDTH, PAIR_WIDTH = 16, 48
LIKELY_ROOTS, BARRED = 5, -1e4


def with_neighbours(rows: Tensor) -> Tensor:
    """Each row beside the one before it and the one after."""
    padded = functional.pad(rows, (0, 0, 1, 1))
    return torch.cat([rows, 0.5 * padded[:-2], 0.5 * padded[2:]], 1)


class Salience(nn.Module):
    """For each sentence, the logit that it tells the main event. It is linear, for there are few passages."""

    def __init__(self, vectors: Tensor, signs: Tensor) -> None:
        """The arguments are all the training sentences, by which the inputs are brought to one scale."""
        super().__init__()
        spreads = vectors.std(0).view(-1, WORD_WIDTH).mean(1).repeat_interleave(WORD_WIDTH)
        self.usual, self.spread = nn.Buffer(vectors.mean(0)), nn.Buffer(spreads)
        self.usual_signs, self.spread_signs = nn.Buffer(signs.mean(0)), nn.Buffer(signs.std(0) + 1e-3)
        self.by_vector = nn.Parameter(torch.zeros(vectors.shape[1]))
        self.by_signs = nn.Parameter(torch.zeros(3 * signs.shape[1]))

    def scaled(self, vectors: Tensor, signs: Tensor) -> tuple[Tensor, Tensor]:
        return (vectors - self.usual) / self.spread, with_neighbours((signs - self.usual_signs) / self.spread_signs)

    def forward(self, vectors: Tensor, signs: Tensor) -> Tensor:
        """Both are scaled already."""
        return vectors @ self.by_vector + signs @ self.by_signs


class Corrector(nn.Module):
    """Scores every pair of sentences, given the root: what comes before a main event leads up to it."""

    def __init__(self, relations: int, signs: int) -> None:
        super().__init__()
        buckets = len(STEPS) + 1
        self.narrow = nn.Sequential(nn.Dropout(0.5), nn.Linear(UNIT_WIDTH, WIDTH, bias=False))
        self.signed = nn.Sequential(nn.Dropout(0.1), nn.Linear(3 * signs, WIDTH))
        self.sides = nn.Sequential(nn.Tanh(), nn.Dropout(0.2), nn.Linear(WIDTH, 2 * PAIR_WIDTH))
        self.distance = nn.Embedding(2 * buckets, PAIR_WIDTH)
        self.paragraphs = nn.Embedding(2 * buckets, PAIR_WIDTH)
        self.around_root = nn.Embedding(12, PAIR_WIDTH)
        self.measures = nn.Linear(4, PAIR_WIDTH)
        self.arc, self.relation = nn.Linear(PAIR_WIDTH, 1), nn.Linear(PAIR_WIDTH, relations)
        for table in (self.distance, self.paragraphs, self.around_root):
            nn.init.normal_(table.weight, std=0.2)

    def pairs(self, vectors: Tensor, signs: Tensor, paragraphs: Tensor, usual: Tensor, salience: Tensor) -> Tensor:
        """All that does not depend on the root."""
        at = torch.arange(vectors.shape[0])
        ahead, apart = at[None] - at[:, None], (paragraphs[None] - paragraphs[:, None]).abs()
        forward = (ahead > 0).long()
        dependants, parents = self.sides(0.1 * self.narrow(vectors[:, :UNIT_WIDTH]) + self.signed(signs)).chunk(2, 1)
        topics = functional.normalize(vectors[:, :WORD_WIDTH], dim=1)
        weight, square = salience - salience.mean(), torch.zeros_like(usual)
        measures = [0.3 * usual.clamp(min=-10), 3 * topics @ topics.T, weight[None] + square, weight[:, None] + square]
        pairs: Tensor = (
            dependants[:, None]
            + parents[None]
            + self.distance(2 * bucket(ahead.abs()) + forward)
            + self.paragraphs(2 * bucket(apart) + forward)
            + self.measures(torch.stack(measures, 2))
        )
        return pairs

    def forward(self, pairs: Tensor, root: Tensor) -> tuple[Tensor, Tensor]:
        at = torch.arange(pairs.shape[0])
        ahead, after = at[None] - at[:, None], (at > root).long()
        side = (at >= root).long() + after
        pairs = (pairs + self.around_root(6 * after[:, None] + 2 * side[None] + (ahead > 0).long())).relu()
        return (self.arc(pairs)[..., 0] + BARRED * (ahead == 0)).log_softmax(1), self.relation(pairs)


class StoryNetwork(nn.Module):
    """Gives what a `Committee` does, with only the main event allowed as the root."""

    def __init__(self, salience: Salience, correctors: list[Corrector]) -> None:
        super().__init__()
        self.salience, self.correctors = salience, nn.ModuleList(correctors)

    def forward(
        self, vectors: Tensor, pools: Tensor, signs: Tensor, paragraphs: Tensor, usual: Tensor
    ) -> tuple[Tensor, Tensor]:
        vectors, signs = self.salience.scaled(torch.cat([vectors, pools], 1), signs)
        salience = self.salience(vectors, signs)
        # The root is often wrong, so each arc is weighed under the few likeliest.
        logits, roots = functional.pad(salience, (0, LIKELY_ROOTS), value=BARRED).topk(LIKELY_ROOTS)
        chances, names = torch.zeros_like(usual), []
        for corrector in self.correctors:
            assert isinstance(corrector, Corrector)
            pairs = corrector.pairs(vectors, signs, paragraphs, usual, salience)
            for rank in range(LIKELY_ROOTS):
                arcs, relations = corrector(pairs, roots[rank])
                chances = chances + logits.softmax(0)[rank] * arcs.exp() / len(self.correctors)
                names += [relations] if rank == 0 else []
        at = torch.arange(vectors.shape[0])
        own = (at[None] == at[:, None]).float()
        scores = (1 - own) * (chances + 1e-9).log() + own * BARRED * (at != roots[0])
        return scores, torch.stack(names).mean(0).argmax(2).int()
