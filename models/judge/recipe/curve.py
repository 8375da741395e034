"""Trains on growing shares of the data, and scores each on the sealed goals. Writes curve.json."""

import json
import random
from pathlib import Path

import torch

from .cases import LABELS, Case, Novels, read_blocks, read_novels
from .train import DEVICE, Judge, arguments, train

SEALED = Path(__file__).parents[3] / "test/eval/sealed/goals.jsonl"
SHARES = (0, 1 / 64, 1 / 16, 1 / 4, 1)
FOOLED = 0.05


def read_goals(file: Path, novels: Novels) -> list[Case]:
    cases = []
    for row in map(json.loads, file.read_text(encoding="utf8").splitlines()):
        passage = row.get("text") or " ".join(novels[row["novel"]][row["from"] : row["to"] + 1])
        cases.append(Case(passage, row["goal"], LABELS["+" if row["met"] else "?"]))
    return cases


@torch.no_grad()
def chances_of(judge: Judge, cases: list[Case]) -> torch.Tensor:
    with torch.autocast(DEVICE, torch.bfloat16):
        return torch.cat([judge(cases[at : at + 32]) for at in range(0, len(cases), 32)]).softmax(-1).cpu()


def score(judge: Judge, cases: list[Case]) -> dict[str, float]:
    """The area under the curve, and the share noticed at the threshold that is fooled by one in twenty."""
    shown = chances_of(judge, cases)[:, LABELS["+"]]
    is_met = torch.tensor([case.label == LABELS["+"] for case in cases])
    met, unmet = shown[is_met], shown[~is_met]
    area = (met[:, None] > unmet).float().mean().item()
    noticed = (met > unmet.quantile(1 - FOOLED, interpolation="lower")).float().mean().item()
    return {"auc": round(area, 3), "noticed": round(100 * noticed, 1)}


if __name__ == "__main__":
    options = arguments().parse_args()
    texts = read_novels(options.novels)
    blocks, sealed, curve = read_blocks(texts), read_goals(SEALED, texts), []
    random.Random(options.seed).shuffle(blocks)
    for share in SHARES:
        taken = blocks[: int(share * len(blocks))]
        trained = train(taken, texts, options, options.work / f"share-{len(taken)}.safetensors")
        curve.append({"cases": sum(len(block.cases) for block in taken), **score(trained, sealed)})
    (Path(__file__).parent.parent / "curve.json").write_text(json.dumps(curve, indent=2) + "\n")
