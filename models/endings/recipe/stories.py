"""ROCStories and Story Cloze as tensors, and the mask of each of the paper's settings."""

import csv
import gzip
import json
from dataclasses import dataclass
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .network import SENTENCES
from .t5 import BASE

TRAINING_STORIES = 50_000
"""The rest of the training file is held out."""
BRANCH_STORIES = 1600
"""The last of those, which are kept from the shared fine-tune for the branches. trees.ts parses the same."""
SETTINGS = ["none", "all", "last", "first", "random", "rst"]
SINGLES = [f"sentence-{number + 1}" for number in range(SENTENCES)]
TOKENIZER = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json"))

Parents = list[int | None]


@dataclass
class Batch:
    tokens: Tensor
    members: Tensor
    endings: Tensor


def training_stories(data: Path) -> list[list[str]]:
    with gzip.open(data / "rocstories/train.jsonl.gz", "rt") as lines:
        return [json.loads(line)["sentences"] for line in lines][:TRAINING_STORIES]


def cloze_stories(data: Path) -> list[list[str]]:
    """Each context with its right ending."""
    with gzip.open(data / "rocstories/cloze-2016-val.csv.gz", "rt") as lines:
        return [[*row[1:5], row[4 + int(row[7])]] for row in list(csv.reader(lines))[1:]]


def in_batches(stories: list[list[str]], size: int) -> list[tuple[list[int], Batch]]:
    """Stories of like length go together, so that little is padding. Each batch comes with its stories' indices."""
    ids = [[TOKENIZER.encode(sentence).ids for sentence in story] for story in stories]
    order = sorted(range(len(ids)), key=lambda at: (len(ids[at][-1]) // 3, sum(map(len, ids[at][:-1]))))
    groups = [order[start : start + size] for start in range(0, len(order), size)]
    return [(group, as_batch([ids[at] for at in group])) for group in groups]


def as_batch(stories: list[list[list[int]]]) -> Batch:
    def padded(rows: list[list[int]], filler: int = 0) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)

    places = padded([[at for at in range(SENTENCES) for _ in story[at]] for story in stories], -1)
    return Batch(
        tokens=padded([[token for sentence in story[:-1] for token in sentence] for story in stories]),
        members=(places[:, None] == torch.arange(SENTENCES)[:, None]).float(),
        endings=padded([story[-1] for story in stories]),
    )


def tree_mask(parents: Parents) -> Tensor:
    """Equation 1: a sentence's row marks itself and its dependants."""
    return torch.tensor([[float(row in (at, parent)) for at, parent in enumerate(parents)] for row in range(SENTENCES)])


def mask_of(setting: str, parents: Parents) -> Tensor:
    match setting:
        case "all":
            return torch.ones(SENTENCES, SENTENCES)
        case "last":
            return tree_mask([1, 2, 3, None])
        case "first":
            return tree_mask([None, 0, 0, 0])
        case "random":
            return torch.randint(2, (SENTENCES, SENTENCES)).float().fill_diagonal_(1)
        case "rst":
            return tree_mask(parents)
        case _:
            return torch.zeros(SENTENCES, SENTENCES)
