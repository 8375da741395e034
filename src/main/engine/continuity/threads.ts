/** What a story has opened and not closed. */
import type { Thread } from "../../../shared/continuity";
import { distinct, groupBy, grouped } from "../../../shared/lists";
import { capitalised, describeDeed, uncapitalised } from "../bible";
import { type Book, type BookSentence, evidenceOf, type Member, numberOf } from "../book";
import { childOf, childrenOf, type Event, inSlot, isSure } from "../reader";
import { Narrative } from "./narrative";

export type OpenThread = Omit<Thread, "setAside"> & { line: BookSentence };

const WANTING = /^(want|long|yearn|vow|swear|promise|resolve|determine|need|hope|intend|plan)$/;
const PLANTING =
  /^(hide|conceal|bury|lock|lock away|load|pocket|stash|tuck|slip|find|discover|inherit|steal|sharpen|seal)$/;
const GETTING = /^(get|have|find|receive|buy|win|give|take|obtain|earn|bring|put)\b/;
const ARRIVING = /^(go|come|reach|arrive|return|visit|enter)\b/;
const FLEETING = /^(be|know|see|hear|say|tell|speak|think|ask|talk|do|make)$/;
/** A want that is voiced only once is in a reader's mind for this many sentences. */
const FRESH = 400;
/** A character has vanished if the last of this many mentions comes before this share of the book. */
const VANISHED = { mentions: 12, share: 0.01, before: 0.6, scenes: 4 };
/** A thing that is set up needs this many sentences after it before it can be called unused. */
const TIME_TO_USE = 12;
const MOST_OF_A_KIND = 12;

function thread(kind: Thread["kind"], about: Member, line: BookSentence, key: string, message: string): OpenThread {
  return {
    kind,
    key: `${kind}|${key}`,
    about: { id: about.id, name: about.name },
    message,
    evidence: evidenceOf(line),
    line,
  };
}

/** The people and things that an event is done to. */
const objectsOf = (book: Book, { scene }: BookSentence, event: Event) =>
  inSlot(event, "object", "oblique").flatMap(
    ({ entity, lemma, word }) =>
      book.who(scene, entity) ?? (word.class === "NOUN" && entity?.kind !== "idea" ? lemma : []),
  );

interface Want {
  line: BookSentence;
  event: Event;
  wanter: Member;
  /** What is to be done, or the wanting itself where a thing is wanted. */
  deed: Event;
  objects: (Member | string)[];
}

const kindOf = ({ verb }: Event) => (GETTING.test(verb) || /^(want|need)$/.test(verb) ? "get" : verb);

function wantIn(book: Book, line: BookSentence, event: Event): Want[] {
  const { verb, status, content, clause } = event;
  if (!WANTING.test(verb) || status !== "true" || line.scene.mode || clause.relation.startsWith("acl")) return [];
  const subject = line.sentence.mentions.find(({ word }) => word === inSlot(event, "subject")[0]?.word);
  const wanter = subject && isSure(subject) ? book.who(line.scene, subject.entity) : undefined;
  const isToDo = content?.clause.relation === "xcomp" && inSlot(event, "object").length === 0;
  const isToHave =
    !content && kindOf(event) === "get" && inSlot(event, "object").some(({ word }) => word.class !== "PRON");
  if (wanter?.kind !== "character" || !(isToDo || isToHave)) return [];
  const deed = content ?? event;
  const objects = objectsOf(book, line, deed).filter((one) => one !== wanter);
  const isDenied = childrenOf(deed.clause, "advmod").some(({ lemma }) => /^(not|never)$/.test(lemma));
  return objects.length === 0 || isDenied || FLEETING.test(deed.verb) ? [] : [{ line, event, wanter, deed, objects }];
}

