"""Makes a tiny random model of each family that can be added as a writer, with transformers' own logits for it."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

SHAPE = {
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "vocab_size": 48,
    "initializer_range": 0.15,
}
SLOWED = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 32}
FAMILIES: dict[str, dict[str, Any]] = {
    "llama": {"attention_bias": True, "rope_parameters": {"rope_type": "llama3", "rope_theta": 500.0, **SLOWED}},
    "mistral": {"head_dim": 32},
    "qwen2": {"tie_word_embeddings": True},
    "qwen3": {"head_dim": 32},
    "smollm3": {"num_hidden_layers": 2, "no_rope_layers": [1, 0], "pad_token_id": None},
}


@torch.no_grad()
def write(folder: Path) -> None:
    for family, own in FAMILIES.items():
        torch.manual_seed(1)
        model: Any = AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **(SHAPE | own)))
        for weight in model.parameters():
            weight.add_(0.5 * torch.randn_like(weight) * (weight.dim() == 1))
        # One is saved in float16 and in shards, as older and larger models are.
        dtype, shard = (torch.float16, "40KB") if family == "mistral" else (torch.bfloat16, "1GB")
        model.to(dtype).save_pretrained(folder / family, max_shard_size=shard)
        (folder / family / "generation_config.json").unlink()

        tokens = torch.randint(48, (1, 40))
        saved = AutoModelForCausalLM.from_pretrained(folder / family, dtype=torch.float32)
        logits = saved(tokens).logits[0, -6:].double().round(decimals=2).tolist()
        reference = {"tokens": tokens[0].tolist(), "logits": logits}
        (folder / family / "logits.json").write_text(json.dumps(reference, separators=(",", ":")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(**vars(parser.parse_args()))
