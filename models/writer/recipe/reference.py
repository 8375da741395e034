"""Makes the tiny random Llama, and transformers' own logits for it, that the built graph is tested against."""

import argparse
import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import LlamaConfig, LlamaForCausalLM

CONFIG = {
    "model_type": "llama",
    "hidden_size": 128,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 256,
    "vocab_size": 48,
    "rms_norm_eps": 1e-5,
    "rope_theta": 100_000,
    "tie_word_embeddings": True,
    "initializer_range": 0.08,
}
ADAPTED = "model.layers.1.self_attn.v_proj"


@torch.no_grad()
def write(folder: Path) -> None:
    torch.manual_seed(1)
    model = LlamaForCausalLM(LlamaConfig.from_dict(CONFIG))
    for name, weight in model.named_parameters():
        weight.copy_((weight + 0.2 * torch.randn_like(weight) * ("norm" in name)).bfloat16())
    save_file({name: weight.bfloat16() for name, weight in model.named_parameters()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG))

    tokens = torch.randint(48, (1, 70))
    plain = model(tokens).logits[0]
    up, down = torch.randn(64, 2) * 0.2, torch.randn(2, 128) * 0.2
    save_file({f"{ADAPTED}.up": up, f"{ADAPTED}.down": down}, folder / "adapter.safetensors")
    model.get_parameter(f"{ADAPTED}.weight").add_(up @ down)
    logits = {"plain": plain, "adapted": model(tokens).logits[0]}
    rounded = {name: rows.double().round(decimals=3).tolist() for name, rows in logits.items()}
    (folder / "logits.json").write_text(json.dumps({"tokens": tokens[0].tolist()} | rounded, separators=(",", ":")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(**vars(parser.parse_args()))
