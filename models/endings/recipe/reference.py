"""Makes the tiny random T5, and transformers' own logits for it, that the built graphs are tested against."""

import argparse
import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models
from transformers import T5Config, T5ForConditionalGeneration

CONFIG = {
    "model_type": "t5",
    "feed_forward_proj": "gated-gelu",
    "d_model": 64,
    "d_ff": 64,
    "d_kv": 32,
    "num_layers": 1,
    "num_heads": 2,
    "vocab_size": 32,
    "layer_norm_epsilon": 1e-6,
    "relative_attention_num_buckets": 8,
    "relative_attention_max_distance": 20,
    "decoder_start_token_id": 0,
    "eos_token_id": 1,
    "tie_word_embeddings": False,
}


@torch.no_grad()
def write(folder: Path) -> None:
    torch.manual_seed(1)
    model = T5ForConditionalGeneration(T5Config.from_dict(CONFIG)).eval()
    for name, weight in model.named_parameters():
        spread = 2 if "relative" in name else 0.2 if "norm" in name else 0
        weight.copy_((weight + spread * torch.randn_like(weight)).bfloat16())
    save_file({name: weight.bfloat16() for name, weight in model.state_dict().items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG))
    Tokenizer(models.BPE()).save(str(folder / "tokenizer.json"), pretty=False)

    given, written = torch.randint(32, (2, 1, 30))
    logits = model(given, decoder_input_ids=written).logits[0].double().round(decimals=2)
    reference = {"given": given[0].tolist(), "written": written[0].tolist(), "logits": logits.tolist()}
    (folder / "logits.json").write_text(json.dumps(reference, separators=(",", ":")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(**vars(parser.parse_args()))
