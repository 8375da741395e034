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

MEMBERS, EPOCHS, BATCH = 3, 10, 4
DECAYS = {"by_vector": 1.0, "by_signs": 0.15}
ROOT_SHARE = 0.6
"""Of a passage's target. The rest is shared by all its sentences that would do as the main event."""
INPUTS = ("vectors", "signs", "paragraphs", "usual")


@dataclass
class Passage:
    novel: str
    vectors: Tensor
    signs: Tensor
    paragraphs: Tensor
    usual: Tensor
    parents: Tensor
    relations: Tensor
    main: Tensor

    @property
    def is_root(self) -> Tensor:
        return self.relations == NO_RELATION


def load(examples: Path) -> tuple[int, list[Passage]]:
    labels = json.loads((examples / "passages.json").read_text())
    sizes = [len(one["parents"]) for one in labels["passages"]]
    vectors = torch.from_numpy(numpy.fromfile(examples / "vectors", "float32")).view(-1, UNIT_WIDTH).split(sizes)  # type: ignore[no-untyped-call]
    passages = []
    for one, own in zip(labels["passages"], vectors, strict=True):
        tensors = {key: torch.tensor(value) for key, value in one.items() if key != "novel"}
        passages.append(Passage(one["novel"], own, **{**tensors, "usual": tensors["usual"].view(len(own), -1)}))
    return labels["relations"], passages


def salience_from(passages: list[Passage]) -> Salience:
    model = Salience(torch.cat([one.vectors for one in passages]), torch.cat([one.signs for one in passages]))
    vectors, signs = map(torch.cat, zip(*(model.inputs(one.vectors, one.signs) for one in passages), strict=True))
    sizes = [len(one.main) for one in passages]
    shares = [ROOT_SHARE * one.is_root + (1 - ROOT_SHARE) * one.main / one.main.sum() for one in passages]
    targets = pad_sequence(shares, batch_first=True)
    optimiser = torch.optim.LBFGS(model.parameters(), max_iter=40, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        logits = (vectors @ model.by_vector + signs @ model.by_signs).split(sizes)  # type: ignore[no-untyped-call]
        missed = functional.cross_entropy(pad_sequence(logits, batch_first=True, padding_value=BARRED), targets)
        total: Tensor = missed + sum(DECAYS[name] * weights.square().sum() for name, weights in model.named_parameters())
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return model.requires_grad_(False)


def corrector_from(relations: int, passages: list[Passage], salience: Salience) -> Corrector:
    model = Corrector(relations, passages[0].signs.shape[1])

    def loss(one: Passage) -> Tensor:
        weights = salience(one.vectors, one.signs)
        root = one.is_root.long().argmax()
        arcs, labels = model(*salience.inputs(one.vectors, one.signs), one.paragraphs, one.usual, weights, root)
        chosen = labels[torch.arange(len(labels)), one.parents]
        naming = functional.cross_entropy(chosen, one.relations, ignore_index=NO_RELATION, reduction="sum")
        return functional.nll_loss(arcs[~one.is_root], one.parents[~one.is_root], reduction="sum") + naming

    fit(model, EPOCHS, lambda: passages, loss, BATCH)
    return model


def train(examples: Path, seed: int) -> None:
    torch.manual_seed(seed)
    random.seed(seed)
    torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    relations, passages = load(examples)
    salience = salience_from(passages)
    model = StoryNetwork(salience, [corrector_from(relations, passages, salience) for _ in range(MEMBERS)])
    graph = traced(model, {key: getattr(passages[0], key) for key in INPUTS}, ["arcs", "relations"])
    graph.graph.input[INPUTS.index("usual")].type.tensor_type.shape.dim[1].dim_param = "usual_length"
    onnx.save(graph, SHIPPED / "stories.onnx")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
