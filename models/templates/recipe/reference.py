"""Makes a tiny random GPT-2 and RoBERTa, and transformers' own logits, that the built graphs are tested against."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM

from ...adapters import Adapted, write_adapter

GPT2 = {"model_type": "gpt2", "n_embd": 64, "n_head": 2, "n_layer": 1, "n_positions": 16, "vocab_size": 24}
ROBERTA = {
    "model_type": "roberta",
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
    "max_position_embeddings": 16,
    "type_vocab_size": 1,
    "layer_norm_eps": 1e-5,
    "pad_token_id": 1,
    "vocab_size": 24,
}
TOKENS = [5, 9, 23, 7, 23, 2, 11, 23, 4]


@torch.no_grad()
def write(folder: Path, kind: Any, config: dict[str, Any], adapted: str, prefix: str) -> None:
    torch.manual_seed(1)
    model = kind.from_config(AutoConfig.for_model(**config)).eval()
    for weight in model.parameters():
        weight.copy_((weight + 0.15 * torch.randn_like(weight)).bfloat16())
    folder.mkdir(exist_ok=True)
    tensors = {name.removeprefix(prefix): weight.bfloat16() for name, weight in model.named_parameters()}
    save_file(tensors, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(config))
    Tokenizer(models.BPE()).save(str(folder / "tokenizer.json"), pretty=False)

    layer = Adapted(model.get_submodule(adapted), 2, 1)
    layer.up.normal_()
    model.set_submodule(adapted, layer)
    write_adapter(model, folder / "adapter.safetensors", prefix)
    logits = model(torch.tensor([TOKENS])).logits[0].double().round(decimals=2)
    (folder / "logits.json").write_text(
        json.dumps({"tokens": TOKENS, "logits": logits.tolist()}, separators=(",", ":"))
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fixtures", type=Path)
    fixtures = parser.parse_args().fixtures
    write(fixtures / "tiny-gpt2", AutoModelForCausalLM, GPT2, "transformer.h.0.mlp.c_fc", "transformer.")
    write(fixtures / "tiny-roberta", AutoModelForMaskedLM, ROBERTA, "roberta.encoder.layer.0.output.dense", "")
