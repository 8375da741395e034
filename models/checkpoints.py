"""Checkpoints for recipes that train a few of a model's weights and leave the rest as they came."""

from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import Optimizer


def save(checkpoint: Path, weights: Mapping[str, Tensor], optimiser: Optimizer, step: int) -> None:
    torch.save({"weights": weights, "optimiser": optimiser.state_dict(), "step": step}, checkpoint)


def resume(checkpoint: Path, model: nn.Module, optimiser: Optimizer) -> int:
    """Restores the model and the optimiser, and returns the steps done: 0 if nothing is saved yet."""
    if not checkpoint.exists():
        return 0
    saved = torch.load(checkpoint)
    model.load_state_dict(saved["weights"], strict=False)
    optimiser.load_state_dict(saved["optimiser"])
    return int(saved["step"])
