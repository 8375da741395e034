"""Short clauses cut from gold trees and put in the present tense, as goals are written.

The treebanks hold few sentences like "A dog barks.", and a tagger that has seen none reads them as noun phrases.
"""

import re
from random import Random

from .corpus import Predicate, Sentence, Syntax

CLAUSE = {"nsubj", "obj", "iobj", "obl", "compound:prt"}
PHRASE = {"det", "nmod:poss", "case", "compound", "amod", "flat", "nummod"}


def third_person(lemma: str) -> str:
    if lemma == "have":
        return "has"
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ies"
    return lemma + ("es" if re.search("(s|x|z|ch|sh|o)$", lemma) else "s")


def invented_name(random: Random) -> str:
    syllables = (random.choice("bdfgklmnprstvwyzj") + random.choice("aeiou") for _ in range(random.randint(2, 3)))
    return ("".join(syllables)[random.random() < 0.25 :] + random.choice(["", "", "n", "s", "l", "r"])).capitalize()


def clause_words(syntax: Syntax, verb: int, random: Random) -> list[int]:
    """The words of a verb's bare clause, or none if it would not stand alone."""
    children = [at for at, head in enumerate(syntax.heads) if head == verb and at != verb]
    relations = {syntax.relations[at] for at in children}
    if "nsubj" not in relations or relations & {"ccomp", "xcomp", "expl", "aux:pass"}:
        return []
    kept = [at for at in children if syntax.relations[at] in CLAUSE]
    kept = [at for at in kept if syntax.relations[at] != "obl" or (at > verb and random.random() < 0.7)]
    if any((syntax.relations[at] == "nsubj") != (at < verb) or syntax.tags[at].startswith("W") for at in kept):
        return []
    for word in kept:
        kept.extend(at for at, head in enumerate(syntax.heads) if head == word and syntax.relations[at] in PHRASE)
    return sorted([verb, *kept])


def crop(sentence: Sentence, verb: int, names: list[str], random: Random) -> Sentence | None:
    source = sentence.syntax
    assert source
    kept = clause_words(source, verb, random)
    if not kept:
        return None
    place = {old: new for new, old in enumerate(kept)}
    root = place[verb]
    words, lemmas, classes, tags, relations = (
        [layer[at] for at in kept] + [stop]
        for layer, stop in [
            (sentence.words, "."),
            (source.lemmas, "."),
            (source.classes, "PUNCT"),
            (source.tags, "."),
            (source.relations, "punct"),
        ]
    )
    heads = [root if at == verb else place[source.heads[at]] for at in kept] + [root]
    relations[root] = "root"

    for at, word in enumerate(words):
        if re.fullmatch("i|you|he|she|we|me|him|her|us", word.lower()) and tags[at] == "PRP":
            words[at] = random.choice(names) if random.random() < 0.5 else invented_name(random)
            classes[at], tags[at] = "PROPN", "NNP"
    subject = relations.index("nsubj")
    if tags[root] != "VBD" or random.random() < 0.6:
        plural = tags[subject] in ("NNS", "NNPS") or words[subject].lower() == "they"
        words[root], tags[root] = (lemmas[root], "VBP") if plural else (third_person(lemmas[root]), "VBZ")
    words[0] = words[0][0].upper() + words[0][1:]

    cropped = Sentence(words, Syntax(lemmas, classes, tags, heads, relations))
    if sentence.predicates is not None:
        cropped.predicates = [
            Predicate(place[one.word], one.roleset, {place[at]: role for at, role in one.roles.items() if at in place})
            for one in sentence.predicates
            if one.word in place
        ]
    return cropped


def crops(sentences: list[Sentence], random: Random) -> list[Sentence]:
    names = sorted(
        {
            sentence.words[mention.start]
            for sentence in sentences
            for mention in sentence.mentions or []
            if sentence.syntax and mention.kind == "person" and mention.end == mention.start + 1
            if sentence.syntax.tags[mention.start] == "NNP"
        }
    )
    return [
        cropped
        for sentence in sentences
        if sentence.syntax
        for verb, word_class in enumerate(sentence.syntax.classes)
        if word_class == "VERB" and (cropped := crop(sentence, verb, names, random))
    ]
