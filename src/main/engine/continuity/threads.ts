/** What a story has opened and not closed. */
import type { Thread } from "../../../shared/continuity";
import { distinct } from "../../../shared/lists";
import { type Book, deedOf, evidenceOf, type Line, type Member, numberOf } from "../bible";
import { childOf, type Event, inSlot } from "../reader";
import { Record } from "./record";
import { capitalised, grouped, uncapitalised } from "./suspect";

export type OpenThread = Omit<Thread, "setAside"> & { line: Line };

const WANTING = /^(want|long|yearn|vow|swear|promise|resolve|determine|need|hope|intend|plan)$/;
const PLANTING =
  /^(hide|conceal|bury|lock|lock away|load|pocket|stash|tuck|slip|find|discover|inherit|steal|sharpen|seal)$/;
const GETTING = /^(get|have|find|receive|buy|win|give|take|obtain|earn|bring|put)\b/;
/** A character has vanished if the last of this many mentions comes before this share of the book. */
const VANISHED = { mentions: 12, share: 0.01, before: 0.6, scenes: 4 };
/** A thing that is set up needs this many sentences after it before it can be called unused. */
const TIME_TO_USE = 12;
const MOST_OF_A_KIND = 12;

function thread(kind: Thread["kind"], about: Member, line: Line, key: string, message: string): OpenThread {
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
const objectsOf = (book: Book, { scene }: Line, event: Event) =>
  inSlot(event, "object", "oblique").flatMap(
    ({ entity, lemma, word }) =>
      book.who(scene, entity) ?? (word.class === "NOUN" && entity?.kind !== "idea" ? lemma : []),
  );

function wants({ book, lines }: Record): OpenThread[] {
  const events = lines.flatMap((line) => line.sentence.events.map((event) => ({ line, event })));
  const deeds = grouped(
    events.filter(({ event }) => event.status === "true"),
    ({ event }) => (GETTING.test(event.verb) ? "get" : event.verb),
  );
  const done = new Map(
    deeds.map((group) => [GETTING.test(group[0]!.event.verb) ? "get" : group[0]!.event.verb, group]),
  );
  return events
    .flatMap(({ line, event }) => {
      const wanter =
        WANTING.test(event.verb) &&
        event.status === "true" &&
        book.who(line.scene, inSlot(event, "subject")[0]?.entity);
      const deed =
        event.content?.clause.relation === "xcomp"
          ? event.content
          : /^(want|need)$/.test(event.verb) && !event.content
            ? event
            : undefined;
      if (
        !wanter ||
        wanter.kind !== "character" ||
        !deed ||
        line.scene.mode ||
        (deed !== event && inSlot(event, "object").length > 0)
      )
        return [];
      const objects = objectsOf(book, line, deed).filter((one) => one !== wanter);
      if (objects.length === 0 || /^(be|know|see|hear|say|tell|speak|think|ask|talk|do|make)$/.test(deed.verb))
        return [];
      const alike = done.get(deed === event || GETTING.test(deed.verb) ? "get" : deed.verb) ?? [];
      const isMet = alike.some(
        (one) =>
          numberOf(one.line) > numberOf(line) &&
          objectsOf(book, one.line, one.event).some((object) => objects.includes(object)),
      );
      const wish = uncapitalised(deedOf(event));
      return isMet
        ? []
        : [
            {
              ...thread(
                "want",
                wanter,
                line,
                `${deed.verb}|${inSlot(deed, "object", "oblique")[0]!.lemma}`,
                `${capitalised(wanter.phrase)} ${wish}, and the story does not say what comes of it.`,
              ),
              weight: wanter.mentions,
            },
          ];
    })
    .sort((a, b) => b.weight - a.weight);
}

function lostThings(record: Record): OpenThread[] {
  const changes = record.told.filter(({ trait, other }) => trait.aspect === "holds" && other);
  return grouped(changes, ({ other }) => other!.id).flatMap((group) => {
    const loss = group.at(-1)!;
    const isLost =
      loss.trait.value === "lost" &&
      /^(lose|mislay|misplace|vanish|disappear|gone|missing|lost|stolen)$/.test(loss.trait.word.lemma);
    return isLost
      ? [thread("lost", loss.other!, loss, "", `${capitalised(loss.other!.phrase)} is lost, and is not found again.`)]
      : [];
  });
}

function unusedThings({ book, lines }: Record): OpenThread[] {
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

function vanished(record: Record): OpenThread[] {
  const { book, lines, told } = record;
  if (book.scenes.length < VANISHED.scenes) return [];
  const dead = new Set(told.filter(({ trait }) => trait.aspect === "life").map(({ holder }) => holder));
  const isMain = (member: Member) =>
    member.kind === "character" &&
    member.isNamed &&
    member.mentions >= Math.max(VANISHED.mentions, VANISHED.share * lines.length);
  return book.cast.members
    .filter((member) => isMain(member) && !dead.has(member))
    .flatMap((member) => {
      const scene = book.scenes[Math.max(...member.appearances.keys())]!;
      const last = scene.first < VANISHED.before * lines.length ? record.linesOf(member).at(-1) : undefined;
      const isGone = last && numberOf(last) < VANISHED.before * lines.length;
      return isGone
        ? [thread("vanished", member, last, "", `${capitalised(member.phrase)} is not mentioned again after this.`)]
        : [];
    });
}

/** In reading order. Of each kind, only the weightiest few. */
export function threadsIn(book: Book): OpenThread[] {
  const record = new Record(book, []);
  const kinds = [wants, lostThings, unusedThings, vanished].map((find) =>
    distinct(find(record), ({ key, about }) => `${about.id}|${key}`),
  );
  return kinds
    .flatMap((threads) => threads.slice(0, MOST_OF_A_KIND))
    .sort((a, b) => numberOf(a.line) - numberOf(b.line));
}
