"""Trains the judge's adapter, in two rounds of under an hour on one core. It resumes from its checkpoints."""

import argparse
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ...adapters import fit, write_adapter
from .cases import LABELS, Case, read_blocks, read_novels
from .curve import plot
from .network import Judge
from .pairs import chosen, words_in

ADAPTER = Path(__file__).parent.parent / "adapter.safetensors"
PAIRS_A_STEP = 8
SMOOTHING = 0.02
LAST_ROUND_KEPT = 0.6
"""Alone, the first round doubts plain prose and the second trusts it too much. The adapter lies between them."""


class Round(NamedTuple):
    thousands_of_words: dict[str, int]
    rate: float
    emphasis: float
    plotted: tuple[int, ...]


ROUNDS = [
    Round(
        {"goals-speech": 185, "goals-shown": 185, "novels": 130, "continuity": 45, "facts": 20, "rewrites": 15},
        rate=1e-3,
        emphasis=0,
        plotted=(0, 120),
    ),
    Round(
        {
            "goals-outright": 45,
            "goals-plain": 40,
            "goals-speech": 65,
            "goals-shown": 65,
            "novels": 45,
            "continuity": 8,
            "facts": 4,
            "rewrites": 6,
        },
        rate=7e-4,
        emphasis=0.6,
        plotted=(0,),
    ),
]


def runs_of(cases: list[Case]) -> Iterator[list[Case]]:
    """Cases of like length go through together, so that little is padding."""
    run: list[Case] = []
    for case in sorted(cases, key=words_in):
        if run and words_in(case) > 1.2 * words_in(run[0]):
            yield run
            run = []
        run.append(case)
    yield run


def loss_of(logits: Tensor, cases: list[Case], emphasis: float) -> Tensor:
    """With emphasis, whether a claim is shown counts for more than the line between the other two labels."""
    labels = torch.tensor([case.label for case in cases])
    shown = logits[:, LABELS["+"]] - logits[:, [LABELS["-"], LABELS["?"]]].logsumexp(-1)
    is_shown = (labels == LABELS["+"]).float()
    either = binary_cross_entropy_with_logits(shown, is_shown, reduction="sum")
    each = cross_entropy(logits, labels, label_smoothing=SMOOTHING, reduction="sum")
    return (emphasis * either + (1 - emphasis) * each) / (2 * PAIRS_A_STEP)


def train(judge: Judge, pairs: list[list[Case]], round_: Round, checkpoint: Path, at: Callable[[int], None]) -> None:
    """Calls `at` with the cases that this round has shown, at the steps that the curve plots."""
    steps = [sum(pairs[start : start + PAIRS_A_STEP], []) for start in range(0, len(pairs), PAIRS_A_STEP)]

    def losses_of(step: int) -> Iterator[Tensor]:
        if step in round_.plotted:
            at(sum(map(len, steps[:step])))
        for run in runs_of(steps[step]):
            yield loss_of(judge(run), run, round_.emphasis)

    fit(judge, losses_of, len(steps), round_.rate, checkpoint, ADAPTER, "model.")


def main(archive: Path, work: Path, scale: float) -> None:
    torch.manual_seed(1)
    chance = random.Random(1)
    judge = Judge()
    novels = read_novels(archive)
    blocks = read_blocks(novels)
    seen: list[Case] = []

    def plot_after(more: int) -> None:
        plot(judge, len(seen) + more, novels)

    for number, round_ in enumerate(ROUNDS):
        before = {name: weight.detach().clone() for name, weight in judge.named_parameters() if weight.requires_grad}
        known = set(seen)
        unseen = [block._replace(cases=[case for case in block.cases if case not in known]) for block in blocks]
        budgets = {kind: 1000 * scale * words for kind, words in round_.thousands_of_words.items()}
        pairs = chosen(unseen, novels, budgets, chance)
        train(judge, pairs, round_, work / f"judge-{number}.pt", plot_after)
        seen.extend(case for pair in pairs for case in pair)
    blend = {name: weight.lerp(judge.get_parameter(name).detach(), LAST_ROUND_KEPT) for name, weight in before.items()}
    judge.load_state_dict(blend, strict=False)
    write_adapter(judge, ADAPTER, "model.")
    plot_after(0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("novels", type=Path, help="novels.tar.xz")
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--scale", type=float, default=1, help="takes so many times the words of each kind")
    given = parser.parse_args()
    main(given.novels, given.work, given.scale)
