"""Trains the writer's low-rank adapter on the passages from passages.ts. It resumes from its checkpoint."""

import argparse
import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

from ...adapters import adapt, fit

RANK, RATE, BATCH = 8, 8e-4, 3
CONTROLS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
TARGETS = re.compile(r"model\.layers\.([89]|\d\d)\..*\.(q|v|o|up|down)_proj$")
"""The lowest layers get no adapter, so the backward pass can stop above them."""


Branch = tuple[list[int], list[int]]
"""A prompt, and the tokens that should follow it."""


class Tree:
    """Token sequences as one run, in which what they share is read once and each token sees only its ancestors."""

    def __init__(self) -> None:
        self.rows: dict[tuple[int, ...], int] = {}

    def grow(self, tokens: list[int]) -> list[int]:
        return [self.rows.setdefault(tuple(tokens[: end + 1]), len(self.rows)) for end in range(len(tokens))]

    def surprises(self, model: Any, branches: list[Branch]) -> list[Tensor]:
        """For each prompt and continuation, the negative log-likelihood of each token of the continuation."""
        before = [self.grow(prompt + wanted[:-1])[len(prompt) - 1 :] for prompt, wanted in branches]
        mask = torch.full((len(self.rows), len(self.rows)), -1e9)
        for path, row in self.rows.items():
            mask[row, self.grow(list(path))] = 0
        positions = torch.tensor([[len(path) - 1 for path in self.rows]])
        embeddings = model.model.embed_tokens(torch.tensor([[path[-1] for path in self.rows]])).float()
        output = model.model(None, mask[None, None], positions, inputs_embeds=embeddings, use_cache=False)
        needed = sorted({row for rows in before for row in rows})
        chances = model.lm_head(output.last_hidden_state[0, needed]).float().log_softmax(-1)
        rows = [needed.index(row) for own in before for row in own]
        picked = chances[rows, [token for _, wanted in branches for token in wanted]]
        return list((-picked).split([len(own) for own in before]))


def branches_of(tokenizer: Any, passage: list[dict[str, str | None]]) -> list[Branch]:
    """The story is the trunk, and each steered sentence a branch that bears loss."""
    begin, start, end = tokenizer.convert_tokens_to_ids(CONTROLS)
    trunk, branches = [begin], []
    for sentence in passage:
        words = tokenizer.encode(sentence["text"])
        if sentence["steer"]:
            branches.append(([*trunk, start, *tokenizer.encode(sentence["steer"]), end], [*words, end]))
        trunk = trunk + words
    return branches


def train(base: str, passages: Path, checkpoint: Path, adapter: Path, seed: int) -> None:
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(base)
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
    adapt(model, TARGETS.match, RANK)
    lines = passages.read_text().splitlines()

    def losses_of(step: int) -> Iterator[Tensor]:
        branches = [branches_of(tokenizer, json.loads(line)) for line in lines[step * BATCH : (step + 1) * BATCH]]
        # One run for the whole batch reads the weights once.
        surprises = iter(Tree().surprises(model, [branch for own in branches for branch in own]))
        yield torch.stack([torch.cat(list(islice(surprises, len(own)))).mean() for own in branches]).sum()

    fit(model, losses_of, len(lines) // BATCH, RATE, checkpoint, adapter)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passages", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("adapter", type=Path, help="the safetensors file to write")
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
