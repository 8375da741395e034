"""The label sets of the heads, which ship beside the weights."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from .corpus import KINDS, Sentence


@dataclass
class Labels:
    classes: list[str]
    tags: list[str]
    relations: list[str]
    senses: list[str]
    roles: list[str]
    kinds: list[str]


def common(values: Iterable[str], least: int) -> list[str]:
    """Labels seen often enough to learn. The first stands for none, and for all the rest."""
    return ["none", *sorted(value for value, count in Counter(values).items() if count >= least)]


def index_of(labels: list[str], value: str) -> int:
    return labels.index(value) if value in labels else 0


def sense_of(roleset: str) -> str:
    return roleset.rpartition(".")[2]


def collect(sentences: list[Sentence]) -> Labels:
    trees = [sentence.syntax for sentence in sentences if sentence.syntax]
    predicates = [predicate for sentence in sentences for predicate in sentence.predicates or []]
    return Labels(
        classes=common((value for tree in trees for value in tree.classes), 1),
        tags=common((value for tree in trees for value in tree.tags), 20),
        relations=common((value for tree in trees for value in tree.relations), 20),
        senses=common((sense_of(predicate.roleset) for predicate in predicates), 3),
        roles=common((role for predicate in predicates for role in predicate.roles.values()), 40),
        kinds=KINDS,
    )
