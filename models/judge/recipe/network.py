"""The base model with adapters in its upper layers."""

import re

from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from ...adapters import adapt
from .cases import Case, plain

BASE = "cross-encoder/nli-deberta-v3-base"
ADAPTED = re.compile(r"(layer\.([6-9]|1[01])\..*(_proj|\.dense)|pooler\.dense|^classifier)$")
RANK = 16
MOST_TOKENS = 384


class Judge(nn.Module):
    """It has no dropout, which is slow on a processor and of no use when each case is seen once."""

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE, truncation_side="left")
        self.model = AutoModelForSequenceClassification.from_pretrained(BASE)
        adapt(self.model, ADAPTED.search, RANK)
        self.distances = self.model.deberta.encoder.get_rel_embedding().detach()
        # Only the first token's state is read, so the last layer need finish no other.
        last = self.model.deberta.encoder.layer[-1].attention
        last.register_forward_hook(lambda _, __, given: (given[0][:, :1], *given[1:]))
        self.eval()

    def reach(self, tokens: int) -> None:
        """Leaves out the distances that so few tokens cannot be apart, which changes nothing but the time."""
        encoder, middle = self.model.deberta.encoder, len(self.distances) // 2
        span = min(middle, tokens)
        encoder.get_rel_embedding = lambda: self.distances[middle - span : middle + span]
        for layer in encoder.layer:
            layer.attention.self.pos_ebd_size = span

    def forward(self, cases: list[Case]) -> Tensor:
        texts = [plain(case.passage) for case in cases], [plain(case.claim) for case in cases]
        given = self.tokenizer(*texts, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        self.reach(given.input_ids.shape[1])
        logits: Tensor = self.model(**given).logits
        return logits.float()
