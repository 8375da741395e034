"""Trains the judge's first two adapters, in five rounds of under an hour on one core. It can be resumed."""

import argparse
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ...adapters import fit, write_adapter
from .cases import FITS, LABELS, Case, read_blocks, read_novels, read_untouched
from .curve import plot
from .network import Judge
from .pairs import chosen, explained, words_in

ADAPTER = Path(__file__).parent.parent / "adapter.safetensors"
CONFLICTS_ADAPTER = ADAPTER.with_name("conflicts.safetensors")
PAIRS_A_STEP = 8
SMOOTHING = 0.02
SORTED_TOGETHER = 40
"""The pairs of so many steps are sorted by length, so that each step is a few large runs."""


class Round(NamedTuple):
    thousands_of_words: dict[str, int]
    rate: float
    emphasis: float
    plotted: tuple[int, ...]
    adapter: Path = CONFLICTS_ADAPTER
    kept: float = 1
    """A round that overcorrects the one before is kept only in part: the adapter ends between the two."""


ROUNDS = [
    Round(
        {"goals-speech": 185, "goals-shown": 185, "novels": 130, "continuity": 45, "facts": 20, "rewrites": 15},
        rate=1e-3,
        emphasis=0,
        plotted=(0, 120),
        adapter=ADAPTER,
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
        adapter=ADAPTER,
        kept=0.6,
    ),
    Round(
        {
            "planted": 55,
            "excused": 45,
            "continuity": 40,
            "untouched": 60,
            "facts": 10,
            "goals-speech": 11,
            "goals-shown": 11,
            "goals-plain": 2,
            "goals-outright": 2,
            "rewrites": 4,
        },
        rate=6e-4,
        emphasis=0,
        plotted=(),
    ),
    Round(
        {
            "explained": 125,
            "planted": 8,
            "untouched": 12,
            "facts": 4,
            "goals-speech": 5,
            "goals-shown": 5,
            "goals-plain": 1,
            "rewrites": 2,
        },
        rate=8e-4,
        emphasis=0,
        plotted=(),
    ),
    Round(
        {"goals-plain": 6, "goals-outright": 5, "facts": 9, "rewrites": 3, "excused": 7, "planted": 4, "untouched": 4},
        rate=3e-4,
        emphasis=0,
        plotted=(),
        kept=0.5,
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


def steps_of(pairs: list[list[Case]]) -> list[list[Case]]:
    steps = []
    for first in range(0, len(pairs), SORTED_TOGETHER * PAIRS_A_STEP):
        some = sorted(pairs[first : first + SORTED_TOGETHER * PAIRS_A_STEP], key=lambda pair: words_in(pair[0]))
        steps += [sum(some[start : start + PAIRS_A_STEP], []) for start in range(0, len(some), PAIRS_A_STEP)]
    return random.Random(1).sample(steps, len(steps))


def loss_of(logits: Tensor, cases: list[Case], emphasis: float) -> Tensor:
    """With emphasis, whether a claim is shown counts for more than the line between the other two labels."""
    labels = torch.tensor([case.label for case in cases])
    fits = -logits[labels == FITS].log_softmax(-1)[:, [LABELS["+"], LABELS["?"]]].logsumexp(-1).sum()
    logits, labels = logits[labels != FITS], labels[labels != FITS]
    shown = logits[:, LABELS["+"]] - logits[:, [LABELS["-"], LABELS["?"]]].logsumexp(-1)
    is_shown = (labels == LABELS["+"]).float()
    either = binary_cross_entropy_with_logits(shown, is_shown, reduction="sum")
    each = cross_entropy(logits, labels, label_smoothing=SMOOTHING, reduction="sum")
    return (fits + emphasis * either + (1 - emphasis) * each) / (2 * PAIRS_A_STEP)


def train(judge: Judge, pairs: list[list[Case]], round_: Round, checkpoint: Path, at: Callable[[int], None]) -> None:
    """Calls `at` with the cases that this round has shown, at the steps that the curve plots."""
    steps = steps_of(pairs)

    def losses_of(step: int) -> Iterator[Tensor]:
        if step in round_.plotted:
            at(sum(map(len, steps[:step])))
        for run in runs_of(steps[step]):
            yield loss_of(judge(run), run, round_.emphasis)

    fit(judge, losses_of, len(steps), round_.rate, checkpoint, round_.adapter, "model.")


def main(archive: Path, untouched: Path, work: Path, scale: float, is_last_only: bool) -> None:
    torch.manual_seed(1)
    chance = random.Random(1)
    judge = Judge()
    novels = read_novels(archive)
    blocks = read_blocks(novels) + read_untouched(untouched)
    seen: list[Case] = []
    if is_last_only:
        judge.model.load_state_dict(load_file(CONFLICTS_ADAPTER), strict=False)

    def plot_after(more: int) -> None:
        plot(judge, len(seen) + more, novels)

    for number, round_ in list(enumerate(ROUNDS))[-1 if is_last_only else 0 :]:
        before = {name: weight.detach().clone() for name, weight in judge.named_parameters() if weight.requires_grad}
        known = set(seen)
        unseen = [block._replace(cases=[case for case in block.cases if case not in known]) for block in blocks]
        budgets = {kind: 1000 * scale * words for kind, words in round_.thousands_of_words.items()}
        unseen += map(explained, blocks)
        pairs = chosen([block for block in unseen if block.cases], novels, budgets, chance)
        train(judge, pairs, round_, work / f"judge-{number}.pt", plot_after)
        seen.extend(case for pair in pairs for case in pair)
        kept = {name: one.lerp(judge.get_parameter(name).detach(), round_.kept) for name, one in before.items()}
        judge.load_state_dict(kept, strict=False)
        write_adapter(judge, round_.adapter, "model.")
        if round_.plotted:
            plot_after(0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("novels", type=Path, help="novels.tar.xz")
    parser.add_argument("untouched", type=Path, help="what untouched.ts printed")
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--scale", type=float, default=1, help="takes so many times the words of each kind")
    parser.add_argument("--last-round", action="store_true", help="runs only that, from the adapter as it stands")
    given = parser.parse_args()
    main(given.novels, given.untouched, given.work, given.scale, given.last_round)
