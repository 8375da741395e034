"""What the three corpora are read into. A layer that a corpus does not label stays None, and bears no loss."""

from dataclasses import dataclass, field

KINDS = ["none", "person", "animal", "group", "place", "thing", "other"]
STRAIGHT = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'"})


@dataclass
class Mention:
    start: int
    end: int
    entity: str
    kind: str
    head: int | None = None
    """LitBank has no syntax, so its heads are left to the parser."""


@dataclass
class Syntax:
    lemmas: list[str]
    classes: list[str]
    tags: list[str]
    heads: list[int]
    """Word indices. The root is its own head."""
    relations: list[str]


@dataclass
class Predicate:
    word: int
    roleset: str
    roles: dict[int, str]


@dataclass
class Sentence:
    words: list[str]
    syntax: Syntax | None = None
    predicates: list[Predicate] | None = None
    mentions: list[Mention] | None = None
    events: list[bool] | None = None
    quotes: list[int] = field(default_factory=list)
    """For each word, the number of the quotation that it is in, or 0."""
    speakers: dict[int, str] = field(default_factory=dict)
    """The entity that speaks, by the word that opens its quotation."""
    links_only: bool = False
    """Whether only some mentions are marked, and with no kind."""


Document = list[Sentence]
