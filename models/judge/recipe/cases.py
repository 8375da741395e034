"""Reads the judge's cases. The card gives their format."""

import json
import random
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent.parent / "data"
LABELS = {"-": 0, "+": 1, "?": 2}
"""In the order of the base model's outputs: cannot be so, shown to be so, neither."""

FITS = 3
"""No contradiction, whether or not it is shown. In the data on contradictions, `?` says only that."""

PLACE = re.compile(r"(?:(?P<before>.*) \| )?(?P<novel>[a-z-]+) (?P<first>\d+)-(?P<last>\d+)(?P<after>.*)")
SENTENCE = re.compile(
    r"\b(?P<novel>[a-z]+(?:-[a-z]+)*) (?P<paragraph>\d+)\.(?P<sentence>\d+)(?P<names>(?: ?\[[^]]+])*)"
)
SENTENCE_END = re.compile(r"(?<=[.!?”])(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.) (?=[“A-Z])")
FAR = range(25, 150)
"""How many paragraphs away a passage has the same people in it, but is about something else."""

HELD_OUT = ("the-lodger", "alice-adams", "little-fuzzy", "the-railway-children", "a-lost-lady", "gunmans-reckoning")
CONFLICTS = ("continuity", "planted", "excused")
"""The kinds of data whose claim is a later sentence."""

Novels = dict[str, list[str]]


class Case(NamedTuple):
    passage: str
    claim: str
    label: int


class Block(NamedTuple):
    """Cases that share a passage, and so must stay on one side of any split."""

    kind: str
    cases: list[Case]
    place: tuple[str, int] | None


def read_novels(archive: Path) -> Novels:
    """Each novel's paragraphs, without Markdown's emphasis, as the app's reader gets them."""
    novels: Novels = {}
    with tarfile.open(archive) as files:
        for member in files:
            if file := files.extractfile(member):
                paragraphs = re.split(r"\n\s*\n", file.read().decode().replace("\r\n", "\n"))
                plain = [" ".join(re.sub(r"[*_\\]", "", one).split()) for one in paragraphs if one.strip()]
                novels[Path(member.name).stem] = plain
    return novels


def with_sentences(line: str, novels: Novels) -> str:
    """Puts a novel's sentence wherever a line names its place, as in `summer 88.2 [Her=Charity's]`."""

    def sentence_at(place: re.Match[str]) -> str:
        if place["novel"] not in novels:
            return place[0]
        sentence = SENTENCE_END.split(novels[place["novel"]][int(place["paragraph"])])[int(place["sentence"])]
        for word, name in re.findall(r"\[([^=\]]+)=([^]]+)]", place["names"]):
            sentence = re.sub(rf"\b{re.escape(word)}\b", name, sentence, count=1)
        return sentence

    return SENTENCE.sub(sentence_at, line).replace(" | ", " ") if SENTENCE.search(line) else line


def cases_of(passage: str, lines: list[str]) -> Iterator[Case]:
    claims = [line[2:] for line in lines if line.startswith(": ")]
    for line in lines:
        if line.startswith(": "):
            continue
        marks, _, text = line.partition(" ")
        for mark, claim in zip(marks, claims or [text], strict=True):
            if mark in LABELS:
                yield Case(passage.replace("{}", text), claim, LABELS[mark])


def read_blocks(novels: Novels) -> list[Block]:
    blocks = []
    for file in sorted(DATA.glob("*.txt")):
        for block in re.split(r"(?m)^@ ", file.read_text(encoding="utf8"))[1:]:
            written = (line for line in block.splitlines() if line.strip() and not line.startswith("#"))
            passage, *lines = (with_sentences(line, novels) for line in written)
            place = None
            if found := PLACE.fullmatch(passage):
                place = (found["novel"], int(found["first"]))
                paragraphs = novels[place[0]][place[1] : int(found["last"]) + 1]
                passage = " ".join([found["before"] or "", *paragraphs, found["after"]])
            kind, cases = file.stem.rpartition("-")[0], list(cases_of(passage, lines))
            if kind in CONFLICTS:
                cases = [case._replace(label=FITS) if case.label == LABELS["?"] else case for case in cases]
            blocks.append(Block(kind, cases, place))
    return blocks


def read_untouched(file: Path) -> list[Block]:
    """What `untouched.ts` printed."""
    pairs = map(json.loads, file.read_text(encoding="utf8").splitlines())
    return [Block("untouched", [Case(passage, claim, FITS)], None) for passage, claim in pairs]


def elsewhere(block: Block, novels: Novels, chance: random.Random) -> Case:
    """A claim about a novel's passage, against another passage. Most of what the app asks is of this kind."""
    assert block.place
    paragraphs = novels[block.place[0]]
    first = (block.place[1] + chance.choice([-1, 1]) * chance.choice(FAR)) % len(paragraphs)
    sentences = SENTENCE_END.split(" ".join(paragraphs[first : first + 12]))
    wanted, passage = chance.randint(30, 170), ""
    while sentences and len(passage.split()) < wanted:
        passage += f" {sentences.pop(0)}"
    return Case(passage, chance.choice(block.cases).claim, LABELS["?"])


def plain(text: str) -> str:
    """One spelling for all typography. The app does the same, in `runtime/cross-encoder.ts`."""
    return " ".join(text.translate(str.maketrans("“”‘’¶", "\"\"'' ")).split())
