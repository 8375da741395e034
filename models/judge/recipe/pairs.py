"""Chooses the cases that teach most for their length: a true and a false one that differ as little as possible."""

import random

from .cases import LABELS, Block, Case, Novels, elsewhere

WORDS = {
    "goals-speech": 185_000,
    "goals-shown": 185_000,
    "novels": 130_000,
    "continuity": 45_000,
    "facts": 20_000,
    "rewrites": 15_000,
}
"""How much of each kind one core gets through in an hour."""

WITH_ELSEWHERE = 0.25
"""The share of the novels' blocks that also get a passage from elsewhere."""


def words_in(case: Case) -> int:
    return len(case.passage.split()) + len(case.claim.split())


def pairs_in(block: Block, chance: random.Random) -> list[list[Case]]:
    """One claim against two tellings where the block has those, and otherwise two claims against one."""
    label = LABELS["-" if block.kind == "continuity" else "+"]

    def paired(cases: list[Case]) -> list[list[Case]]:
        cases = chance.sample(cases, len(cases))
        sides = [case for case in cases if case.label == label], [case for case in cases if case.label != label]
        return [list(pair) for pair in zip(*sides, strict=False)]

    claims = [] if block.kind == "continuity" else dict.fromkeys(case.claim for case in block.cases)
    minimal = [pair for claim in claims for pair in paired([case for case in block.cases if case.claim == claim])[:1]]
    return minimal or paired(block.cases)


def chosen(blocks: list[Block], novels: Novels, scale: float, chance: random.Random) -> list[list[Case]]:
    """Each block's first pair comes before any block's second, and short pairs before long ones."""
    taken = []
    for kind, budget in WORDS.items():
        ranked = []
        for block in (block for block in blocks if block.kind == kind):
            pairs = pairs_in(block, chance)
            if kind == "novels" and block.place and pairs and chance.random() < WITH_ELSEWHERE:
                pairs[0].append(elsewhere(block, novels, chance))
            ranked += [(at + words_in(pair[0]) / 200 + 0.3 * chance.random(), pair) for at, pair in enumerate(pairs)]
        words = 0
        for _, pair in sorted(ranked):
            if words > scale * budget:
                break
            taken.append(pair)
            words += sum(map(words_in, pair))
    return chance.sample(taken, len(taken))
