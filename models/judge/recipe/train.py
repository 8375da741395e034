"""Trains the judge's adapter. It takes minutes on a graphics card, and about a day on two cores."""

import argparse
import random
import re
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from ...adapters import adapt, fit
from .cases import Block, Case, Novels, elsewhere, plain, read_blocks, read_novels

BASE = "cross-encoder/nli-deberta-v3-base"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
ADAPTED = re.compile(r"(_proj|\.dense|^classifier)$")
MOST_TOKENS = 384
CASES_A_STEP = 64
CASES_A_RUN = 32
STEPS_SORTED_TOGETHER = 8
SMOOTHING = 0.02


class Judge(nn.Module):
    def __init__(self, base: str, rank: int) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(base, truncation_side="left")
        self.model = AutoModelForSequenceClassification.from_pretrained(base)
        adapt(self.model, ADAPTED.search, rank)
        self.to(DEVICE)

    def forward(self, cases: list[Case]) -> Tensor:
        passages, claims = [plain(case.passage) for case in cases], [plain(case.claim) for case in cases]
        given = self.tokenizer(passages, claims, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        logits: Tensor = self.model(**given.to(DEVICE)).logits
        return logits.float()


def epoch_of(blocks: list[Block], novels: Novels, chance: random.Random) -> list[list[Case]]:
    """Steps of cases of like length, with fresh passages from elsewhere."""
    cases = [case for block in blocks for case in block.cases]
    cases += [elsewhere(block, novels, chance) for block in blocks if block.kind == "novels" and block.place]
    chance.shuffle(cases)
    steps = []
    for start in range(0, len(cases), CASES_A_STEP * STEPS_SORTED_TOGETHER):
        pool = sorted(cases[start : start + CASES_A_STEP * STEPS_SORTED_TOGETHER], key=lambda case: len(case.passage))
        steps += [pool[at : at + CASES_A_STEP] for at in range(0, len(pool), CASES_A_STEP)]
    chance.shuffle(steps)
    return steps


def train(blocks: list[Block], novels: Novels, options: argparse.Namespace, adapter: Path) -> Judge:
    torch.manual_seed(options.seed)
    chance = random.Random(options.seed)
    judge = Judge(options.base, options.rank).train()
    steps = [step for _ in range(options.epochs) for step in epoch_of(blocks, novels, chance)]

    def losses_of(step: int) -> Iterator[Tensor]:
        size = CASES_A_STEP if DEVICE == "cuda" else CASES_A_RUN
        for start in range(0, len(steps[step]), size):
            cases = steps[step][start : start + size]
            labels = torch.tensor([case.label for case in cases], device=DEVICE)
            yield nn.functional.cross_entropy(judge(cases), labels, label_smoothing=SMOOTHING)

    checkpoint = options.work / f"{adapter.stem}.pt"
    fit(judge, losses_of, len(steps), options.rate, checkpoint, adapter, "model.", steps_a_report=200)
    return judge.eval()


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser()
    parser.add_argument("novels", type=Path, help="novels.tar.xz")
    parser.add_argument("work", type=Path, help="a folder for checkpoints")
    parser.add_argument("--base", default=BASE)
    parser.add_argument("--rank", type=int, default=16)
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    return parser


if __name__ == "__main__":
    given = arguments().parse_args()
    texts = read_novels(given.novels)
    train(read_blocks(texts), texts, given, Path(__file__).parent.parent / "adapter.safetensors")
