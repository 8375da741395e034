"""Trains the COMET-style adapter over flan-t5-small on the tuples from tuples.ts. It resumes from its checkpoint.

The relation is the decoder's first token, so that one run of the encoder serves every question about a head.
"""

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from ...adapters import adapt, fit

BASE = "google/flan-t5-small"
RANK, RATE, BATCH = 16, 2e-3, 64
TARGETS = re.compile(r"(encoder\.block\.[4-7]|decoder\.block\.\d)\..*\.(q|k|v|o|wi_0|wi_1|wo)$")
SHARES = {
    "need": 5,
    "want": 5,
    "effect": 3,
    "intent": 2,
    "reaction": 1,
    "place": 2,
    "use": 2,
    "before": 0.3,
    "after": 0.3,
}
"""How often each relation is drawn. There are only a few hundred heads with a "before" or an "after"."""
IGNORED = -100

Example = tuple[list[int], list[int]]


def batches_of(tuples: Path, tokenizer: Any, steps: int, draws: random.Random) -> list[list[Example]]:
    """Examples of like length go together."""
    known: dict[str, list[Any]] = {relation: [] for relation in SHARES}
    for one in map(json.loads, tuples.read_text().splitlines()):
        if not one["isHeldOut"]:
            known[one["relation"]].append(one)
    drawn = [draws.choice(known[name]) for name in draws.choices(list(SHARES), list(SHARES.values()), k=steps * BATCH)]
    heads = tokenizer([one["head"] for one in drawn]).input_ids
    tails = tokenizer([f"{one['relation']} {draws.choice(one['tails'])}" for one in drawn]).input_ids
    examples = sorted(zip(heads, tails, strict=True), key=lambda pair: (len(pair[1]) // 2, len(pair[0])))
    return draws.sample([examples[at : at + BATCH] for at in range(0, len(examples), BATCH)], steps)


def padded(rows: list[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


def train(tuples: Path, checkpoint: Path, adapter: Path, steps: int, seed: int) -> None:
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model: Any = AutoModelForSeq2SeqLM.from_pretrained(BASE)
    adapt(model, TARGETS.match, RANK, relative=True)
    batches = batches_of(tuples, tokenizer, steps, random.Random(seed))

    def losses_of(step: int) -> Iterator[Tensor]:
        heads = padded([head for head, _ in batches[step]], 0)
        given = padded([[0, *tail[:-1]] for _, tail in batches[step]], 0)
        wanted = padded([[IGNORED, *tail[1:]] for _, tail in batches[step]], IGNORED)
        words = model.encoder(heads, heads != 0).last_hidden_state
        states = model.decoder(given, encoder_hidden_states=words, encoder_attention_mask=heads != 0, use_cache=False)
        logits = model.lm_head(states.last_hidden_state[wanted != IGNORED])
        yield functional.cross_entropy(logits, wanted[wanted != IGNORED], reduction="sum") / BATCH

    fit(model, losses_of, steps, RATE, checkpoint, adapter)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tuples", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("adapter", type=Path, help="the safetensors file to write")
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
