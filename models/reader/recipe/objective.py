"""The loss of one batch, over whichever layers its corpus labels, and the counts that score each head."""

from collections import Counter
from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus import KINDS, Sentence
from .labels import Labels, index_of, sense_of
from .linker import Anchor, Linker, marginal_loss
from .network import Arcs, Reader, Splitter

PRONOUNS = set("he him his himself she her hers herself it its itself they them their themselves".split())
UNLABELLED_IN_LITBANK = [KINDS.index(kind) for kind in ("none", "animal", "thing", "other")]


class Objective(nn.Module):
    def __init__(self, labels: Labels) -> None:
        super().__init__()
        self.labels, self.reader, self.linker = labels, Reader(labels), Linker()
        self.split = Splitter()
        self.event_weight = 1.0
        self.counts: Counter[str] = Counter()

    def count(self, name: str, right: Tensor, asked: Tensor | None = None) -> None:
        self.counts[f"{name} right"] += int(right.sum())
        self.counts[name] += right.numel() if asked is None else int(asked.sum())

    def scores(self) -> dict[str, float]:
        """Accuracy for each head, or F1 where most answers are "none". It starts the counts again."""
        counts, self.counts = self.counts, Counter()
        return {
            name: round(100 * counts[f"{name} right"] / n, 1) for name, n in counts.items() if n and "right" not in name
        }

    def classify(self, name: str, logits: Tensor, gold: Tensor, sparse: bool = False) -> Tensor:
        said = logits.argmax(-1)
        if sparse:
            self.count(name, 2 * ((said == gold) & (gold > 0)), (said > 0).int() + (gold > 0).int())
        else:
            self.count(name, said == gold)
        return functional.cross_entropy(logits, gold, reduction="sum")

    def encoded(self, name: str, values: list[str]) -> Tensor:
        return torch.tensor([index_of(getattr(self.labels, name), value) for value in values])

    def syntax(self, batch: list[Sentence], words: Tensor, arcs: list[Tensor], starts: list[int]) -> Tensor:
        trees = [sentence.syntax for sentence in batch if sentence.syntax]
        loss = torch.zeros(())
        for name in ("classes", "tags"):
            gold = self.encoded(name, [value for tree in trees for value in getattr(tree, name)])
            loss += 0.5 * self.classify(name, self.reader.heads[name](words), gold)
        for scores, tree in zip(arcs, trees, strict=True):
            loss += self.classify("attachment", scores, torch.tensor(tree.heads))
        heads = torch.tensor([start + head for start, tree in zip(starts, trees, strict=True) for head in tree.heads])
        logits = self.reader.relations(words, torch.arange(len(words)), heads)
        gold = self.encoded("relations", [value for tree in trees for value in tree.relations])
        attached = torch.cat([scores.argmax(-1) + start for scores, start in zip(arcs, starts, strict=True)]) == heads
        self.count("labelled attachment", attached & (logits.argmax(-1) == gold))
        return loss + self.classify("relations", logits, gold)

    def semantics(self, batch: list[Sentence], words: Tensor, starts: list[int]) -> Tensor:
        senses: dict[int, str] = {}
        roles: dict[tuple[int, int], str] = {}
        for start, sentence in zip(starts, batch, strict=True):
            if sentence.predicates is not None:
                senses |= {start + at: "none" for at in range(len(sentence.words))}
            for predicate in sentence.predicates or []:
                verb = start + predicate.word
                senses[verb] = sense_of(predicate.roleset)
                roles |= {(verb, start + at): predicate.roles.get(at, "none") for at in range(len(sentence.words))}
        if not roles:
            return torch.zeros(())
        logits = self.reader.heads["senses"](words[list(senses)])
        loss = self.classify("senses", logits, self.encoded("senses", list(senses.values())), sparse=True)
        logits = self.reader.roles(words, *torch.tensor(list(roles)).T)
        return loss + self.classify("roles", logits, self.encoded("roles", list(roles.values())), sparse=True)

    def anchors(
        self, batch: list[Sentence], words: Tensor, arcs: list[Tensor], starts: list[int]
    ) -> tuple[list[Anchor], Tensor]:
        """The mentions by their head words, among the unlabelled nouns, and each word's kind."""
        classes = self.reader.heads["classes"](words).argmax(-1).tolist()
        nominal = {self.labels.classes.index(name) for name in ("NOUN", "PRON")}
        anchors, kinds = [], torch.zeros(len(words), dtype=torch.long)
        for number, (start, sentence, scores) in enumerate(zip(starts, batch, arcs, strict=True)):
            chances = scores.detach().softmax(-1).fill_diagonal_(0)
            entities: dict[int, str | None] = {}
            if not sentence.syntax:
                entities = {at: None for at in range(len(sentence.words)) if classes[start + at] in nominal}
            for mention in sorted(sentence.mentions or [], key=lambda one: one.start - one.end):
                span = slice(mention.start, mention.end)
                head = (
                    mention.start + int(chances[span, span].sum(1).argmin()) if mention.head is None else mention.head
                )
                entities[head], kinds[start + head] = mention.entity, KINDS.index(mention.kind)
            for at, entity in sorted(entities.items()):
                anchors.append(Anchor(start + at, sentence.words[at].lower(), number, sentence.quotes[at], entity))
        return anchors, kinds

    def entities(self, batch: list[Sentence], words: Tensor, arcs: list[Tensor], starts: list[int]) -> Tensor:
        anchors, kinds = self.anchors(batch, words, arcs, starts)
        logits = self.reader.heads["kinds"](words)
        if not batch[0].syntax:
            # An unmarked word in LitBank may be any of the kinds that LitBank leaves unmarked.
            unmarked = logits[:, UNLABELLED_IN_LITBANK].logsumexp(-1, keepdim=True)
            rest = logits.index_fill(1, torch.tensor(UNLABELLED_IN_LITBANK), -1e4)[:, 1:]
            logits, kinds = torch.cat([unmarked, rest], 1), kinds.masked_fill(kinds == KINDS.index("thing"), 0)
        loss = torch.zeros(()) if batch[0].links_only else self.classify("kinds", logits, kinds, sparse=True)

        vectors = self.reader.heads["mentions"](words)
        if askers := [anchor for anchor in anchors if anchor.entity]:
            scores, gold = self.linker.rank(vectors, askers, anchors, speakers=False)
            pronoun = torch.tensor([asker.text in PRONOUNS for asker in askers])
            # A pronoun whose antecedent lies before the batch has no right answer in it.
            fair = ~(pronoun & gold[:, 0])
            self.count("pronouns", gold.gather(1, scores.argmax(1, keepdim=True))[pronoun & fair])
            loss += 1.5 * marginal_loss(scores[fair], gold[fair])
        quotes = [
            Anchor(start + at, "", number, sentence.quotes[at], entity)
            for number, (start, sentence) in enumerate(zip(starts, batch, strict=True))
            for at, entity in sentence.speakers.items()
        ]
        if quotes:
            scores, gold = self.linker.rank(vectors, quotes, anchors, speakers=True)
            self.count("speakers", gold.gather(1, scores.argmax(1, keepdim=True)))
            loss += marginal_loss(scores, gold)
        return loss

    def events(self, batch: list[Sentence], words: Tensor, starts: list[int]) -> Tensor:
        gold = {
            start + at: int(event)
            for start, s in zip(starts, batch, strict=True)
            for at, event in enumerate(s.events or [])
        }
        return self.classify(
            "events", self.reader.heads["events"](words[list(gold)]), torch.tensor(list(gold.values())), True
        )

    def forward(self, batch: list[Sentence]) -> Tensor:
        words = self.reader.words(self.split([sentence.words for sentence in batch]))
        sizes = [len(sentence.words) for sentence in batch]
        starts = [0, *accumulate(sizes[:-1])]
        arcs = list(map(Arcs.scores, *(torch.split(side, sizes) for side in self.reader.arcs.sides(words))))
        loss = self.semantics(batch, words, starts)
        if batch[0].syntax:
            loss += self.syntax(batch, words, arcs, starts)
        if batch[0].mentions is not None:
            loss += self.entities(batch, words, arcs, starts)
        if any(sentence.events for sentence in batch):
            loss += self.event_weight * self.events(batch, words, starts)
        return loss