function wants({ book, lines }: Narrative): OpenThread[] {
  const events = lines.flatMap((line) => line.sentence.events.map((event) => ({ line, event })));
  const done = groupBy(
    events.filter(({ event }) => event.status === "true" && !WANTING.test(event.verb)),
    ({ event }) => (ARRIVING.test(event.verb) ? "go" : kindOf(event)),
  );
  const isMet = ({ line, deed, objects }: Want) =>
    (done.get(ARRIVING.test(deed.verb) ? "go" : kindOf(deed)) ?? []).some(
      (one) =>
        numberOf(one.line) > numberOf(line) &&
        objectsOf(book, one.line, one.event).some((object) => objects.includes(object)),
    );
  const keyOf = ({ deed }: Want) => `${deed.verb}|${inSlot(deed, "object", "oblique")[0]!.lemma}`;
  const voiced = grouped(
    events.flatMap(({ line, event }) => wantIn(book, line, event)),
    (want) => `${want.wanter.id}|${keyOf(want)}`,
  );
  // A novel is full of small wants that are met off the page. Those that matter come up again.
  const matters = (group: Want[]) => group.length > 1 || book.length - numberOf(group[0]!.line) <= FRESH;
  return voiced
    .filter((group) => matters(group) && !isMet(group[0]!))
    .map((group) => group[0]!)
    .sort((a, b) => b.wanter.mentions - a.wanter.mentions)
    .map((want) => {
      const { wanter, line, event } = want;
      const wish = `${capitalised(wanter.phrase)} ${uncapitalised(describeDeed(event, line.sentence))}`;
      return thread("want", wanter, line, keyOf(want), `${wish}, and the story does not say what comes of it.`);
    });
}

function lostThings(narrative: Narrative): OpenThread[] {
  const changes = narrative.told.filter(({ trait, other }) => trait.aspect === "holds" && other);
  return grouped(changes, ({ other }) => other!.id).flatMap((group) => {
    const loss = group.at(-1)!;
    const isLost =
      loss.trait.value === "lost" &&
      loss.other!.kind === "thing" &&
      /^(lose|mislay|misplace|vanish|disappear|gone|missing|lost|stolen)$/.test(loss.trait.word.lemma);
    const message = `Nothing tells of ${loss.other!.phrase} being found again.`;
    return isLost ? [thread("lost", loss.other!, loss, "", message)] : [];
  });
}

function unusedThings({ book, lines }: Narrative): OpenThread[] {
  const uses = new Map<string, number>();
  for (const line of lines) for (const { word } of line.sentence.mentions) uses.set(word.lemma, numberOf(line));
  return lines.slice(0, -TIME_TO_USE).flatMap((line) =>
    line.sentence.events
      .filter(({ verb, status, claimedBy }) => PLANTING.test(verb) && status === "true" && !claimedBy)
      .flatMap((event) =>
        inSlot(event, "object").flatMap(({ entity, word, lemma }) => {
          const thing = book.who(line.scene, entity);
          const isProp =
            thing?.kind === "thing" &&
            /^an?$/.test(childOf(word, "det")?.lower ?? "") &&
            book.lexicon.isIn(lemma, "n", ["artifact", "writing"]);
          const isDropped = isProp && (uses.get(lemma) ?? 0) <= numberOf(line) + 2;
          return isDropped
            ? [
                thread(
                  "unused",
                  thing,
                  line,
                  "",
                  `${capitalised(thing.phrase)} is set up here, and never comes up again.`,
                ),
              ]
            : [];
        }),
      ),
  );
}

function vanished(narrative: Narrative): OpenThread[] {
  const { book, lines, told } = narrative;
  if (book.scenes.length < VANISHED.scenes) return [];
  const dead = new Set(told.filter(({ trait }) => trait.aspect === "life").map(({ holder }) => holder));
  const isMain = (member: Member) =>
    member.kind === "character" &&
    member.isNamed &&
    member.appearances.size > 1 &&
    member.mentions >= Math.max(VANISHED.mentions, VANISHED.share * lines.length);
  return book.cast.members
    .filter((member) => isMain(member) && !dead.has(member))
    .flatMap((member) => {
      const scene = book.scenes[Math.max(...member.appearances.keys())]!;
      const last = scene.first < VANISHED.before * lines.length ? narrative.sentencesWith(member).at(-1) : undefined;
      const isGone = last && numberOf(last) < VANISHED.before * lines.length;
      return isGone
        ? [thread("vanished", member, last, "", `${capitalised(member.phrase)} is not mentioned again after this.`)]
        : [];
    });
}

/** In reading order. Of each kind, only the weightiest few. */
export function threadsIn(book: Book): OpenThread[] {
  const narrative = new Narrative(book, []);
  const kinds = [wants, lostThings, unusedThings, vanished].map((find) =>
    distinct(find(narrative), ({ key, about }) => `${about.id}|${key}`),
  );
  return kinds
    .flatMap((threads) => threads.slice(0, MOST_OF_A_KIND))
    .sort((a, b) => numberOf(a.line) - numberOf(b.line));
}
