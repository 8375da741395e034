"""Scores the judge on the sealed goals as it sees more cases."""

import json
from pathlib import Path

import torch

from .cases import LABELS, Case, Novels
from .network import Judge

SEALED = Path(__file__).parents[3] / "test/eval/sealed/goals.jsonl"
CURVE = Path(__file__).parent.parent / "curve.json"
FOOLED = 0.05


def read_goals(file: Path, novels: Novels) -> list[Case]:
    cases = []
    for row in map(json.loads, file.read_text(encoding="utf8").splitlines()):
        passage = row.get("text") or " ".join(novels[row["novel"]][row["from"] : row["to"] + 1])
        cases.append(Case(passage, row["goal"], LABELS["+" if row["met"] else "?"]))
    return cases


@torch.no_grad()
def score(judge: Judge, cases: list[Case]) -> dict[str, float]:
    """The area under the ROC curve, and the share noticed at the threshold that is fooled by one in twenty."""
    shown = torch.cat([judge([case]) for case in cases]).softmax(-1)[:, LABELS["+"]]
    is_met = torch.tensor([case.label == LABELS["+"] for case in cases])
    met, unmet = shown[is_met], shown[~is_met]
    area = (met[:, None] > unmet).float().mean().item()
    noticed = (met > unmet.quantile(1 - FOOLED, interpolation="lower")).float().mean().item()
    return {"auc": round(area, 3), "noticed": round(100 * noticed, 1)}


def plot(judge: Judge, seen: int, novels: Novels) -> None:
    """Adds a point to curve.json, in place of any that an earlier run left from there on."""
    points = [point for point in json.loads(CURVE.read_text()) if point["cases"] < seen]
    points.append({"cases": seen, **score(judge, read_goals(SEALED, novels))})
    CURVE.write_text(json.dumps(points, indent=2) + "\n")
