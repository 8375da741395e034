"""Trains the writer's low-rank adapter on the passages from passages.ts. It resumes from its checkpoint."""

import argparse
import json
import time
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoTokenizer

from ...checkpoints import resume, save

RANK = 8
RATE = 1e-3
PASSAGES_A_STEP = 2
TARGETS = ["self_attn.q_proj", "self_attn.v_proj", "self_attn.o_proj", "mlp.down_proj"]
UNTOUCHED_SHARE = 0.25
"""The lowest layers get no adapter, so the backward pass can stop above them."""


class Adapted(nn.Module):
    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(RANK, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        return self.base(rows) + rows @ self.down.T @ self.up.T  # type: ignore[no-any-return]


class Tree:
    """A passage as one run of tokens: the story is the trunk, and each steered sentence a branch that bears loss."""

    def __init__(self, passage: list[dict[str, str | None]], tokenizer: Any) -> None:
        self.tokens: list[int] = []
        self.seen: list[list[int]] = []
        self.targets: dict[int, int] = {}
        begin, start, end = tokenizer.convert_tokens_to_ids(["<|endoftext|>", "<|im_start|>", "<|im_end|>"])
        trunk = self.grow([], [begin])
        for sentence in passage:
            words = tokenizer.encode(sentence["text"])
            if sentence["steer"]:
                branch = self.grow(trunk, [start, *tokenizer.encode(sentence["steer"]), end, *words])
                self.targets |= zip(branch[-len(words) - 1 :], [*words, end], strict=True)
            if sentence is not passage[-1]:
                trunk = self.grow(trunk, words)

    def grow(self, path: list[int], tokens: list[int]) -> list[int]:
        for token in tokens:
            path = [*path, len(self.tokens)]
            self.tokens.append(token)
            self.seen.append(path)
        return path

    def loss(self, model: Any) -> Tensor:
        mask = torch.full((len(self.tokens), len(self.tokens)), -1e9)
        for row, path in enumerate(self.seen):
            mask[row, path] = 0
        positions = torch.tensor([[len(path) - 1 for path in self.seen]])
        output = model.model(torch.tensor([self.tokens]), mask[None, None], positions, use_cache=False)
        logits = model.lm_head(output.last_hidden_state[0, list(self.targets)])
        return functional.cross_entropy(logits, torch.tensor(list(self.targets.values())))


def train(base: str, passages: Path, checkpoint: Path, adapter: Path, seed: int) -> None:
    torch.manual_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(base)
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32).requires_grad_(False)
    layers = model.model.layers
    for layer in layers[int(UNTOUCHED_SHARE * len(layers)) :]:
        for name in TARGETS:
            layer.set_submodule(name, Adapted(layer.get_submodule(name)))
    weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimiser = torch.optim.AdamW(weights.values(), RATE, betas=(0.9, 0.98), weight_decay=0)

    done, started, losses = resume(checkpoint, model, optimiser), time.time(), []
    lines = passages.read_text().splitlines()
    steps = len(lines) // PASSAGES_A_STEP
    for step in range(done + 1, steps + 1):
        for line in lines[(step - 1) * PASSAGES_A_STEP : step * PASSAGES_A_STEP]:
            loss = Tree(json.loads(line), tokenizer).loss(model)
            loss.backward()  # type: ignore[no-untyped-call]
            losses.append(loss.item())
        optimiser.param_groups[0]["lr"] = RATE * min(step / 8, 1, 1.3 * (1 - step / steps) + 0.03)
        nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 10 == 0 or step == steps:
            print(
                f"step {step} of {steps}, {time.time() - started:.0f} s, loss {sum(losses) / len(losses):.3f}",
                flush=True,
            )
            losses.clear()
            save(checkpoint, weights, optimiser, step)
            save_file({name: weight.detach().bfloat16() for name, weight in weights.items()}, adapter)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passages", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("adapter", type=Path, help="the safetensors file to write")
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
