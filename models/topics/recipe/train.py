"""Learns which words make two sentences worth comparing, and writes the table that the app reads. It takes minutes."""

import argparse
import json
import random
import re
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, softplus
from transformers import AutoModel, AutoTokenizer

from ...judge.recipe.cases import CONFLICTS, HELD_OUT, LABELS, SENTENCE_END, Novels, read_blocks, read_novels

BASE = "sentence-transformers/all-MiniLM-L6-v2"
TABLE = Path(__file__).parent.parent / "topics.json"
TOPICS = 64
STEPS = 500
CONFLICTS_A_STEP, RUN_OF_SENTENCES = 64, 64
KEPT_BACK = 0.1
FAINT = 0.15
"""A word's weight in a topic counts only from here up, which keeps the table small."""
SPARSENESS = 0.1


def words_in(text: str) -> list[str]:
    """The app does the same, in `continuity/topics.ts`: any figure counts as "forty"."""
    return re.findall(r"[a-z]+", re.sub(r"\d+", "forty", text.lower()))


def stem_of(word: str) -> str:
    return word.removesuffix("s")[:5]


def vocabulary_of(texts: list[str], pieces: list[str]) -> list[str]:
    """The words that are written in lower case, which leaves out names, and the base's own whole words."""
    lower = Counter(word for text in texts for word in re.findall(r"\b[a-z]+\b", text))
    capitalised = Counter(word.lower() for text in texts for word in re.findall(r"\b[A-Z][a-z]+\b", text))
    known = {word for word, count in lower.items() if count > 1} | set(
        filter(re.compile("[a-z]{3,}").fullmatch, pieces)
    )
    return sorted(word for word in known if 10 * lower[word] >= capitalised[word])


@torch.no_grad()
def embedded(texts: list[str]) -> tuple[list[str], Tensor]:
    tokenizer, model = AutoTokenizer.from_pretrained(BASE), AutoModel.from_pretrained(BASE).eval()
    words = sorted(vocabulary_of(texts, list(tokenizer.get_vocab())), key=lambda word: len(tokenizer.tokenize(word)))
    vectors = []
    for start in range(0, len(words), 256):
        given = tokenizer(words[start : start + 256], padding=True, return_tensors="pt")
        vectors.append((model(**given).last_hidden_state * given.attention_mask[..., None]).sum(1))
    found = torch.cat(vectors)
    return words, normalize(found - found.mean(0)) * 8


class Topics(nn.Module):
    """Gives a word its weight in each topic as said first, in each as said later, and as a word that both share."""

    def __init__(self, words: list[str], vectors: Tensor) -> None:
        super().__init__()
        self.numbers = {word: number for number, word in enumerate(words)}
        self.words, self.vectors = words, vectors
        self.hidden = nn.Sequential(nn.Dropout(0.25), nn.Linear(vectors.shape[1], 256), nn.GELU())
        self.both, self.own = nn.Linear(256, TOPICS), nn.Linear(256, 2 * TOPICS + 1)
        self.bias = nn.Parameter(torch.tensor(4.0))

    def weights(self, vectors: Tensor) -> Tensor:
        hidden = self.hidden(vectors)
        both = self.both(hidden)
        return torch.relu(self.own(hidden) + torch.cat([both, both, torch.ones(len(both), 1)], 1))

    def forward(self, earlier: list[str], later: list[str]) -> tuple[Tensor, Tensor]:
        """The odds that each earlier sentence could conflict with each later one, and the mean weight of a word."""
        texts = [[self.numbers[word] for word in words_in(text) if word in self.numbers] for text in earlier + later]
        used = sorted({number for text in texts for number in text})
        places = {number: place + 1 for place, number in enumerate(used)}
        weights = nn.functional.pad(self.weights(self.vectors[used]), (0, 0, 1, 0))
        if not self.training:
            weights = weights * (weights >= FAINT)
        rows = nn.utils.rnn.pad_sequence([torch.tensor([0, *map(places.get, text)]) for text in texts], True)
        profiles = weights[rows].amax(1)
        stems: dict[str, int] = {}
        stem_at = torch.tensor([0, *(stems.setdefault(stem_of(self.words[one]), len(stems)) for one in used)])
        shared = torch.zeros(len(texts), len(stems)).scatter_reduce(1, stem_at[rows], weights[rows, -1], "amax")
        count = len(earlier)
        odds = profiles[:count, :TOPICS] @ profiles[count:, TOPICS:-1].T + shared[:count] @ shared[count:].T
        return odds - self.bias, weights.mean()

    @torch.no_grad()
    def table(self) -> dict[str, list[int]]:
        """For each word that has any weight: a place among the weights, then its hundredths, and so on."""
        rows = zip(self.words, self.weights(self.vectors).tolist(), strict=True)
        table = {
            w: [n for at, one in enumerate(row) if one >= FAINT for n in (at, round(100 * one))] for w, row in rows
        }
        return {word: row for word, row in sorted(table.items()) if row}


