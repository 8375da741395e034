"""Scores endings with pycocoevalcap, and prints the paper's tables with 95% bootstrap intervals over the stories.

Run alone, it reads {"references": […], "written": [{"ending", "surprise", "tokens"}]} on standard input, and prints
that model beside the branches in trials.json.gz. It needs only pycocoevalcap, and Java for METEOR.
"""

import gzip
import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy
from pycocoevalcap.bleu.bleu_scorer import BleuScorer
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.meteor.meteor import Meteor
from pycocoevalcap.rouge.rouge import Rouge

TRIALS = Path(__file__).parent.parent / "trials.json.gz"
RESAMPLES = 1000
WITH_MARKS, WORDS_ONLY = r"n't|'\w+|\w+?(?=n't)|\w+|[^\w\s]", r"n't|'\w+|\w+?(?=n't)|\w+"

Marks = dict[str, Any]
"""Each metric's score in `whole`, and in `each` the numbers for each story that it is made of. It holds no text."""
Scores = dict[str, tuple[float, Any]]
"""For each metric, its score and the score of each resample."""


def scorers() -> dict[str, Any]:
    return ({"METEOR": Meteor()} if shutil.which("java") else {}) | {"ROUGE-L": Rouge(), "CIDEr": Cider()}


def marked(references: list[str], written: list[dict[str, Any]], by: dict[str, Any], token: str = WITH_MARKS) -> Marks:
    def tokenised(texts: list[str]) -> dict[int, list[str]]:
        return {at: [" ".join(re.findall(token, text.lower()))] for at, text in enumerate(texts)}

    gold, ours = tokenised(references), tokenised([one["ending"] for one in written])
    bleu = BleuScorer(n=2)
    for at in gold:
        bleu += (ours[at][0], gold[at])
    whole = dict(zip(["BLEU-1", "BLEU-2"], bleu.compute_score(option="closest")[0], strict=True))
    each = {key: [one[key] for one in written] for key in ("surprise", "tokens")}
    each["BLEU"] = [[*one["correct"][:2], *one["guess"][:2], one["reflen"][0]] for one in bleu.ctest]
    for name, scorer in by.items():
        whole[name], scores = scorer.compute_score(gold, ours)
        each[name] = numpy.round(scores, 3).tolist()
    whole["Perplexity"] = numpy.exp(sum(each["surprise"]) / sum(each["tokens"]))
    return {"whole": whole, "each": each}


def resampled(marks: Marks) -> Scores:
    stories = len(marks["each"]["tokens"])
    # One seed for every row, so that two rows' resamples are paired.
    draws = numpy.random.default_rng(1).multinomial(stories, [1 / stories] * stories, RESAMPLES)
    means = {name: draws @ numpy.array(each) / stories for name, each in marks["each"].items()}
    right, right_pairs, words, pairs, wanted = means["BLEU"].T
    brevity = numpy.exp(numpy.minimum(0, 1 - wanted / words))
    means["BLEU-1"], means["BLEU-2"] = brevity * right / words, brevity * (right / words * right_pairs / pairs) ** 0.5
    means["Perplexity"] = numpy.exp(means["surprise"] / means["tokens"])
    return {name: (whole, means[name]) for name, whole in marks["whole"].items()}


def less(ours: Scores, theirs: Scores) -> Scores:
    return {name: (whole - theirs[name][0], each - theirs[name][1]) for name, (whole, each) in ours.items()}


def show(title: str, rows: dict[str, Scores], sign: str = "") -> None:
    def cell(name: str, score: float, resamples: Any) -> str:
        low, high = numpy.percentile(resamples, [2.5, 97.5])
        places = 3 if name == "Perplexity" else 4
        return f"{score:{sign}.{places}f} ± {(high - low) / 2:.{places}f}".rjust(18)

    print(f"\n{title}\n{'':24}" + "".join(name.rjust(18) for name in next(iter(rows.values()))))
    for row, scores in rows.items():
        print(row.ljust(24) + "".join(cell(name, *score) for name, score in scores.items()))


def report(references: list[str], written: list[dict[str, Any]]) -> None:
    trials = {name: resampled(marks) for name, marks in json.loads(gzip.decompress(TRIALS.read_bytes())).items()}
    singles = {name: trials.pop(name) for name in list(trials) if name.startswith("sentence")}
    show("Table 1: the six settings, decoded greedily", trials)
    rst = trials.pop("rst")
    show("Paired differences", {f"rst - {name}": less(rst, other) for name, other in trials.items()}, "+")
    show("Table 2: one sentence of the context", singles)

    by, tokens = scorers(), {"as above": WITH_MARKS, "punctuation not counted": WORDS_ONLY}
    installed = {row: resampled(marked(references, written, by, token)) for row, token in tokens.items()}
    show("The RST setting as the app runs it: 8-bit ONNX, with beam search", installed)
    if "METEOR" not in by:
        print("METEOR is left out, since it needs Java.")


if __name__ == "__main__":
    report(**json.load(sys.stdin))
