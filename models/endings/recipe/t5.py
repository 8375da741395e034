"""flan-t5-small's two stacks, under the hub's names for their weights, with each attention mask left to the caller."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.models.t5.modeling_t5 import T5Attention

BASE = "google/flan-t5-small"
WIDTH, HEADS, HEAD_WIDTH, FEED_WIDTH, LAYERS, VOCABULARY, BUCKETS = 512, 6, 64, 1024, 8, 32128, 32
START, END = 0, 1
HIDDEN = -1e9

Past = tuple[Tensor, Tensor]
"""The keys and values that one attention layer looks at, each stories x heads x tokens x HEAD_WIDTH."""


def linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, bias=False)


class Norm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(WIDTH))

    def forward(self, rows: Tensor) -> Tensor:
        return rows * (rows.square().mean(-1, keepdim=True) + 1e-6).rsqrt() * self.weight


class Attention(nn.Module):
    def __init__(self, heads: int = HEADS) -> None:
        super().__init__()
        self.q, self.k, self.v = (linear(WIDTH, heads * HEAD_WIDTH) for _ in range(3))
        self.o = linear(heads * HEAD_WIDTH, WIDTH)

    @staticmethod
    def split(rows: Tensor) -> Tensor:
        return rows.reshape(*rows.shape[:2], -1, HEAD_WIDTH).transpose(1, 2)

    def remember(self, rows: Tensor) -> Past:
        return self.split(self.k(rows)), self.split(self.v(rows))

    def forward(self, rows: Tensor, past: Past, bias: Tensor) -> Tensor:
        weights = (self.split(self.q(rows)) @ past[0].transpose(2, 3) + bias).softmax(-1)
        mixed: Tensor = self.o((weights @ past[1]).transpose(1, 2).flatten(2))
        return mixed


class Feed(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.wi_0, self.wi_1, self.wo = linear(WIDTH, FEED_WIDTH), linear(WIDTH, FEED_WIDTH), linear(FEED_WIDTH, WIDTH)

    def forward(self, rows: Tensor) -> Tensor:
        fed: Tensor = self.wo(functional.gelu(self.wi_0(rows), approximate="tanh") * self.wi_1(rows))
        return fed


class Stack(nn.Module):
    def __init__(self, attentions: list[str]) -> None:
        super().__init__()

        def layers() -> nn.ModuleList:
            parts: list[tuple[str, nn.Module]] = [(name, Attention()) for name in attentions]
            parts.append(("DenseReluDense", Feed()))
            return nn.ModuleList(nn.ModuleDict({name: part, "layer_norm": Norm()}) for name, part in parts)

        self.block: Any = nn.ModuleList(nn.ModuleDict({"layer": layers()}) for _ in range(LAYERS))
        self.first_attention().relative_attention_bias = nn.Embedding(BUCKETS, HEADS)
        self.final_layer_norm = Norm()

    def first_attention(self) -> Any:
        """The checkpoint keeps every layer's position bias here."""
        return self.get_submodule("block.0.layer.0.SelfAttention")

    def position_bias(self, length: int, both_ways: bool) -> Tensor:
        at = torch.arange(length)
        buckets = T5Attention._relative_position_bucket(at[None] - at[:, None], both_ways, BUCKETS, 128)
        bias: Tensor = self.first_attention().relative_attention_bias(buckets).permute(2, 0, 1)
        return bias


class Encoder(Stack):
    def __init__(self) -> None:
        super().__init__(["SelfAttention"])

    def forward(self, rows: Tensor, sees: Tensor) -> Tensor:
        bias = self.position_bias(rows.shape[1], True) + (1 - sees[:, None]) * HIDDEN
        for block in self.block:
            own, feed = block.layer
            normed = own.layer_norm(rows)
            rows = rows + own.SelfAttention(normed, own.SelfAttention.remember(normed), bias)
            rows = rows + feed.DenseReluDense(feed.layer_norm(rows))
        words: Tensor = self.final_layer_norm(rows)
        return words


class Decoder(Stack):
    def __init__(self) -> None:
        super().__init__(["SelfAttention", "EncDecAttention"])

    def remember(self, words: Tensor) -> list[Past]:
        return [block.layer[1].EncDecAttention.remember(words) for block in self.block]

    def forward(self, rows: Tensor, source: list[Past], is_word: Tensor, past: dict[int, Past]) -> Tensor:
        """Continues from `past`, which it extends."""
        length = rows.shape[1] + (past[0][0].shape[2] if past else 0)
        bias = (self.position_bias(length, False) + torch.full((length, length), HIDDEN).triu(1))[:, -rows.shape[1] :]
        padding = (1 - is_word[:, None, None]) * HIDDEN
        for at, block in enumerate(self.block):
            own, cross, feed = block.layer
            normed = own.layer_norm(rows)
            keys, values = own.SelfAttention.remember(normed)
            if at in past:
                keys, values = torch.cat([past[at][0], keys], 2), torch.cat([past[at][1], values], 2)
            past[at] = keys, values
            rows = rows + own.SelfAttention(normed, past[at], bias)
            rows = rows + cross.EncDecAttention(cross.layer_norm(rows), source[at], padding)
            rows = rows + feed.DenseReluDense(feed.layer_norm(rows))
        states: Tensor = self.final_layer_norm(rows)
        return states