def conflicts_in(novels: Novels) -> list[list[tuple[str, str]]]:
    """By block, each later sentence that cannot be so, with the statement that it is against."""
    blocks = (block for block in read_blocks(novels) if block.kind in CONFLICTS)
    pairs = ({(c.passage.split(" … ")[0], c.claim) for c in b.cases if c.label == LABELS["-"]} for b in blocks)
    return [sorted(block) for block in pairs if block]


def odds_for(model: Topics, pairs: list[tuple[str, str]], run: list[str]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """For the conflicts; for their sentences with any other; for a novel's among themselves; and the mean weight."""
    odds, weight = model([first for first, _ in pairs] + run, [second for _, second in pairs] + run)
    count, is_other = len(pairs), ~torch.eye(len(odds), dtype=torch.bool)
    is_other[count:, count:] = False
    return (
        odds.diagonal()[:count],
        odds[is_other],
        odds[count:, count:][*torch.triu_indices(len(run), len(run), 1)],
        weight,
    )


def main(archive: Path) -> None:
    torch.manual_seed(1)
    chance = random.Random(1)
    novels = read_novels(archive)
    books = [SENTENCE_END.split(" ".join(text)) for name, text in sorted(novels.items()) if name not in HELD_OUT]
    blocks = conflicts_in(novels)
    chance.shuffle(blocks)
    kept_back, taught = blocks[: round(KEPT_BACK * len(blocks))], blocks[round(KEPT_BACK * len(blocks)) :]
    texts = [text for block in blocks for pair in block for text in pair] + [text for book in books for text in book]
    model = Topics(*embedded(texts))

    def run_of(length: int) -> list[str]:
        book = chance.choice(books)
        start = chance.randrange(len(book) - length)
        return book[start : start + length]

    optimiser = torch.optim.AdamW(model.parameters(), 2e-3, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=STEPS, pct_start=0.1)
    for _ in range(STEPS):
        pairs = [chance.choice(block) for block in chance.sample(taught, CONFLICTS_A_STEP)]
        conflicting, crossed, untouched, weight = odds_for(model, pairs, run_of(RUN_OF_SENTENCES))
        loss = softplus(-conflicting).mean() + 2 * softplus(crossed).mean() + 3 * softplus(untouched).mean()
        (loss + SPARSENESS * TOPICS * weight).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()

    model.eval()
    with torch.no_grad():
        conflicting = odds_for(model, [pair for block in kept_back for pair in block], [])[0]
        untouched = torch.cat([odds_for(model, [], run_of(RUN_OF_SENTENCES))[2] for _ in range(40)])
    for share in (0.003, 0.01, 0.03, 0.1):
        least = untouched.quantile(1 - share)
        found = (conflicting > least).float().mean()
        print(f"Odds over {least:.1f} pass {share:.1%} of a novel's pairs, and {found:.0%} of the conflicts kept back")
    table = {"topics": TOPICS, "bias": round(model.bias.item(), 2), "words": model.table()}
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("novels", type=Path, help="novels.tar.xz")
    main(parser.parse_args().novels)
