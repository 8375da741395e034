"""LitBank's novel openings: entities, coreference, events and speakers."""

from pathlib import Path

from .corpus import STRAIGHT, Document, Mention, Sentence

DEV = {"11", "1342", "158", "1260", "120", "36", "74", "345", "541", "805"}
KINDS = {"PER": "person", "ORG": "group", "VEH": "thing", "FAC": "place", "LOC": "place", "GPE": "place"}


def table(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text().split("\n") if line]


def add_mentions(document: Document, rows: list[list[str]]) -> None:
    entities = {row[1]: row[2] for row in rows if row[0] == "COREF"}
    for _, name, first, start, last, end, _, kind, _ in (row for row in rows if row[0] == "MENTION"):
        mentions = document[int(first)].mentions
        if first == last and mentions is not None:
            mentions.append(Mention(int(start), int(end) + 1, entities.get(name, name), KINDS[kind]))


def add_quotes(document: Document, rows: list[list[str]]) -> None:
    speakers = {row[1]: row[2] for row in rows if row[0] == "ATTRIB"}
    for number, row in enumerate((row for row in rows if row[0] == "QUOTE"), start=1):
        first, start, last, end = map(int, row[2:6])
        document[first].speakers[start] = speakers.get(row[1], "")
        for line in range(first, last + 1):
            quotes = document[line].quotes
            for at in range(len(quotes)):
                if (first, start) <= (line, at) <= (last, end):
                    quotes[at] = number


def add_events(document: Document, file: Path) -> None:
    blocks = [[line.split("\t") for line in block.split("\n")] for block in file.read_text().strip().split("\n\n")]
    events = {tuple(row[0].translate(STRAIGHT) for row in rows): [row[1] != "O" for row in rows] for rows in blocks}
    for sentence in document:
        sentence.events = events.get(tuple(sentence.words))


def litbank(data: Path, split: str) -> list[Document]:
    documents = []
    root = data / "litbank"
    for file in sorted((root / "coref" / "tsv").glob("*.txt")):
        if (file.name.split("_")[0] in DEV) != (split == "dev"):
            continue
        lines = [line.split(" ") for line in file.read_text().translate(STRAIGHT).rstrip("\n").split("\n")]
        document = [Sentence(words, mentions=[], quotes=[0] * len(words)) for words in lines]
        add_mentions(document, table(file.with_suffix(".ann")))
        add_quotes(document, table(root / "quotations" / "tsv" / f"{file.stem}.ann"))
        add_events(document, root / "events" / "tsv" / f"{file.stem}.tsv")
        documents.append(document)
    return documents
