"""Trains the discourse parser on what examples.ts wrote, and writes its three ONNX graphs."""

import argparse
import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import numpy
import onnx
import torch
from models.reader.recipe.export import traced
from torch import Tensor, nn
from torch.nn import functional

from .network import UNIT_WIDTH, WORD_WIDTH, Attacher, Committee, Restraint, Segmenter

SHIPPED = Path(__file__).parent.parent
RATE, MEMBERS, NO_RELATION = 3e-3, 5, -1
EPOCHS = {"segmenter": 4, "clauses": 3, "sentences": 4}
RESTRAINTS = {"clauses": Restraint(1, 0.35, 0.15), "sentences": Restraint(0.5, 0.6, 0.3)}

Example = TypeVar("Example")


@dataclass
class Tree:
    vectors: Tensor
    lengths: Tensor
    paragraphs: Tensor
    parents: Tensor
    relations: Tensor

    def part(self, kept: list[int]) -> "Tree":
        """A unit whose parent is left out hangs from its nearest kept ancestor, or else is a root."""
        parents, above = [], self.parents.tolist()
        for place, unit in enumerate(kept):
            parent = above[unit]
            while parent not in kept and above[parent] != parent:
                parent = above[parent]
            parents.append(kept.index(parent) if parent in kept else place)
        relations = self.relations[kept].masked_fill(torch.tensor(parents) == torch.arange(len(kept)), NO_RELATION)
        return Tree(self.vectors[kept], self.lengths[kept], self.paragraphs[kept], torch.tensor(parents), relations)


def tree_of(units: list[dict[str, Any]], vectors: Tensor) -> Tree:
    lengths, parents, relations = (torch.tensor([one[key] for one in units]) for key in ("words", "parent", "relation"))
    paragraphs = torch.tensor(list(accumulate(int(unit.get("startsParagraph", 0)) for unit in units)))
    return Tree(vectors, lengths, paragraphs, parents, relations)


def views(document: Tree) -> list[Tree]:
    """What the parser meets: a whole scene, short stretches that are one subtree, and the paragraphs' roots."""
    size, parents, paragraphs = len(document.parents), document.parents.tolist(), document.paragraphs.tolist()
    stretches = []
    for start in random.sample(range(size), size // 6):
        kept = list(range(start, min(size, start + random.randint(3, 12))))
        if len(kept) > 1 and sum(parents[at] == at or parents[at] not in kept for at in kept) == 1:
            stretches.append(document.part(kept))
    leaving = [at for at in range(size) if parents[at] == at or paragraphs[parents[at]] != paragraphs[at]]
    roots = sorted({paragraphs[at]: at for at in reversed(leaving)}.values())
    return [document, *stretches, *([document.part(roots)] if len(roots) > 2 else [])]


def fit(
    model: nn.Module, epochs: int, draw: Callable[[], list[Example]], loss: Callable[[Example], Tensor], batch: int
) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), RATE, weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        examples = draw()
        for step, example in enumerate(random.sample(examples, len(examples)), 1):
            loss(example).backward()  # type: ignore[no-untyped-call]
            if step % batch == 0:
                optimiser.param_groups[0]["lr"] = RATE * (1 - (epoch + step / len(examples)) / epochs)
                optimiser.step()
                optimiser.zero_grad()
    model.eval()


def attacher(name: str, relations: int, draw: Callable[[], list[Tree]], batch: int) -> Attacher:
    model = Attacher(relations, torch.cat([tree.vectors for tree in draw()]).mean(0), RESTRAINTS[name])

    def loss(tree: Tree) -> Tensor:
        arcs, labels = model(tree.vectors, tree.lengths, tree.paragraphs)
        chosen = labels[torch.arange(len(labels)), tree.parents]
        naming = functional.cross_entropy(chosen, tree.relations, ignore_index=NO_RELATION, reduction="sum")
        return functional.nll_loss(arcs, tree.parents, reduction="sum") + naming

    fit(model, EPOCHS[name], draw, loss, batch)
    return model


def load(examples: Path) -> tuple[int, list[tuple[Tensor, Tensor]], list[Tree], list[Tree]]:
    """The number of relations, each sentence's words with the clauses' starts, its clauses, and each document."""
    labels = json.loads((examples / "labels.json").read_text())
    documents = labels["documents"]
    sentences = [sentence for document in documents for sentence in document]

    def rows(name: str, width: int, counts: list[int]) -> list[Tensor]:
        return list(torch.from_numpy(numpy.fromfile(examples / name, "float32")).view(-1, width).split(counts))  # type: ignore[no-untyped-call]

    words = rows("words", WORD_WIDTH, [one["words"] for one in sentences])
    starts = [torch.tensor([float(at == 0) for c in one["clauses"] for at in range(c["words"])]) for one in sentences]
    clauses = rows("clauses", UNIT_WIDTH, [len(one["clauses"]) for one in sentences])
    within = [tree_of(one["clauses"], of) for one, of in zip(sentences, clauses, strict=True) if len(of) > 1]
    across = list(map(tree_of, documents, rows("sentences", UNIT_WIDTH, list(map(len, documents)))))
    return labels["relations"], list(zip(words, starts, strict=True)), within, across


def segmenter(sentences: list[tuple[Tensor, Tensor]]) -> onnx.ModelProto:
    model = Segmenter()

    def missed_starts(sentence: tuple[Tensor, Tensor]) -> Tensor:
        return functional.binary_cross_entropy_with_logits(model(sentence[0]), sentence[1], reduction="sum")

    fit(model, EPOCHS["segmenter"], lambda: sentences, missed_starts, 32)
    return traced(nn.Sequential(model, nn.Sigmoid()), {"states": sentences[0][0]}, ["starts"])


def train(examples: Path, networks: list[str], seed: int) -> None:
    torch.manual_seed(seed)
    random.seed(seed)
    # oneDNN prepares a kernel for each new shape, which takes longer than these small networks do.
    torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    torch.set_flush_denormal(True)
    relations, sentences, within, across = load(examples)

    def committee(name: str, members: int, draw: Callable[[], list[Tree]], batch: int) -> onnx.ModelProto:
        model = Committee([attacher(name, relations, draw, batch) for _ in range(members)])
        inputs = {key: getattr(across[0], key) for key in ("vectors", "lengths", "paragraphs")}
        return traced(model, inputs, ["arcs", "relations"])

    for name in networks:
        if name == "segmenter":
            graph = segmenter(sentences)
        elif name == "clauses":
            graph = committee(name, 1, lambda: within, 16)
        else:
            graph = committee(name, MEMBERS, lambda: [view for one in across for view in views(one)], 8)
        onnx.save(graph, SHIPPED / f"{name}.onnx")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--networks", nargs="+", choices=EPOCHS, default=list(EPOCHS))
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
