"""Writes what ships: the RST branch's adapter and sentence layers, and every branch's marks on Story Cloze."""

import argparse
import gzip
import io
import json
from pathlib import Path

import onnx
import torch
from models.reader.recipe.export import quantised
from safetensors.torch import save_file

from .metrics import TRIALS, marked, scorers
from .network import SENTENCES, Adapted, EndingModel
from .stories import SETTINGS, SINGLES, cloze_stories
from .t5 import WIDTH

SHIPPED = Path(__file__).parent.parent


def write_model(weights: dict[str, torch.Tensor]) -> None:
    model = EndingModel()
    model.load_state_dict(weights, strict=False)
    adapter: dict[str, torch.Tensor] = {}
    for name, module in model.named_modules():
        if isinstance(module, Adapted):
            adapter |= {f"{name}.up": module.up * module.scale, f"{name}.down": module.down}
    save_file({name: weight.detach().bfloat16() for name, weight in adapter.items()}, SHIPPED / "adapter.safetensors")

    buffer = io.BytesIO()
    torch.onnx.export(
        model.sentences,
        (torch.randn(1, 9, WIDTH), torch.ones(1, SENTENCES, 9), torch.ones(1, SENTENCES, SENTENCES)),
        buffer,  # type: ignore[arg-type]
        input_names=["words", "members", "mask"],
        output_names=["enriched"],
        dynamic_axes={"words": {1: "tokens"}, "members": {2: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    onnx.save(quantised(onnx.load_from_string(buffer.getvalue())), SHIPPED / "sentences.onnx")


def write_marks(data: Path, run: Path) -> None:
    """The endings themselves stay behind, since they echo stories that may not be passed on."""
    references, by = [story[-1] for story in cloze_stories(data)], scorers()
    written = {name: json.loads((run / f"{name}.json").read_text()) for name in SETTINGS + SINGLES}
    trials = {name: marked(references, endings, by) for name, endings in written.items()}
    TRIALS.write_bytes(gzip.compress(json.dumps(trials).encode(), mtime=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("run", type=Path)
    arguments = parser.parse_args()
    write_model(torch.load(arguments.run / "rst.pt"))
    write_marks(arguments.data, arguments.run)
