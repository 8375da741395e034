"""Branches each setting from the shared fine-tune, and has it end the Story Cloze validation stories.

Every branch sees the same further stories in the same order. The word encoder stays as it is, so its vectors are
computed once. A setting that has its results is skipped.
"""

import argparse
import json
import random
from pathlib import Path

import torch
from torch import Tensor, nn

from .network import SENTENCES, EndingModel, half_precision
from .stories import (
    BRANCH_STORIES,
    SETTINGS,
    SINGLES,
    TOKENIZER,
    Batch,
    Parents,
    cloze_stories,
    in_batches,
    mask_of,
    training_stories,
)
from .t5 import END, START, Past

RATE = 3e-4
BATCH, BATCHES_A_STEP, TEST_BATCH, MOST_TOKENS = 16, 2, 64, 28

Encoded = list[tuple[list[int], Batch, Tensor]]


@torch.no_grad()
def encoded(model: EndingModel, stories: list[list[str]], size: int) -> Encoded:
    with half_precision():
        return [(group, batch, model.words(batch.tokens, batch.members)) for group, batch in in_batches(stories, size)]


def shown(setting: str, group: list[int], batch: Batch, trees: list[Parents]) -> tuple[Tensor, Tensor]:
    """The members and the mask. A single-sentence setting has no members in the other sentences."""
    kept = torch.eye(SENTENCES)[SINGLES.index(setting), :, None] if setting in SINGLES else 1
    return batch.members * kept, torch.stack([mask_of(setting, trees[at] if trees else []) for at in group])


def train(model: EndingModel, setting: str, batches: Encoded, trees: list[Parents]) -> None:
    weights = [weight for name, weight in model.learned().items() if not name.startswith("encoder.")]
    optimiser = torch.optim.AdamW(weights, RATE, betas=(0.9, 0.98), weight_decay=0, fused=True)
    steps = len(batches) // BATCHES_A_STEP
    for step in range(steps):
        for group, batch, words in batches[step * BATCHES_A_STEP : (step + 1) * BATCHES_A_STEP]:
            members, mask = shown(setting, group, batch, trees)
            with half_precision():
                loss = model.surprise(model.source(words, members, mask), members, batch.endings).mean()
            loss.backward()  # type: ignore[no-untyped-call]
        optimiser.param_groups[0]["lr"] = RATE * min((step + 1) / 6, 1 - step / steps)
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()


def greedy(model: EndingModel, source: list[Past], is_word: Tensor) -> list[str]:
    written: list[list[int]] = [[] for _ in is_word]
    live, last = torch.arange(len(is_word)), torch.full((len(is_word),), START)
    past: dict[int, Past] = {}
    for _ in range(MOST_TOKENS):
        last = model.lm_head(model.decoder(model.shared(last[:, None]), source, is_word, past)[:, 0]).argmax(1)
        for story, token in zip(live.tolist(), last.tolist(), strict=True):
            written[story].append(token)
        going = last != END
        if not going.any():
            break
        if not going.all():
            live, last, is_word = live[going], last[going], is_word[going]
            source = [(keys[going], values[going]) for keys, values in source]
            past = {at: (keys[going], values[going]) for at, (keys, values) in past.items()}
    return [TOKENIZER.decode(tokens) for tokens in written]


@torch.no_grad()
def trial(model: EndingModel, setting: str, batches: Encoded, trees: list[Parents]) -> list[dict[str, object]]:
    """For each story, the ending written, and the surprise at the right one with its length in tokens."""
    results: dict[int, dict[str, object]] = {}
    for group, batch, words in batches:
        members, mask = shown(setting, group, batch, trees)
        source = model.source(words, members, mask)
        surprises, lengths = model.surprise(source, members, batch.endings), batch.endings.count_nonzero(1)
        for row, ending in enumerate(greedy(model, source, members.sum(1))):
            surprise = round(surprises[row].item(), 2)
            results[group[row]] = {"ending": ending, "surprise": surprise, "tokens": lengths[row].item()}
    return [results[at] for at in sorted(results)]


def branch(data: Path, run: Path, settings: list[str], seed: int) -> None:
    torch.set_flush_denormal(True)
    model, shared = EndingModel(), torch.load(run / "shared.pt")["weights"]
    model.load_state_dict(shared, strict=False)
    further = encoded(model, training_stories(data)[-BRANCH_STORIES:], BATCH)
    random.Random(seed).shuffle(further)
    cloze = encoded(model, cloze_stories(data), TEST_BATCH)

    for setting in settings:
        if (run / f"{setting}.json").exists():
            continue
        trees = json.loads((run / "trees.json").read_text()) if setting == "rst" else {"training": [], "cloze": []}
        torch.manual_seed(seed)
        model.load_state_dict(shared, strict=False)
        train(model, setting, further, trees["training"])
        torch.save(model.learned(), run / f"{setting}.pt")
        (run / f"{setting}.json").write_text(json.dumps(trial(model, setting, cloze, trees["cloze"])))
        print(setting, "is done")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds rocstories/")
    parser.add_argument("run", type=Path, help="the folder that holds shared.pt and trees.json")
    parser.add_argument("--settings", nargs="+", choices=SETTINGS + SINGLES, default=SETTINGS + SINGLES)
    parser.add_argument("--seed", type=int, default=1)
    branch(**vars(parser.parse_args()))
