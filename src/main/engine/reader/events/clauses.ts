/** Who takes part in a clause. The tree gives the shape, and the role labels fill what it leaves unsaid. */
import { conjunctsOf, isRelativePronoun } from "../entities/phrases";
import { childOf, childrenOf, isNominal, markerOf, subjectIn, type Word, wordSet } from "../parsing/word";

export type Slot = "subject" | "object" | "recipient" | "oblique" | "complement";

export interface Argument {
  word: Word;
  slot: Slot;
  preposition: string;
  /** Its PropBank role, where the network gave one. */
  role: string | undefined;
}

/** After these, the subject does what follows, though there is an object: "promised Bo to write". */
const SUBJECT_CONTROL = wordSet("promise spend leave use take");
const CIRCUMSTANCES = wordSet("ARGM-MNR ARGM-ADV ARGM-DIS ARGM-EXT ARGM-PRD");
const NOT_PLACES = ["like", "as", "than", "instead of", "despite", "without", "during", "until", "since"];

/** A verb, or the predicate of a copula. */
export const headsClause = (word: Word) =>
  childOf(word, "cop") !== undefined ||
  (word.class === "VERB" && !["amod", "case", "compound", "fixed", "mark"].includes(word.relation));

export const verbOf = (clause: Word) => (clause.class === "VERB" ? clause : (childOf(clause, "cop") ?? clause));

function isPassive(clause: Word): boolean {
  if (childOf(clause, "aux:pass", "obl:agent")) return true;
  if (clause.tag !== "VBN" || childrenOf(clause, "aux").some(({ lemma }) => lemma !== "be")) return false;
  if (clause.relation === "conj" && !subjectIn(clause)) return isPassive(clause.head!) && !childOf(clause, "obj");
  return Boolean(childOf(clause, "nsubj:pass", "aux", "cop")) || (!subjectIn(clause) && !childOf(clause, "obj"));
}

/** The noun that a relative clause is about. */
function antecedentOf(clause: Word): Word | undefined {
  if (clause.relation === "acl:relcl") return clause.head;
  return ["conj", "xcomp"].includes(clause.relation) ? antecedentOf(clause.head!) : undefined;
}

const standsFor = (word: Word, clause: Word) =>
  isRelativePronoun(word) || word.lower === "that" ? (antecedentOf(clause) ?? word) : word;

const labelled = (clause: Word, ...roles: string[]) =>
  [...verbOf(clause).roles].find(
    ([word, role]) => roles.includes(role) && isNominal(word) && word.head !== clause,
  )?.[0];

/** The grammatical subject, stated or understood. */
function subjectOf(clause: Word): Word | undefined {
  const own = subjectIn(clause);
  const above = clause.head;
  if (own) return standsFor(own, clause);
  if (!above || childOf(clause, "csubj", "expl")) return undefined;
  if (clause.relation === "conj") return subjectOf(above);
  const understood = labelled(clause, isPassive(clause) ? "ARG1" : "ARG0");
  if (clause.relation.startsWith("acl")) return markerOf(clause) ? (understood ?? subjectAbove(above)) : above;
  if (clause.relation === "xcomp") {
    const object = SUBJECT_CONTROL.has(above.lemma) ? undefined : childOf(above, "iobj", "obj");
    return object ? standsFor(object, above) : subjectOf(above);
  }
  // A clause with a tense of its own has a subject of its own, even where the parser has missed it.
  const hasTense = childrenOf(clause, "aux", "cop").some(({ tag }) => /^VB[DZP]$/.test(tag));
  if (clause.relation !== "advcl" || hasTense) return understood;
  return understood && understood.head === above && !isRelativePronoun(understood) ? understood : subjectAbove(above);
}

function subjectAbove(word: Word): Word | undefined {
  return headsClause(word) ? subjectOf(word) : word.head && subjectAbove(word.head);
}

/** Whether a prepositional phrase names a participant or a place, rather than a time or a manner. */
function takesPart(word: Word, role: string | undefined): boolean {
  if (role === "ARGM-TMP" || NOT_PLACES.includes(markerOf(word))) return false;
  const isConcrete = word.kind !== "other" && word.kind !== "none";
  return isConcrete || word.class === "PRON" || !CIRCUMSTANCES.has(role ?? "");
}

function objectsOf(clause: Word): [Word, Slot][] {
  const own = childrenOf(clause, "obj");
  if (own.length > 0) return own.map((word) => [word, "object"]);
  const gap = antecedentOf(clause);
  const isTaken = clause.children.some((one) => one.tag.startsWith("W")) || subjectOf(clause) === gap;
  if (gap && !isTaken && !childOf(clause, "xcomp", "ccomp") && gap.kind !== "other") return [[gap, "object"]];
  // "Washed and dried the plates" has one object for both verbs.
  const shared = [clause.head, ...childrenOf(clause, "conj")].find((other) => {
    const isBeside = other && Math.abs(other.index - clause.index) === 2;
    return isBeside && (other !== clause.head || clause.relation === "conj");
  });
  const object = shared && childOf(shared, "obj");
  return object && clause.roles.get(object) === "ARG1" ? [[object, "object"]] : [];
}

function othersOf(clause: Word): [Word, Slot][] {
  const { roles } = verbOf(clause);
  const obliques = childrenOf(clause, "obl").filter((word) => takesPart(word, roles.get(word)));
  if (clause.class !== "VERB") return [[clause, "complement"]];
  // A phrase that the tree hangs on the object, but that the roles give to the verb.
  const strays = [...roles].filter(
    ([word, role]) =>
      word.relation === "nmod" && markerOf(word) !== "of" && word.head?.head === clause && takesPart(word, role),
  );
  const places = childrenOf(clause, "advmod").filter(({ lower }) => lower === "home");
  const relative = childrenOf(clause, "advmod").some(({ lower }) => lower === "where") && antecedentOf(clause);
  const complements = childrenOf(clause, "xcomp").filter((word) => !headsClause(word) && !childOf(clause, "obj"));
  const slotted = (slot: Slot, words: Word[]) => words.map((word): [Word, Slot] => [word, slot]);
  return [
    ...objectsOf(clause),
    ...slotted("recipient", childrenOf(clause, "iobj")),
    ...slotted("complement", complements),
    ...slotted("oblique", [...obliques, ...strays.map(([word]) => word), ...places, ...(relative ? [relative] : [])]),
  ];
}

/** A clause's participants in the active voice, with coordination spread out. */
export function argumentsOf(clause: Word): Argument[] {
  const subject = subjectOf(clause);
  let found: [Word | undefined, Slot][] = [[subject, "subject"], ...othersOf(clause)];
  if (clause.class === "VERB" && isPassive(clause)) {
    const byPhrase = childrenOf(clause, "obl").find(
      (word) => markerOf(word) === "by" && clause.roles.get(word) === "ARG0",
    );
    const agent = childOf(clause, "obl:agent") ?? byPhrase;
    const rest = found.slice(1).filter(([word]) => word !== agent);
    found = [[agent, "subject"], [subject, childOf(clause, "obj") ? "recipient" : "object"], ...rest];
  }
  return found.flatMap(([head, slot]) => {
    if (!head) return [];
    const role = verbOf(clause).roles.get(head);
    const marker = (word: Word) => (slot === "oblique" || slot === "complement" ? childOf(word, "case")?.lower : "");
    return conjunctsOf(standsFor(head, clause)).map((word) => ({
      word,
      slot,
      role,
      preposition: marker(word) ?? marker(head) ?? "",
    }));
  });
}
