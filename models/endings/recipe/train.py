"""The fine-tune that all the settings share. It resumes from its checkpoint.

Each story gets the mask of a setting drawn at random, RST apart, so that the sentence layers have learned to
attend before any branch begins.
"""

import argparse
import random
import time
from pathlib import Path

import torch
from torch import nn

from ...checkpoints import resume, save
from .network import EndingModel, half_precision
from .stories import BRANCH_STORIES, SETTINGS, in_batches, mask_of, training_stories

RATE = 1.5e-3
BATCH, BATCHES_A_STEP = 16, 2


def train(data: Path, run: Path, steps: int, seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    model, checkpoint = EndingModel(), run / "shared.pt"
    weights = model.learned()
    optimiser = torch.optim.AdamW(weights.values(), RATE, betas=(0.9, 0.98), weight_decay=0, fused=True)
    batches = [batch for _, batch in in_batches(training_stories(data)[:-BRANCH_STORIES], BATCH)]
    shuffler, passes = random.Random(seed), 1 + steps * BATCHES_A_STEP // len(batches)
    batches = [batch for _ in range(passes) for batch in shuffler.sample(batches, len(batches))]

    done, started, losses = resume(checkpoint, model, optimiser), time.time(), []
    for step in range(done + 1, steps + 1):
        torch.manual_seed(seed + step)
        for batch in batches[(step - 1) * BATCHES_A_STEP : step * BATCHES_A_STEP]:
            masks = torch.stack([mask_of(SETTINGS[at], []) for at in torch.randint(5, (len(batch.tokens),))])
            with half_precision():
                source = model.source(model.words(batch.tokens, batch.members), batch.members, masks)
                surprise = model.surprise(source, batch.members, batch.endings)
            surprise.mean().backward()  # type: ignore[no-untyped-call]
            losses.append((surprise.sum() / batch.endings.count_nonzero()).item())
        optimiser.param_groups[0]["lr"] = RATE * min(step / 20, 1, 1.4 * (1 - step / steps) + 0.04)
        nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0 or step == steps:
            print(f"step {step} of {steps}, {time.time() - started:.0f} s, loss {sum(losses) / len(losses):.3f}")
            losses.clear()
            save(checkpoint, weights, optimiser, step)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds rocstories/")
    parser.add_argument("run", type=Path, help="the folder for checkpoints")
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
