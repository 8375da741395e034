"""Trains the judge's adapter for answers, on what answers.ts printed. It resumes from its checkpoint."""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from ...adapters import fit
from .cases import LABELS, Case
from .network import Judge
from .pairs import words_in
from .train import ADAPTER, PAIRS_A_STEP, loss_of, runs_of

RATE = 6e-4
CASES_A_STEP = 2 * PAIRS_A_STEP


def main(examples: Path, checkpoint: Path) -> None:
    torch.manual_seed(1)
    rows = [json.loads(line) for line in examples.read_text().splitlines()]
    cases = [Case(row["passage"], row["claim"], LABELS[row["mark"]]) for row in rows]
    cases.sort(key=words_in)
    steps = [cases[first : first + CASES_A_STEP] for first in range(0, len(cases), CASES_A_STEP)]
    random.Random(1).shuffle(steps)
    judge = Judge()
    judge.model.load_state_dict(load_file(ADAPTER), strict=False)

    def losses_of(step: int) -> Iterator[Tensor]:
        for run in runs_of(steps[step]):
            yield loss_of(judge(run), run, emphasis=1)

    fit(judge, losses_of, len(steps), RATE, checkpoint, ADAPTER.with_name("answers.safetensors"), "model.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("examples", type=Path, help="what answers.ts printed")
    parser.add_argument("checkpoint", type=Path)
    given = parser.parse_args()
    main(given.examples, given.checkpoint)
