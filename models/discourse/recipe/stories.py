"""Trains the story network on what story-examples.ts wrote, and writes stories.onnx."""

import argparse
import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy
import onnx
import torch
from models.reader.recipe.export import traced
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .network import UNIT_WIDTH
from .story_network import BARRED, Corrector, Salience, StoryNetwork
from .train import NO_RELATION, SHIPPED, fit

MEMBERS, EPOCHS, BATCH = 2, 25, 4
DECAYS = {"by_vector": 1.0, "by_signs": 0.15}
BEST_SHARE = 0.6
"""Of a passage's target. The rest is shared by all its sentences that would do as the main event."""


@dataclass
class Passage:
    vectors: Tensor
    """Each sentence's unit, and then its pools."""
    signs: Tensor
    paragraphs: Tensor
    usual: Tensor
    parents: Tensor
    """Empty, as the relations are, where only the main event is labelled."""
    relations: Tensor
    main: Tensor

    def target(self) -> Tensor:
        shares = torch.zeros(len(self.signs)).index_fill(0, self.main, (1 - BEST_SHARE) / len(self.main))
        shares[self.main[0]] += BEST_SHARE
        return shares


def load(examples: Path) -> tuple[int, list[Passage]]:
    labels = json.loads((examples / "passages.json").read_text())
    rows = torch.from_numpy(numpy.fromfile(examples / "vectors", "float32")).view(-1, 2 * UNIT_WIDTH)
    vectors = rows.split([len(one["signs"]) for one in labels["passages"]])  # type: ignore[no-untyped-call]
    passages = []
    for one, own in zip(labels["passages"], vectors, strict=True):
        tensors = {key: torch.tensor(value) for key, value in one.items()}
        passages.append(Passage(own, **{**tensors, "usual": tensors["usual"].view(len(own), -1)}))
    return labels["relations"], passages


def salience_from(passages: list[Passage]) -> Salience:
    model = Salience(torch.cat([one.vectors for one in passages]), torch.cat([one.signs for one in passages]))
    vectors, signs = map(torch.cat, zip(*(model.scaled(one.vectors, one.signs) for one in passages), strict=True))
    targets = pad_sequence([one.target() for one in passages], batch_first=True)
    optimiser = torch.optim.LBFGS(model.parameters(), max_iter=40, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = model(vectors, signs).split([len(one.signs) for one in passages])
        missed = functional.cross_entropy(pad_sequence(logits, batch_first=True, padding_value=BARRED), targets)
        decay = sum(DECAYS[name] * weights.square().sum() for name, weights in model.named_parameters())
        total: Tensor = missed + decay
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return model.requires_grad_(False)


def corrector_from(relations: int, trees: list[Passage], salience: Salience) -> Corrector:
    model = Corrector(relations, trees[0].signs.shape[1])

    def loss(one: Passage) -> Tensor:
        scaled = salience.scaled(one.vectors, one.signs)
        arcs, labels = model(model.pairs(*scaled, one.paragraphs, one.usual, salience(*scaled)), one.main[0])
        chosen, hanging = labels[torch.arange(len(labels)), one.parents], one.relations != NO_RELATION
        naming = functional.cross_entropy(chosen[hanging], one.relations[hanging], reduction="sum")
        return functional.nll_loss(arcs[hanging], one.parents[hanging], reduction="sum") + naming

    fit(model, EPOCHS, lambda: trees, loss, BATCH)
    return model


def train(examples: Path, seed: int) -> None:
    torch.manual_seed(seed)
    random.seed(seed)
    torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    relations, passages = load(examples)
    salience, trees = salience_from(passages), [one for one in passages if len(one.parents) > 0]
    model = StoryNetwork(salience, [corrector_from(relations, trees, salience) for _ in range(MEMBERS)])
    one = passages[0]
    vectors, pools = one.vectors.chunk(2, 1)
    inputs = {"vectors": vectors, "pools": pools, "signs": one.signs, "paragraphs": one.paragraphs, "usual": one.usual}
    graph = traced(model, inputs, ["arcs", "relations"])
    graph.graph.input[-1].type.tensor_type.shape.dim[1].dim_param = "usual_length"
    onnx.save(graph, SHIPPED / "stories.onnx")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
