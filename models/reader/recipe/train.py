"""Trains the reader, and resumes from the checkpoint if there is one."""

import argparse
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import torch

from .corpus import Document, Sentence
from .crops import crops
from .labels import collect
from .litbank import litbank
from .objective import Objective
from .stories import retold
from .treebanks import ewt, gum

BATCH_WORDS = 320
LONGEST = 110
SYNTAX_FIRST = 440
"""LitBank waits for this many steps, since its head words come from the parser."""
LATE, STORIES_SHARE = 0.78, 0.4
"""Late in the first round, this share of the batches are retold stories."""


@dataclass
class Round:
    """A warm-up and a decay of the learning rate, over one mix of the corpora."""

    steps: int
    shares: dict[str, float]
    rate: float
    event_weight: float


ROUNDS = [
    Round(5500, {"ewt": 0.44, "gum": 0.24, "litbank": 0.25, "crops": 0.07}, rate=1, event_weight=1),
    Round(2300, {"ewt": 0.33, "gum": 0.17, "passages": 0.3, "crops": 0.05, "stories": 0.15}, rate=0.45, event_weight=4),
]
"""The second is for novels: its passages are long enough to fill the linker's window."""


def batches(documents: list[Document], first: int = BATCH_WORDS, size: int = BATCH_WORDS) -> Iterator[list[Sentence]]:
    """Runs of consecutive sentences. The first of a document holds about `first` words."""
    for document in documents:
        batch, room = [], first
        for sentence in document:
            if len(sentence.words) <= LONGEST:
                batch.append(sentence)
                room -= len(sentence.words)
            if room <= 0:
                yield batch
                batch, room = [], size
        if room < size / 2 and batch:
            yield batch


def endless(
    documents: list[Document], random: Random, loose: bool, size: int = BATCH_WORDS
) -> Iterator[list[Sentence]]:
    """Epoch after epoch, each cut at other places. `loose` sentences may be batched with any others."""
    while True:
        if loose:
            random.shuffle(documents[0])
        epoch = list(batches(documents, random.randint(size // 2, size), size))
        random.shuffle(epoch)
        yield from epoch


@torch.no_grad()
def evaluate(objective: Objective, data: Path) -> None:
    objective.eval().scores()
    for name, documents in [("EWT", [ewt(data, "dev")]), ("GUM", gum(data, "dev")), ("LitBank", litbank(data, "dev"))]:
        for batch in batches(documents):
            objective(batch)
        print(f"{name} dev", objective.scores(), flush=True)


def train(data: Path, rocstories: Path, checkpoint: Path, seed: int) -> None:
    torch.manual_seed(seed)
    random = Random(seed)
    web, mixed = [s for s in ewt(data, "train") if len(s.words) > 3], gum(data, "train")
    parsed = web + [sentence for document in mixed for sentence in document]
    sources = {
        "ewt": endless([web], random, loose=True),
        "gum": endless(mixed, random, loose=False),
        "litbank": endless(litbank(data, "train"), random, loose=False),
        "passages": endless(litbank(data, "train"), random, loose=False, size=2 * BATCH_WORDS),
        "crops": endless([crops(parsed, random)], random, loose=True),
    }
    stories = retold(rocstories, parsed, Random(seed))
    sources["stories"] = endless([[sentence for story in stories for sentence in story]], random, loose=False)
    objective = Objective(collect(parsed)).train()
    groups: dict[float, list[torch.Tensor]] = {2.5e-4: [], 1.5e-3: []}
    for name, weight in objective.named_parameters():
        groups[2.5e-4 if name.startswith(("reader.layers", "reader.embeddings")) else 1.5e-3].append(weight)
    optimiser = torch.optim.AdamW(
        [{"params": w, "lr": rate} for rate, w in groups.items()], betas=(0.9, 0.98), fused=True
    )

    done, started = 0, time.time()
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        objective.load_state_dict(saved["weights"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    schedule = [(one, within) for one in ROUNDS for within in range(1, one.steps + 1)]
    for step, (now, within) in enumerate(schedule, start=1):
        source = random.choices(list(now.shares), list(now.shares.values()))[0]
        if now is ROUNDS[0] and within > LATE * now.steps and random.random() < STORIES_SHARE:
            source = "stories"
        batch = next(sources["ewt" if source == "litbank" and step < SYNTAX_FIRST else source])
        if step <= done:
            continue
        for group, rate in zip(optimiser.param_groups, groups, strict=True):
            group["lr"] = now.rate * rate * min(within / 100, 1, 1.4 * (1 - within / now.steps) + 0.01)
        objective.event_weight = now.event_weight
        (objective(batch) / BATCH_WORDS).backward()
        torch.nn.utils.clip_grad_norm_(objective.parameters(), 2.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if step % 100 == 0 or step == len(schedule):
            print(f"step {step}, {time.time() - started:.0f} s", objective.scores(), flush=True)
            state = {"weights": objective.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"step": step, "labels": asdict(objective.labels)}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
    evaluate(objective, data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds ewt/, gum/ and litbank/, unpacked")
    parser.add_argument("rocstories", type=Path, help="the stories, as gzipped JSON lines")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
