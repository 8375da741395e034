"""Chooses the cases that teach most for their length: a true and a false one that differ as little as possible."""

import random

from .cases import CONFLICTS, LABELS, Block, Case, Novels, elsewhere

SEEN_TWICE = ("goals-outright", "goals-plain")
"""These are few and short, and the rest of the data leans toward the oblique."""

WITH_ELSEWHERE = 0.25
"""The share of the novels' blocks that also get a passage from elsewhere."""


def words_in(case: Case) -> int:
    return len(case.passage.split()) + len(case.claim.split())


def explained(block: Block) -> Block:
    """A block's cases in which one later sentence is an error in one telling and not in another."""
    claims = [{case.claim for case in block.cases if (case.label == LABELS["-"]) == errs} for errs in (True, False)]
    cases = [case for case in block.cases if block.kind in CONFLICTS and case.claim in claims[0] & claims[1]]
    return Block("explained", cases, None)


def pairs_in(block: Block, chance: random.Random) -> list[list[Case]]:
    """One claim against two tellings where the block has those, and otherwise two claims against one."""
    label = LABELS["-" if block.kind in (*CONFLICTS, "explained") else "+"]

    def paired(cases: list[Case]) -> list[list[Case]]:
        cases = chance.sample(cases, len(cases))
        sides = [case for case in cases if case.label == label], [case for case in cases if case.label != label]
        return [list(pair) for pair in zip(*sides, strict=False)]

    if block.kind in SEEN_TWICE:
        return [block.cases] * 2
    if block.kind in CONFLICTS:
        return paired(block.cases) or [block.cases[:1]]
    if block.kind == "untouched":
        return [block.cases]
    by_claim = [
        [case for case in block.cases if case.claim == claim] for claim in dict.fromkeys(c.claim for c in block.cases)
    ]
    if block.kind == "explained":
        tellings = [pair for cases in by_claim for pair in paired(cases)]
        # The app leaves no gap where two sentences are close.
        run_on = [[case._replace(passage=case.passage.replace(" … ", " ")) for case in pair] for pair in tellings]
        return [*run_on, *(pair for cases in by_claim for pair in paired(cases))]
    minimal = [pair for cases in by_claim for pair in paired(cases)[:1]]
    # What every telling shows is mostly plain. Without it, the judge learns to distrust a passage in the claim's words.
    plain = [[chance.choice(cases)] for cases in by_claim if all(case.label == label for case in cases)]
    pairs = minimal + plain if minimal else paired(block.cases)
    return chance.sample(pairs, len(pairs))


def chosen(blocks: list[Block], novels: Novels, budgets: dict[str, float], chance: random.Random) -> list[list[Case]]:
    """Up to so many words of each kind. Every block's first pair comes before any second, and short before long."""
    taken = []
    for kind, budget in budgets.items():
        ranked = []
        for block in (block for block in blocks if block.kind == kind):
            pairs = pairs_in(block, chance)
            if kind == "novels" and block.place and pairs and chance.random() < WITH_ELSEWHERE:
                pairs[0].append(elsewhere(block, novels, chance))
            ranked += [(at + words_in(pair[0]) / 200 + 0.3 * chance.random(), pair) for at, pair in enumerate(pairs)]
        words = 0
        for _, pair in sorted(ranked):
            if words > budget:
                break
            taken.append(pair)
            words += sum(map(words_in, pair))
    return chance.sample(taken, len(taken))
