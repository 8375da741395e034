"""Pronoun examples made from ROCStories, whose answers are known without labels.

The labelled corpora have few modern first names and few things called "it". Here a name or a noun that comes again is
turned into a pronoun, and a pronoun that only one person in its story could be is kept as it is.
"""

import gzip
import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from .corpus import Document, Mention, Sentence

TRAINING_STORIES = 50_000
PRONOUNS = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}
GENDER_OF = {form: gender for gender, forms in PRONOUNS.items() for form in forms} | {"himself": "he", "herself": "she"}
GENDERED = dict.fromkeys("man boy father dad son brother uncle husband boyfriend grandfather grandpa guy".split(), "he")
GENDERED |= dict.fromkeys(
    "woman girl mother mom daughter sister aunt wife girlfriend grandmother grandma lady".split(), "she"
)
DETERMINERS = {"a", "an", "the", "his", "her", "their", "my", "new", "old"}
BEFORE_SUBJECT = set(", and but when that because so as if while then until day after since now knew thought".split())
AFTER_OBJECT = set(". , ! to a an the for with in on at from up out into off back home down over away".split())


def load(file: Path) -> list[list[list[str]]]:
    lines = gzip.decompress(file.read_bytes()).decode().splitlines()[:TRAINING_STORIES]
    return [
        [re.findall(r"\w+(?=n't)|n't|'\w+|\w+|\S", text) for text in json.loads(line)["sentences"]] for line in lines
    ]


def first_names(stories: list[list[list[str]]]) -> dict[str, str]:
    """Each name that opens a story and is then called "he" or "she", with which of the two."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    common = Counter(word for story in stories for words in story for word in words)
    for first, second, *_ in stories:
        name = first[0]
        if (
            second[0] in ("He", "She")
            and name.istitle()
            and common[name.lower()] * 5 < common[name]
            and first[1].islower()
        ):
            votes[name][second[0].lower()] += 1
    return {name: top[0] for name, count in votes.items() if (top := count.most_common(1)[0])[1] > 0.85 * count.total()}


def person_nouns(labelled: list[Sentence]) -> set[str]:
    votes: Counter[str] = Counter()
    for sentence in labelled:
        for mention in sentence.mentions or []:
            if mention.head is not None and sentence.syntax and sentence.syntax.tags[mention.head] == "NN":
                votes[sentence.words[mention.head]] += 1 if mention.kind in ("person", "animal") else -1
    return {word for word, vote in votes.items() if vote > 0} | set(GENDERED)


class Retelling:
    """One story, word by word."""

    def __init__(self, names: dict[str, str], people: set[str], random: Random) -> None:
        self.names, self.people, self.random = names, people, random
        self.cast: dict[str, str | None] = {}
        self.things: dict[str, int] = {}
        self.lessons = 0

    def candidates(self, gender: str) -> list[str]:
        return [who for who, known in self.cast.items() if known in (gender, None)]

    def step(self, before: str, words: list[str], number: int) -> tuple[str, int, str | None] | None:
        """What to write for the next words, how many it stands for, and its entity. None where that is unsure."""
        word, after, then = [*words, "", ""][:3]
        if gender := GENDER_OF.get(word.lower()):
            found = self.candidates(gender)
            self.lessons += len(self.cast) > 1
            return (word, 1, found[0]) if len(found) == 1 else None
        if gender := self.names.get(word):
            again, self.cast[word] = word in self.cast, gender
            stands_alone = after != "and" and not after.istitle() and len(self.cast) > 1
            if again and stands_alone and self.random.random() < (0.7 if len(self.candidates(gender)) == 1 else 0.15):
                self.lessons += 1
                return (
                    PRONOUNS[gender][2 if after == "'s" else int(before.lower() not in BEFORE_SUBJECT)],
                    1 + (after == "'s"),
                    word,
                )
            return word, 1, word
        if word in self.people:
            self.cast[word] = GENDERED.get(word)
            return word, 1, word
        is_whole = (then in AFTER_OBJECT or then in ("was", "and")) and before not in (
            "to",
            "into",
            "at",
            "during",
            "of",
        )
        if (
            word.lower() == "the"
            and is_whole
            and number - self.things.get(after, -9) <= 2
            and self.random.random() < 0.8
        ):
            self.lessons += 2
            self.things[after] = number
            return "it", 2, after
        return None if word.lower() in ("it", "its") else (word, 1, None)

    def sentence(self, words: list[str], number: int) -> Sentence | None:
        told: list[str] = []
        mentions, at = [], 0
        while at < len(words):
            if not (step := self.step(words[at - 1] if at else ",", words[at:], number)):
                return None
            text, used, entity = step
            if (
                not entity
                and DETERMINERS & set(words[max(0, at - 2) : at])
                and text.isalpha()
                and not text.endswith("s")
            ):
                self.things[text] = number
                entity = text
            if entity:
                mentions.append(Mention(len(told), len(told) + 1, entity, "none", len(told)))
            told.append(text if told else text[0].upper() + text[1:])
            at += used
        return Sentence(told, mentions=mentions, quotes=[0] * len(told), links_only=True)


def retold(file: Path, labelled: list[Sentence], random: Random) -> list[Document]:
    stories = load(file)
    names, people = first_names(stories), person_nouns(labelled)
    by_gender = {gender: sorted(name for name in names if names[name] == gender) for gender in PRONOUNS}
    documents = []
    for index, story in enumerate(stories):
        # Every name is made as common as any other.
        others: dict[str, str] = {}
        renamed = [
            [others.setdefault(w, random.choice(by_gender[names[w]])) if w in names else w for w in words]
            for words in story
        ]
        retelling, document, lessons = Retelling(names, people, random), [], 0
        for number, words in enumerate(renamed):
            if not (sentence := retelling.sentence(words, number)):
                break
            document.append(sentence)
            lessons = retelling.lessons
        mentions = [
            (sentence.words[one.start].lower(), one) for sentence in document for one in sentence.mentions or []
        ]
        wanted = set(retelling.cast) | {one.entity for word, one in mentions if word == "it"}
        for sentence in document:
            kept = [one for one in sentence.mentions or [] if one.entity in wanted]
            sentence.mentions = [Mention(one.start, one.end, f"{index} {one.entity}", "none", one.head) for one in kept]
        if lessons >= 2:
            documents.append(document)
    return documents
