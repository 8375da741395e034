"""Trains the ranker's adapter on what examples.ts printed. It resumes from its checkpoint."""

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from ...adapters import adapt, fit

BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
ADAPTED = re.compile(r"(query|key|value|\.dense|^classifier)$")
RANK, RATE = 16, 6e-4
QUESTIONS_A_STEP, WRONG_A_QUESTION = 6, 6
MOST_TOKENS = 160
SOFTENING = 2
"""The base's scores are far surer than it has a right to be on fiction."""
CALIBRATION = 0.15
"""Ordering alone would let all scores drift, and a line of a sheet is shown by its own."""

Pair = tuple[str, str]


def lists_of(examples: Path, chance: random.Random) -> list[list[Pair]]:
    """For each question, one passage that answers it, and then some that were found and do not."""
    lists = []
    for line in examples.read_text().splitlines():
        example = json.loads(line)
        wrong = sorted(enumerate(example["wrong"]), key=lambda one: chance.expovariate(1 / (one[0] + 6)))
        pairs = [chance.choice(example["right"]), *(pair for _, pair in wrong[:WRONG_A_QUESTION])]
        lists.append([(question, passage) for question, passage in pairs])
    return chance.sample(lists, len(lists))


def loss_of(scores: Tensor) -> Tensor:
    ordering = -scores.log_softmax(-1)[:, 0]
    alone = softplus(-scores[:, 0]) + softplus(scores[:, 1:]).sum(-1)
    return (ordering + CALIBRATION * alone).mean()


def train(examples: Path, checkpoint: Path, adapter: Path, epochs: int) -> None:
    torch.manual_seed(1)
    chance = random.Random(1)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModelForSequenceClassification.from_pretrained(BASE).eval()
    adapt(model, ADAPTED.search, RANK)
    # Only the first token's state is read, so the last layer need finish no other.
    model.bert.encoder.layer[-1].attention.register_forward_hook(lambda _, __, given: (given[0][:, :1], *given[1:]))
    lists = [one for _ in range(epochs) for one in lists_of(examples, chance)]

    def scores_of(pairs: list[Pair]) -> Tensor:
        """Pairs of like length go through together, so that little is padding."""
        order = torch.tensor([len(question + passage) for question, passage in pairs]).argsort()
        scores = []
        for run in order.chunk(QUESTIONS_A_STEP):
            texts = map(list, zip(*(pairs[place] for place in run), strict=True))
            given = tokenizer(*texts, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
            scores.append(model(**given).logits[:, 0].float())
        return torch.cat(scores)[order.argsort()] / SOFTENING

    def losses_of(step: int) -> Iterator[Tensor]:
        some = lists[step * QUESTIONS_A_STEP : (step + 1) * QUESTIONS_A_STEP]
        yield loss_of(scores_of(sum(some, [])).view(len(some), -1))

    fit(model, losses_of, len(lists) // QUESTIONS_A_STEP, RATE, checkpoint, adapter)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("examples", type=Path, help="what examples.ts printed")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--adapter", type=Path, default=Path(__file__).parent.parent / "adapter.safetensors")
    parser.add_argument("--epochs", type=int, default=1)
    given = parser.parse_args()
    train(given.examples, given.checkpoint, given.adapter, given.epochs)
