"""Low-rank adapters over a hub model: putting them in, training them, and writing them as the app merges them."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from .checkpoints import resume, save

STEPS_A_REPORT = 20
IN_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
"""A processor with bfloat16 instructions trains several times as fast in it, and any other far slower."""


class Adapted(nn.Module):
    """`up @ down` has the shape of the base's weight. GPT-2 keeps its weights transposed."""

    def __init__(self, base: nn.Module, rank: int, scale: float) -> None:
        super().__init__()
        self.base, self.scale, self.is_transposed = base, scale, not isinstance(base, nn.Linear)
        self.weight = base.get_parameter("weight")
        outputs, inputs = self.weight.T.shape if self.is_transposed else self.weight.shape
        self.down = nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, rank))

    def forward(self, rows: Tensor) -> Tensor:
        adapted: Tensor = self.base(rows) + rows @ self.down.T @ (self.up.T * self.scale)
        return adapted

    def factors(self) -> dict[str, Tensor]:
        up, down = self.up * self.scale, self.down
        return {"up": down.T, "down": up.T} if self.is_transposed else {"up": up, "down": down}


def adapt(model: nn.Module, wanted: Callable[[str], object], rank: int, relative: bool = False) -> None:
    """Freezes a model, and adapts the layers whose names are wanted.

    With `relative`, each learns in proportion to its own size: T5's matrices differ by a factor of twenty.
    """
    model.requires_grad_(False)
    for name, layer in list(model.named_modules()):
        if wanted(name):
            scale = 12 * layer.get_parameter("weight").std().item() if relative else 1
            model.set_submodule(name, Adapted(layer, rank, scale))
        if IN_BFLOAT16 and type(layer).__name__ in ("Linear", "Conv1D"):
            layer.bfloat16()


def write_adapter(model: nn.Module, adapter: Path, prefix: str) -> None:
    factors = {
        f"{name.removeprefix(prefix)}.{part}": factor.detach().bfloat16().contiguous()
        for name, layer in model.named_modules()
        if isinstance(layer, Adapted)
        for part, factor in layer.factors().items()
    }
    save_file(factors, adapter)


def fit(
    model: nn.Module,
    losses_of: Callable[[int], Iterator[Tensor]],
    steps: int,
    rate: float,
    checkpoint: Path,
    adapter: Path,
    prefix: str = "",
) -> None:
    """Resumes from the checkpoint. `prefix` is what the model's names have before those in the hub's file."""
    torch.set_flush_denormal(True)
    weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimiser = torch.optim.AdamW(weights.values(), rate, betas=(0.9, 0.98), weight_decay=0, fused=True)
    started, seen = time.time(), []
    for step in range(resume(checkpoint, model, optimiser), steps):
        torch.manual_seed(step)
        with torch.autocast("cpu", torch.bfloat16, enabled=IN_BFLOAT16):
            for loss in losses_of(step):
                loss.backward()  # type: ignore[no-untyped-call]
                seen.append(loss.item())
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 10, 1, 1.3 * (1 - step / steps) + 0.03)
        nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % STEPS_A_REPORT == 0 or step + 1 == steps:
            print(f"step {step + 1} of {steps}, {time.time() - started:.0f} s, loss {sum(seen) / len(seen):.3f}")
            seen.clear()
            save(checkpoint, weights, optimiser, step + 1)
    write_adapter(model, adapter, prefix)
