"""The ending model of Chen et al., section 4, as an adapter and a few new layers over flan-t5-small."""

from typing import Any

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .t5 import BASE, HEAD_WIDTH, HIDDEN, START, VOCABULARY, WIDTH, Attention, Decoder, Encoder, Norm, Past, linear

RANK = 16
SENTENCES = 4
SENTENCE_LAYERS, SENTENCE_HEADS = 3, 3
UNTOUCHED_LAYERS = 4
"""The encoder's lowest layers get no adapter, so the backward pass can stop above them."""
WORD_SCALE = 0.15
"""About the size of a number in the encoder's output, to which all that is added is scaled."""


def half_precision() -> torch.autocast:
    """On a processor with bfloat16 instructions, this trains two and a half times as fast."""
    return torch.autocast("cpu", torch.bfloat16)


class Adapted(nn.Module):
    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.weight = base.weight
        # T5's matrices differ in size by a factor of twenty, and each should learn at the same relative rate.
        self.scale = 12 * base.weight.std().item()
        self.down = nn.Parameter(torch.randn(RANK, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        return functional.linear(rows, self.weight) + functional.linear(rows @ self.down.T, self.up * self.scale)


class SentenceEncoder(nn.Module):
    """One vector a sentence, K layers of attention under the tree's mask (equations 2 to 4), added to the words."""

    def __init__(self) -> None:
        super().__init__()
        self.order = nn.Parameter(torch.randn(SENTENCES, WIDTH) * 0.1)
        self.gate = nn.Parameter(torch.full((WIDTH,), 0.1))
        self.first_norm = Norm()
        self.norms = nn.ModuleList(Norm() for _ in range(SENTENCE_LAYERS))
        self.layers: Any = nn.ModuleList(Attention(SENTENCE_HEADS) for _ in range(SENTENCE_LAYERS))

    def forward(self, words: Tensor, members: Tensor, mask: Tensor) -> Tensor:
        """A mask of all zeros stands for the setting with no layers: only the sentence's place is added."""
        states = self.first_norm(members @ words / members.sum(2, keepdim=True).clamp(min=1)) + self.order
        for normalise, attend in zip(self.norms, self.layers, strict=True):
            normed = normalise(states)
            states = states + attend(normed * HEAD_WIDTH**-0.5, attend.remember(normed), (1 - mask[:, None]) * HIDDEN)
        added = self.order + self.gate * states * mask.amax(2, keepdim=True)
        enriched: Tensor = words + members.transpose(1, 2) @ added * WORD_SCALE
        return enriched


class EndingModel(nn.Module):
    """`members` is stories x SENTENCES x tokens, and is 1 where the token belongs to the sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.shared, self.lm_head = nn.Embedding(VOCABULARY, WIDTH), linear(WIDTH, VOCABULARY)
        self.encoder, self.decoder = Encoder(), Decoder()
        hub = load_file(hf_hub_download(BASE, "model.safetensors"))
        self.load_state_dict({name: hub[name] for name in self.state_dict()})
        self.requires_grad_(False)
        for block in [*self.encoder.block[UNTOUCHED_LAYERS:], *self.decoder.block]:
            for name, module in list(block.named_modules()):
                if isinstance(module, nn.Linear):
                    block.set_submodule(name, Adapted(module))
        self.sentences = SentenceEncoder()

    def learned(self) -> dict[str, nn.Parameter]:
        return {
            name: weight
            for name, weight in self.named_parameters()
            if name.startswith("sentences.") or name.endswith((".down", ".up"))
        }

    def words(self, tokens: Tensor, members: Tensor) -> Tensor:
        """T5's positions are relative, so a token that sees only its own sentence is encoded as if that were alone."""
        words: Tensor = self.encoder(self.shared(tokens), members.transpose(1, 2) @ members)
        return words

    def source(self, words: Tensor, members: Tensor, mask: Tensor) -> list[Past]:
        return self.decoder.remember(self.sentences(words, members, mask))

    def surprise(self, source: list[Past], members: Tensor, endings: Tensor) -> Tensor:
        """The negative log-likelihood of each story's ending, whose tokens are padded with START."""
        before = functional.pad(endings[:, :-1], (1, 0), value=START)
        states = self.decoder(self.shared(before), source, members.sum(1), {})
        real = endings != START
        losses = functional.cross_entropy(self.lm_head(states[real]), endings[real], reduction="none")
        return torch.zeros(endings.shape).masked_scatter(real, losses).sum(1)
