/** What the writer's entries say, read as the manuscript is. */
import { LRUCache } from "lru-cache";
import type { BibleEntry } from "../../../shared/bible";
import { splitSentences } from "../../../shared/sentences";
import { ownSentence } from "../../../shared/sheet";
import type { Lexicon } from "../commonsense";
import { keyOfName, type Reader, type Sentence, World } from "../reader";
import { type Trait, traitsIn } from "../book";

export interface OwnFact {
  entry: BibleEntry;
  /** As the writer put it, and as a sentence with its subject. */
  text: string;
  sentence: Sentence;
  /** Those that are about the entry itself. */
  traits: Trait[];
}

/** How much of an entry's notes is read, in characters. */
const NOTES_READ = 2000;

const read = new LRUCache<string, Pick<OwnFact, "sentence" | "traits">>({ max: 20_000 });

/** A note may be a whole sentence, or "Cannot swim", "Left-handed" or "Green eyes". */
async function understand(reader: Reader, lexicon: Lexicon, { name, kind }: BibleEntry, text: string) {
  const subject = /^\p{Ll}/u.test(name) ? `The ${name}` : name;
  const stop = text.replace(/(?<![.!?”"])$/, ".");
  const [rest, context] = [
    stop.charAt(0).toLowerCase() + stop.slice(1),
    await reader.readOn(World.empty, `${subject} ${kind === "character" ? "smiled" : "was there"}.`, true),
  ];
  const own = context.last!.mentions[0]?.entity;
  const isOwn = ({ entity }: Trait["holder"]) =>
    entity.id === own?.id || entity.key === keyOfName(name) || /^(he|she|it|they)$/.test(entity.key);
  const whole = (await reader.readOn(context, stop)).last!;
  // "Is Ines’s son" parses as a question about him.
  const hasSubject =
    !/^(is|was|has|had|can|cannot) /.test(rest) &&
    (whole.words.some(
      ({ relation, head }) => relation.startsWith("nsubj") && head?.relation === "root" && head.class !== "NOUN",
    ) ||
      whole.events.some(({ participants }) => participants.some(({ slot }) => slot === "subject")));
  const startsWithVerb =
    /^(is|was|has|had|can|cannot|can[’']t|could|never|does|did|will|\p{L}+[^s]s) (?!and\b)/u.test(rest) && !hasSubject;
  const wordings = hasSubject
    ? []
    : startsWithVerb
      ? [`${subject} ${rest}`]
      : [`${subject} has ${rest}`, `${subject} is ${rest}`, `${subject} is a ${rest}`, `${subject} ${rest}`];

  const sentences = hasSubject ? [whole] : [];
  for (const wording of wordings) sentences.push((await reader.readOn(context, wording)).last!);
  const readings = sentences.map((sentence) => ({
    sentence,
    traits: traitsIn(sentence, lexicon).filter(
      ({ holder, other, value }) => (isOwn(holder) || (other && isOwn(other))) && value !== "owns",
    ),
  }));
  return (
    readings.find(({ traits }) => traits.length > 0) ?? { sentence: startsWithVerb ? sentences[0]! : whole, traits: [] }
  );
}

/** An entry's facts, then the sentences of its notes unless they are private. */
export async function ownFactsOf(reader: Reader, lexicon: Lexicon, entry: BibleEntry): Promise<OwnFact[]> {
  const lines = entry.private ? [] : entry.notes.slice(0, NOTES_READ).split("\n");
  const notes = lines.flatMap((line) =>
    splitSentences(line).map(({ start, end }) => line.slice(start, end).replace(/^[-*•]\s+/, "")),
  );
  const facts: OwnFact[] = [];
  for (const text of [...entry.facts.map((fact) => ownSentence(entry.name, fact)), ...notes].filter(Boolean)) {
    const key = JSON.stringify([entry.name, entry.kind, text]);
    const reading = read.get(key) ?? (await understand(reader, lexicon, entry, text));
    read.set(key, reading);
    facts.push({ entry, text, ...reading });
  }
  return facts;
}
