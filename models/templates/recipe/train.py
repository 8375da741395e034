"""Tunes StoRM's infiller (RoBERTa) or its filter (GPT-2) on ROCStories, as an adapter. It resumes."""

import argparse
import gzip
import json
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer

from ...adapters import adapt, fit

TRAINING_STORIES = 50_000
"""The stories after these stay out of all training, for evaluation."""
RANK, RATE = 4, 1e-3
Stories = list[list[str]]


def tune_filter(stories: Stories, steps: int, checkpoint: Path, adapter: Path) -> None:
    base, batch = "openai-community/gpt2", 8
    tokenizer = AutoTokenizer.from_pretrained(base, pad_token="<|endoftext|>")
    model: Any = AutoModelForCausalLM.from_pretrained(base)
    adapt(model, re.compile(r"transformer\.h\.([4-9]|1\d)\..*c_(attn|proj|fc)$").match, RANK)

    def losses_of(step: int) -> Iterator[Tensor]:
        texts = ["<|endoftext|>" + " ".join(story) for story in stories[step * batch : (step + 1) * batch]]
        given = tokenizer(texts, padding=True, return_tensors="pt")
        is_word = given.attention_mask[:, 1:] == 1
        states = model.transformer(given.input_ids, use_cache=False).last_hidden_state[:, :-1]
        yield functional.cross_entropy(model.lm_head(states[is_word]), given.input_ids[:, 1:][is_word])

    fit(model, losses_of, steps, RATE, checkpoint, adapter, "transformer.")


def tune_infiller(stories: Stories, steps: int, checkpoint: Path, adapter: Path) -> None:
    """A template is nearly all masks, so a sentence loses any share of its tokens, not the paper's 15%."""
    base, batch = "FacebookAI/roberta-base", 24
    tokenizer = AutoTokenizer.from_pretrained(base)
    model: Any = AutoModelForMaskedLM.from_pretrained(base)
    adapt(model, re.compile(r"roberta\.encoder\.layer\.([4-9]|1\d)\..*(query|value|dense)$").match, RANK)

    def losses_of(step: int) -> Iterator[Tensor]:
        pairs = [story[at % 4 : at % 4 + 2] for at, story in enumerate(stories[step * batch : (step + 1) * batch])]
        given = tokenizer([" ".join(pair) for pair in pairs], padding=True, return_tensors="pt")
        places = torch.arange(given.input_ids.shape[1])
        starts = torch.tensor([[len(tokenizer.encode(before)) - 1] for before, _ in pairs])
        in_second = (places >= starts) & (places < given.attention_mask.sum(1, keepdim=True) - 2)
        hidden = in_second & (torch.rand(in_second.shape) < 0.15 + 0.75 * torch.rand(batch, 1))
        masked = given.input_ids.masked_fill(hidden, tokenizer.mask_token_id)
        states = model.roberta(masked, given.attention_mask).last_hidden_state
        yield functional.cross_entropy(model.lm_head(states[hidden]), given.input_ids[hidden])

    fit(model, losses_of, steps, RATE, checkpoint, adapter)


def train(role: str, rocstories: Path, checkpoint: Path, adapter: Path, steps: int, seed: int) -> None:
    torch.manual_seed(seed)
    with gzip.open(rocstories, "rt") as lines:
        stories = [json.loads(line)["sentences"] for line in islice(lines, TRAINING_STORIES)]
    random.Random(seed).shuffle(stories)
    (tune_filter if role == "filter" else tune_infiller)(stories, steps, checkpoint, adapter)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=["infiller", "filter"])
    parser.add_argument("rocstories", type=Path, help="train.jsonl.gz")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("adapter", type=Path, help="the safetensors file to write")
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
