/** Events as lines of a page: "Gives Tom the key". */
import { childOf, type Event, inSlot, type Participant, thirdPerson, wordSet } from "../reader";

/** With nothing after them, these say too little to be worth a line. */
const SLIGHT = wordSet(
  "say reply answer cry add ask continue exclaim be do have go come look turn begin think know see seem",
);

function phraseOf({ word, name, entity, preposition, slot }: Participant): string {
  const determiner = childOf(word, "det", "nmod:poss");
  const own =
    determiner?.class === "PROPN" || determiner?.class === "NOUN" ? `${determiner.text}’s` : determiner?.lower;
  const isKnown = word.class === "PRON" && entity && !entity.named && entity.name !== entity.key;
  const article = own ?? (isKnown || (word.class === "PRON" && entity?.kind === "thing") ? "the" : "");
  const isBare =
    word.class === "PRON" &&
    (/sel(f|ves)$/.test(word.lower) || !entity || /^(he|she|it|they|we|you|narrator|speaker)$/.test(entity.key));
  return [slot === "recipient" ? "" : preposition, ...(isBare ? [word.lower] : [article, name])]
    .filter(Boolean)
    .join(" ");
}

function predicateOf(event: Event, inflect: (verb: string) => string): string {
  const [verb = "", ...particles] = event.verb.split(" ");
  const others = inSlot(event, "recipient", "object", "complement", "oblique").sort(
    (a, b) => Number(a.slot === "oblique") - Number(b.slot === "oblique") || a.word.index - b.word.index,
  );
  const phrases = others.map((one, index) => {
    const before = others[index - 1];
    return (before?.slot === one.slot && before.preposition === one.preposition ? "and " : "") + phraseOf(one);
  });
  const { content } = event;
  const rest =
    content?.clause.relation === "xcomp" && childOf(content.clause, "mark")
      ? [predicateOf(content, (one) => `to ${one}`)]
      : [];
  return [inflect(verb), ...particles, ...phrases, ...rest].join(" ");
}

/** What the subject does, in the present tense. */
export function deedOf(event: Event): string {
  const denied = (verb: string) => (verb === "be" ? "is not" : `does not ${verb}`);
  const text = predicateOf(event, event.status === "negated" ? denied : thirdPerson);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What an event says, as its subject's page knows it. */
export const keyOfDeed = ({ verb, status, participants }: Event) =>
  [verb, status, ...participants.filter(({ slot }) => slot !== "subject").map(({ name }) => name)].join("|");

export function isWorthALine(event: Event): boolean {
  const hasMore =
    event.participants.some(({ slot }) => slot !== "subject") || event.content?.clause.relation === "xcomp";
  return (
    event.status !== "unreal" &&
    event.clause.relation !== "xcomp" &&
    (hasMore || (!event.content && !SLIGHT.has(event.verb)))
  );
}
