"""Usage: python -m models.speakers.recipe.train OUT/examples.json WEIGHTS. It is too quick to need resuming."""

import json
import random
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .batches import Encoded, Turn, batch_of, encode
from .network import Batch, Network, log_total

UNIT = 1e-3


@dataclass
class Settings:
    width: int = 48
    dropout: float = 0.35
    rate: float = 4e-3
    decay: float = 1.0
    steps: int = 800
    runs: int = 16
    hidden_runs: int = 6
    turns: int = 16
    least_books: int = 8
    """A clue is kept if it is found in this many books, so that none is a name or one author's habit."""
    seed: int = 1


class Run(TypedDict):
    book: str
    turns: list[Turn]


def common_clues(runs: list[Run], least_books: int) -> list[int]:
    found: dict[str, set[int]] = defaultdict(set)
    for run in runs:
        for turn in run["turns"]:
            if turn["speakers"] or turn["hearers"]:
                found[run["book"]].update(turn["shared"], *turn["own"])
    books = Counter(clue for clues in found.values() for clue in clues)
    return sorted(clue for clue, count in books.items() if count >= least_books)


def loss_of(network: Network, batch: Batch) -> Tensor:
    """How unlikely the labels are, whoever speaks the turns that have none."""
    odds = network(batch)
    speakers, hearers = torch.cat([batch.allowed, batch.speakers]), torch.cat([batch.present, batch.hearers])
    every, right = log_total(odds.repeat(2, 1, 1, 1), batch.earlier.repeat(2, 1, 1), speakers, hearers).chunk(2)
    return (every - right).mean()


def chances_of(network: Network, run: list[Encoded]) -> Tensor:
    """Each candidate's chance of speaking each turn, which is the slope of the total in their weight."""
    batch = batch_of([run])
    weights = batch.allowed.float().requires_grad_()
    total = log_total(network(batch).detach(), batch.earlier, weights, batch.present)
    return (torch.autograd.grad(total.sum(), weights)[0] * batch.allowed)[0]


def scores_of(network: Network, runs: list[Run], kept: dict[int, int]) -> str:
    """The share of labelled turns given to the right speaker, by their tag. None has a tag that names them."""
    marks: dict[str, list[bool]] = defaultdict(list)
    for run in runs:
        guesses = chances_of(network, [encode(turn, kept) for turn in run["turns"]])[:, 1:].argmax(1) + 1
        for turn, guess in zip(run["turns"], guesses.tolist(), strict=True):
            for kind in ["all", turn["tag"]] if turn["speakers"] else []:
                marks[kind].append(guess in turn["speakers"])
    return ", ".join(f"{kind} {100 * sum(own) / len(own):.1f} of {len(own)}" for kind, own in sorted(marks.items()))


def train(labelled: list[Run], hidden: list[Run], kept: dict[int, int], settings: Settings) -> Network:
    torch.set_flush_denormal(True)
    torch.manual_seed(settings.seed)
    chance = random.Random(settings.seed)

    def windows(runs: list[list[Encoded]], count: int) -> list[list[Encoded]]:
        drawn = chance.choices(runs, [len(run) for run in runs], k=count)
        starts = [
            max(0, min(chance.randrange(len(run)) - settings.turns // 2, len(run) - settings.turns)) for run in drawn
        ]
        return [run[start : start + settings.turns] for run, start in zip(drawn, starts, strict=True)]

    real, made = ([[encode(turn, kept) for turn in run["turns"]] for run in runs] for runs in (labelled, hidden))
    network = Network(len(kept), settings.width, settings.dropout)
    fading = get_ema_multi_avg_fn(1 - 5 / settings.steps)  # type: ignore[no-untyped-call]
    average = AveragedModel(network, multi_avg_fn=fading)
    optimiser = torch.optim.AdamW(network.parameters(), settings.rate, weight_decay=settings.decay, fused=True)
    for _ in range(settings.steps):
        optimiser.zero_grad()
        batch = batch_of(windows(real, settings.runs) + windows(made, settings.hidden_runs))
        torch.autograd.backward(loss_of(network, batch))
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        average.update_parameters(network)
    network.load_state_dict(average.module.state_dict())
    return network.eval()


def export(network: Network, clues: list[str], file: Path) -> None:
    def whole(values: Tensor) -> list[list[int]]:
        return (values / UNIT).round().int().tolist()

    layers = {"own": network.own, "rivals": network.rivals, "out": network.out}
    weights = {name: whole(torch.cat([layer.weight, layer.bias[:, None]], 1)) for name, layer in layers.items()}
    vectors = dict(zip(clues, whole(network.clues.weight), strict=True))
    file.write_text(json.dumps({"clues": vectors, **weights}, separators=(",", ":")))


def main(examples: Path, weights: Path) -> None:
    settings = Settings()
    written = json.loads(examples.read_text())
    sets: dict[str, list[Run]] = written["sets"]
    common = common_clues(sets["labelled"] + sets["hidden"], settings.least_books)
    kept = {clue: place for place, clue in enumerate(common)}
    network = train(sets["labelled"], sets["hidden"], kept, settings)
    for name in ("novels", "litbank"):
        print(name, scores_of(network, sets[name], kept))
    export(network, [written["clues"][clue] for clue in common], weights)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
