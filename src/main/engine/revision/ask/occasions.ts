/** First and last meetings and appearances. They are looked up in what the reader has made out, and no model is asked. */
import { at } from "../../../../shared/lists";
import type { Span } from "../../../../shared/story";
import type { Book, Member, Scene } from "../../book";
import { type Event, isSure, type Mention, type Sentence } from "../../reader";
import type { Question } from "./question";
import { formsOf, WORD } from "./words";

/** Two people who act or speak within this many sentences of each other are in one place. */
const TOGETHER = 6;

const END = /\b(?:(first|earliest)|last|final|latest)\b/i;
const MEETING = /\b(meet|meets|meeting|met|together|each other|one another|sees?|saw|speaks?|spoke|talk\w*)\b/i;
const APPEARANCE = /\b(appear\w*|seen|we see|we saw|we meet|(?:shows?|showed|turns?|turned) up|(?:comes?|came) in)\b/i;
const MENTION = /\b(mention\w*)\b/i;
const INTRODUCTION = /\bintroduced\b/i;
/** What a question may hold besides its people and still ask only for a place in the book. */
const FRAME =
  /^(first|earliest|last|final|latest|time|scene|chapter|point|book|story|two|each|other|another|up|together|meet\w*|met|sees?|saw|seen|speaks?|spoke|talk\w*|appear\w*|show\w*|turn\w*|comes?|came|mention\w*|introduced|get|gets|make|makes)$/;
const OTHER_THAN_WHEN = /^(what(?! (chapter|scene|point|is|was)\b)|who|whom|whose|why|how)\b/i;

/** The sentences that show it. */
interface Shown extends Span {
  scene: Scene;
}

export interface Occasion extends Shown {
  /** "Ana and Tom first meet". Null where the question asks something about the occasion, and not when it is. */
  wording: string | null;
}

/** Something that is done in the scene: not spoken of, wished for or looked back on. */
const isShown = ({ status, claimedBy, clause }: Event, { narration }: Sentence) =>
  status === "true" &&
  claimedBy === null &&
  clause.happens >= 50 &&
  narration.includes(clause) &&
  !clause.relation.startsWith("acl") &&
  !clause.children.some(({ relation, lemma }) => relation === "aux" && lemma === "have");

/** The mentions by which a sentence shows people to be there: they act or speak, or are met, seen or touched. */
function presencesIn(book: Book, sentence: Sentence): Mention[] {
  const words = sentence.events
    .filter((event) => isShown(event, sentence))
    .flatMap(({ clause: { lemma }, participants }) => {
      const isAtHand = lemma === "meet" || book.lexicon.isIn(lemma, "v", ["touching", "sensing", "owning"]);
      return participants.filter(({ slot }) => slot === "subject" || (isAtHand && /^(object|recipient)$/.test(slot)));
    })
    .map(({ word }) => word);
  return sentence.mentions.filter((mention) => words.includes(mention.word) && isSure(mention));
}

/**
 * Each stretch of a scene that shows all of some people to be there. The reader may mistake a "she", so one never brings
 * anybody into a scene: it only keeps them there.
 */
function gatheringsIn(book: Book, scene: Scene, people: Member[]): Shown[] {
  const lastSeen = new Map<Member | undefined, number>();
  return scene.sentences.flatMap((sentence) => {
    for (const { entity, form, pinned, word } of presencesIn(book, sentence)) {
      const member = book.who(scene, entity);
      const isCertain = form !== "pronoun" || pinned || /^(i|me)$/.test(word.lower);
      if (isCertain || lastSeen.has(member)) lastSeen.set(member, sentence.index);
    }
    const since = people.map((member) => sentence.index - (lastSeen.get(member) ?? -Infinity));
    const longest = Math.max(...since);
    if (!since.includes(0) || longest > TOGETHER) return [];
    const { start } = at(scene.sentences, sentence.index - longest);
    return [{ scene, start, end: sentence.end }];
  });
}

function gathering(book: Book, asked: Scene[], people: Member[], isFirst: boolean): Shown | undefined {
  const scenes = asked.filter(
    ({ place, mode }) => mode !== "dream" && people.every(({ appearances }) => appearances.has(place)),
  );
  for (const scene of isFirst ? scenes : scenes.reverse()) {
    const shown = gatheringsIn(book, scene, people).at(isFirst ? 0 : -1);
    if (shown) return shown;
  }
  return undefined;
}

function mention(asked: Scene[], member: Member, isFirst: boolean): Shown | undefined {
  const pick = isFirst ? Math.min : Math.max;
  const scene = asked.filter(({ place }) => member.appearances.has(place)).at(isFirst ? 0 : -1);
  if (!scene) return undefined;
  const numbers = member.appearances.get(scene.place)!.flatMap(({ sentences }) => sentences);
  const sentence = scene.sentences[pick(...numbers)];
  return sentence && { scene, start: sentence.start, end: sentence.end };
}

/** The place or thing that goes by just these words. */
function thingCalled({ cast }: Book, words: string[]): Member | undefined {
  const isCalledSo = (name: string) => {
    const own = name.toLowerCase().replace(/^the /, "").match(WORD) ?? [];
    return own.length === words.length && words.every((word, place) => formsOf(word).includes(own[place]!));
  };
  return cast.members.find((member) => isCalledSo(member.name) || member.aliases.some(isCalledSo));
}

/** Undefined if the question asks for none, or the book shows none. */
export function occasionAskedFor(book: Book, { text, people, words, covers }: Question): Occasion | undefined {
  const end = END.exec(text);
  if (!end && !INTRODUCTION.test(text)) return undefined;
  const isFirst = !end || end[1] !== undefined;
  const which = isFirst ? "first" : "last";
  const scenes = book.scenes.filter(covers);
  const members = [...new Set(people.map(({ member }) => member))];
  const others = words.filter((word) => !FRAME.test(word));
  const worded = (found: Shown | undefined, wording: string, isAsked: boolean) =>
    found && { ...found, wording: isAsked && !OTHER_THAN_WHEN.test(text) ? wording : null };

  if (members.length > 1) {
    if (!MEETING.test(text) && !APPEARANCE.test(text)) return undefined;
    const names = new Intl.ListFormat("en-GB").format(members.map(({ phrase }) => phrase));
    // Where two people meet is a place in the story, which a passage has to tell.
    const isAsked = others.length === 0 && !/^where\b(?!.*\b(book|story)\b)/i.test(text);
    return worded(gathering(book, scenes, members, isFirst), `${names} are ${which} together`, isAsked);
  }
  if (![APPEARANCE, MENTION, INTRODUCTION].some((pattern) => pattern.test(text))) return undefined;
  const member = members[0] ?? (others.length > 0 ? thingCalled(book, others) : undefined);
  if (!member) return undefined;
  const isAsked = members.length === 0 || others.length === 0;
  const shown =
    member.kind === "character" && !MENTION.test(text) ? gathering(book, scenes, [member], isFirst) : undefined;
  return (
    worded(shown, `${member.phrase} ${which} appears`, isAsked) ??
    worded(mention(scenes, member, isFirst), `${member.phrase} is ${which} mentioned`, isAsked)
  );
}
