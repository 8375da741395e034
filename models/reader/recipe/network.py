"""MiniLM with the reader's heads. Each sentence is encoded alone, so its reading can be cached."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from .labels import Labels

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS = 384, 12
MENTION_WIDTH = 256
PIECES_A_WORD = 4
REACH = 12


def shape_of(word: str) -> int:
    """Letter case, which the base model's vocabulary throws away: 1 lower, 2 capitalised, 3 all capitals."""
    if not word[:1].isupper():
        return 1
    return 3 if len(word) > 1 and word.isupper() else 2


@dataclass
class Pieces:
    """Sentences end to end, as word pieces."""

    ids: Tensor
    shapes: Tensor
    positions: Tensor
    firsts: Tensor
    """The first piece of each word."""
    lengths: list[int]


class Splitter:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(BASE)
        self.known: dict[str, list[int]] = {}

    def word(self, word: str) -> list[int]:
        if word not in self.known:
            pieces = self.tokenizer.encode(word, add_special_tokens=False)
            self.known[word] = pieces[:PIECES_A_WORD] or [self.tokenizer.unk_token_id]
        return self.known[word]

    def __call__(self, sentences: list[list[str]]) -> Pieces:
        ids: list[int] = []
        positions: list[int] = []
        shapes, firsts, lengths = [], [], []
        for words in sentences:
            start = len(ids)
            ids.append(self.tokenizer.cls_token_id)
            shapes.append(0)
            for word in words:
                firsts.append(len(ids))
                ids += self.word(word)
                shapes += [shape_of(word)] * len(self.word(word))
            ids.append(self.tokenizer.sep_token_id)
            shapes.append(0)
            lengths.append(len(ids) - start)
            positions += range(lengths[-1])
        return Pieces(torch.tensor(ids), torch.tensor(shapes), torch.tensor(positions), torch.tensor(firsts), lengths)


def table(rows: Tensor) -> nn.Embedding:
    """An embedding that starts from these rows."""
    return nn.Embedding(rows.shape[0], rows.shape[1], _weight=rows)


def attend(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    query, key, value = (part.reshape(-1, HEADS, WIDTH // HEADS).transpose(0, 1) for part in (query, key, value))
    weights: Tensor = (query @ key.transpose(1, 2) * (WIDTH // HEADS) ** -0.5).softmax(-1)
    return (weights @ value).transpose(0, 1).reshape(-1, WIDTH)


class PairLabeller(nn.Module):
    """Labels the link between two words, from both of them and the distance between them."""

    def __init__(self, labels: int, width: int = 160) -> None:
        super().__init__()
        self.source, self.target = nn.Linear(WIDTH, 2 * width), nn.Linear(WIDTH, 2 * width)
        self.distance = table(torch.zeros(2 * REACH + 1, width))
        self.out = nn.Linear(2 * width, labels)

    def forward(self, words: Tensor, sources: Tensor, targets: Tensor) -> Tensor:
        """The two index tensors broadcast against each other."""
        (a, b), (c, d) = self.source(words)[sources].chunk(2, -1), self.target(words)[targets].chunk(2, -1)
        summed = (a + c + self.distance((targets - sources).clamp(-REACH, REACH) + REACH)).relu()
        return self.out(torch.cat([summed, b * d], -1))  # type: ignore[no-any-return]


class Arcs(nn.Module):
    """Biaffine attachment scores, a row a dependant. The root attaches to itself."""

    def __init__(self, width: int = 256) -> None:
        super().__init__()
        self.dependant = nn.Sequential(nn.Linear(WIDTH, width), nn.GELU(), nn.Linear(width, width))
        self.head = nn.Sequential(nn.Linear(WIDTH, width), nn.GELU())
        self.distance = nn.Linear(WIDTH, 2 * REACH + 1)

    def sides(self, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.dependant(words), self.head(words), self.distance(words)

    @staticmethod
    def scores(dependants: Tensor, heads: Tensor, distances: Tensor) -> Tensor:
        at = torch.arange(dependants.shape[0])
        return dependants @ heads.T / 4 + distances.gather(1, (at[None] - at[:, None]).clamp(-REACH, REACH) + REACH)


class Reader(nn.Module):
    def __init__(self, labels: Labels) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE)
        self.embeddings, self.layers = base.embeddings, base.encoder.layer
        self.embeddings.word_embeddings.requires_grad_(False)
        self.shapes = table(torch.zeros(4, WIDTH))
        for module in base.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
        self.heads = nn.ModuleDict(
            {name: nn.Linear(WIDTH, len(getattr(labels, name))) for name in ("classes", "tags", "senses", "kinds")}
            | {"events": nn.Linear(WIDTH, 2), "mentions": nn.Linear(WIDTH, MENTION_WIDTH)}
        )
        self.arcs = Arcs()
        self.relations = PairLabeller(len(labels.relations))
        self.roles = PairLabeller(len(labels.roles))

    def encode(self, ids: Tensor, shapes: Tensor, positions: Tensor, lengths: list[int] | None = None) -> Tensor:
        """A vector a piece. `lengths` parts several sentences, which then attend only within themselves."""
        tables = self.embeddings
        summed = tables.word_embeddings(ids) + tables.position_embeddings(positions) + self.shapes(shapes)
        hidden: Tensor = tables.LayerNorm(summed + tables.token_type_embeddings.weight[0])
        for layer in self.layers:
            own = layer.attention.self
            parts = own.query(hidden), own.key(hidden), own.value(hidden)
            mixed = torch.cat(list(map(attend, *(p.split(lengths) for p in parts)))) if lengths else attend(*parts)
            hidden = layer.attention.output(mixed, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden

    def words(self, pieces: Pieces) -> Tensor:
        hidden = self.encode(pieces.ids, pieces.shapes, pieces.positions, pieces.lengths)
        return functional.dropout(hidden[pieces.firsts], 0.1, self.training)
