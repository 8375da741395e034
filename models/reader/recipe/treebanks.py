"""UD English EWT with its PropBank layer, and GUM with its entities."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from .corpus import STRAIGHT, Document, Mention, Predicate, Sentence, Syntax

Rows = list[list[str]]

NON_COMMERCIAL = {"fiction", "whow", "essay", "letter", "podcast", "reddit"}
SUBTYPES = {"nsubj:pass", "aux:pass", "obl:agent", "nmod:poss", "acl:relcl", "compound:prt", "obl:unmarked"}
GUM_KINDS = {"person": "person", "animal": "animal", "organization": "group", "place": "place"} | dict.fromkeys(
    ["object", "plant", "substance"], "thing"
)


def conllu(file: Path) -> Iterator[tuple[str, Rows]]:
    """Each sentence's words, with the name of its document."""
    name = ""
    for block in file.read_text().strip().split("\n\n"):
        if opened := re.search(r"^# newdoc id = (.+)$", block, re.MULTILINE):
            name = opened[1]
        yield name, [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]


def parsed(rows: Rows) -> Sentence:
    heads = [int(row[6]) - 1 if row[6] != "0" else at for at, row in enumerate(rows)]
    relations = [row[7] if row[7] in SUBTYPES else row[7].split(":")[0] for row in rows]
    lemmas, classes, tags = ([row[column] for row in rows] for column in (2, 3, 4))
    return Sentence([row[1].translate(STRAIGHT) for row in rows], Syntax(lemmas, classes, tags, heads, relations))


def head_of(words: range, heads: list[int]) -> int:
    """The word of a span that is nearest to the root."""

    def depth(word: int) -> int:
        return 0 if heads[word] == word else 1 + depth(heads[word])

    return min(words, key=depth)


def propbank(rows: Rows, heads: list[int]) -> list[Predicate]:
    """Moves a sentence's roles from spans to head words."""
    predicates = []
    for column, word in enumerate((at for at, row in enumerate(rows) if row[7] != "-"), start=8):
        roles, label, start = {}, "", 0
        for at, row in enumerate(rows):
            if row[column].startswith("("):
                label, start = row[column].strip("(*)"), at
            if row[column].endswith(")") and label.startswith("ARG"):
                roles[head_of(range(start, at + 1), heads)] = label.removesuffix("-DSP")
        predicates.append(Predicate(word, rows[word][7], roles))
    return predicates


def ewt(data: Path, split: str) -> list[Sentence]:
    documents: dict[str, list[Sentence]] = {}
    for name, rows in conllu(data / "ewt" / f"en_ewt-ud-{split}.conllu"):
        documents.setdefault(name, []).append(parsed(rows))

    for name, sentences in documents.items():
        genre, stem = name.split("-", 1)
        file = data / "ewt" / "propbank" / genre / "00" / f"{stem}.xml.gold_skel"
        if not file.exists():
            continue
        # PropBank's words are masked, so its sentences are matched to the treebank's by their lengths.
        blocks = [[line.split() for line in block.split("\n")] for block in file.read_text().strip().split("\n\n")]
        lengths = SequenceMatcher(None, [len(s.words) for s in sentences], [len(b) for b in blocks], autojunk=False)
        for ours, theirs, count in lengths.get_matching_blocks():
            for sentence, block in zip(sentences[ours : ours + count], blocks[theirs : theirs + count], strict=True):
                assert sentence.syntax
                sentence.predicates = propbank(block, sentence.syntax.heads)
    return [sentence for sentences in documents.values() for sentence in sentences]


def gum_mentions(rows: Rows, heads: list[int]) -> list[Mention]:
    mentions = []
    unclosed: list[tuple[str, str, int]] = []
    for at, row in enumerate(rows):
        brackets = re.search(r"(?:^|\|)Entity=([^|]+)", row[9])
        for opening, closing in re.findall(r"(\([^()]+\)?)|(\d+)\)", brackets[1] if brackets else ""):
            if opening:
                entity, kind = opening[1:].split("-")[:2]
                unclosed.append((entity, GUM_KINDS.get(kind, "other"), at))
                closing = entity if opening.endswith(")") else ""
            if opened := next((one for one in reversed(unclosed) if one[0] == closing), None):
                unclosed.remove(opened)
                entity, kind, start = opened
                mentions.append(Mention(start, at + 1, entity, kind, head_of(range(start, at + 1), heads)))
    return mentions


def gum(data: Path, split: str) -> list[Document]:
    """The non-commercial genres are left out of training, so that the weights may ship."""
    documents = []
    for file in sorted((data / "gum" / split).glob("*.conllu")):
        if split == "train" and file.name.split("_")[1] in NON_COMMERCIAL:
            continue
        document, marks = [], 0
        for _, rows in conllu(file):
            sentence = parsed(rows)
            assert sentence.syntax
            sentence.mentions = gum_mentions(rows, sentence.syntax.heads)
            for word in sentence.words:
                marks += word == '"'
                sentence.quotes.append(marks if marks % 2 else 0)
            document.append(sentence)
        documents.append(document)
    return documents
