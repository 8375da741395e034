"""Exports the entailment model as a graph with no weights, which the app fills from the hub's safetensors.

The graph reads one pair at a time, as rows of the embedding table, so it has no padding and no mask.
"""

import io
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

BASE = "cross-encoder/nli-deberta-v3-xsmall"


class OnePair(nn.Module):
    """DeBERTa's disentangled attention, projecting only the relative positions that the pair can use."""

    def __init__(self) -> None:
        super().__init__()
        model = AutoModelForSequenceClassification.from_pretrained(BASE)
        self.config = model.config
        self.deberta, self.pooler, self.classifier = model.deberta, model.pooler, model.classifier

    def heads(self, rows: Tensor) -> Tensor:
        count = self.config.num_attention_heads
        return rows.reshape(-1, count, self.config.hidden_size // count).transpose(0, 1)

    def forward(self, embeddings: Tensor) -> Tensor:
        config, encoder = self.config, self.deberta.encoder
        at = torch.arange(embeddings.shape[1])
        buckets = make_log_bucket_position(
            at[:, None] - at[None], config.position_buckets, config.max_position_embeddings
        ).long()
        reach = buckets.max()
        relative = encoder.LayerNorm(encoder.rel_embeddings(torch.arange(-reach, reach + 1) + config.position_buckets))[
            None
        ]
        index = (buckets + reach).expand(config.num_attention_heads, -1, -1)
        scale = (3 * config.hidden_size / config.num_attention_heads) ** -0.5

        hidden = self.deberta.embeddings.LayerNorm(embeddings)
        for layer in encoder.layer:
            own = layer.attention.self
            query, key, value = (self.heads(part(hidden)) for part in (own.query_proj, own.key_proj, own.value_proj))
            to_position = (query @ self.heads(own.key_proj(relative)).transpose(1, 2)).gather(2, index)
            from_position = (self.heads(own.query_proj(relative)) @ key.transpose(1, 2)).gather(1, index)
            weights = ((query @ key.transpose(1, 2) + to_position + from_position) * scale).softmax(-1)
            mixed = (weights @ value).transpose(0, 1).reshape(1, -1, config.hidden_size)
            hidden = layer.attention.output(mixed, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        chances: Tensor = self.classifier(self.pooler(hidden)).softmax(-1)[0]
        return chances


def export() -> None:
    module, buffer = OnePair().eval(), io.BytesIO()
    torch.onnx.export(
        module,
        (torch.randn(1, 9, module.config.hidden_size),),
        buffer,  # type: ignore[arg-type]
        input_names=["embeddings"],
        output_names=["chances"],
        dynamic_axes={"embeddings": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
        do_constant_folding=False,
    )
    model = onnx.load_from_string(buffer.getvalue())
    for weight in model.graph.initializer:
        weight.ClearField("raw_data")
    onnx.save(model, Path(__file__).parent.parent / "graph.onnx")


if __name__ == "__main__":
    export()
