/** Who speaks each quotation and who hears it, where no tag says: by the paragraph, by turns, and by the linker. */
import { at, best, sum } from "../../../../shared/lists";
import type { Span } from "../../../../shared/story";
import { genderOf } from "../entities/agreement";
import { type Entity, isSure, type Mention, SPEAKER } from "../entities/entity";
import type { Linker } from "../entities/linker";
import type { Parsed } from "../entities/resolver";
import type { Quotation } from "../parsing/quotations";
import { addresseeOf, tagOf } from "./tags";

/** The part of a quotation that is in one sentence. */
export interface Speech extends Span {
  quotation: number;
  /** The first sentence of its paragraph. */
  paragraph: number;
  sentence: number;
  speaker: Entity | undefined;
  hearer: Entity | undefined;
  /** Whether the text says who speaks, and whether it says who hears. */
  isTagged: boolean;
  isAddressed: boolean;
  /** Whether a tag, here or earlier in the turn, leaves little doubt of the speaker. */
  isSure: boolean;
  /** The name that the hearer is called by. */
  addressee: Entity | undefined;
}

export interface Occasion {
  sentence: Parsed;
  /** The latest mentions, ending with the sentence's own. */
  window: readonly Mention[];
  mentions: Mention[];
  paragraph: number;
  /** The latest speeches: one for each turn of the talk. */
  turns: readonly Speech[];
  /** Whether the paragraph before left its quotation open, as a long speech does. */
  carriesOn: boolean;
  /** Speakers whom a later sentence of the paragraph has given away, by quotation. */
  foreseen: ReadonlyMap<number, Entity>;
}

/** What each circumstance multiplies the linker's chances by. `floor` is the chance of someone whom it cannot see. */
const ODDS = { floor: 0.03, hasTheTurn: 12, wasCalled: 30, justSpoke: 0.1, actsHere: 8 };
/** After this many sentences of narration, a talk has been broken off. */
const PAUSE = 3;
/** Within a paragraph, one speaker goes on after this many. */
const BEAT = 1;
const TURNS_KEPT = 4;

const canSpeak = (entity: Entity | undefined): entity is Entity =>
  entity?.kind === "character" && entity.id !== SPEAKER.id && entity.id !== "you";

async function likelySpeaker(linker: Linker, occasion: Occasion, { opener, number }: Quotation, addressee?: Entity) {
  const {
    window,
    turns,
    paragraph,
    sentence: { index },
  } = occasion;
  const before = window.filter((one) => one.sentence < index || one.word.index < opener!.index).length;
  const odds = await linker.odds("speaker", { word: opener!, sentence: index, quotation: number }, [...window], before);
  const total = sum(odds) || 1;

  const last = turns.at(-1);
  const isReply = last !== undefined && index - last.sentence <= PAUSE;
  const isAtOnce = isReply && index - last.sentence <= 1;
  const candidates = [
    ...window.filter(({ quotation }) => quotation !== number).map(({ entity }) => entity),
    last?.hearer,
  ];
  function chance({ id }: Entity): number {
    const own = [...window.entries()].filter(([, one]) => one.entity.id === id && one.quotation !== number);
    const acts = own.some(([, one]) => one.sentence >= paragraph && !one.quotation && one.word.relation === "nsubj");
    const linked = sum(own.map(([place]) => at(odds, place))) / total + ODDS.floor;
    if (acts) return linked * ODDS.actsHere;
    if (isReply && id === last.hearer?.id)
      return linked * (isAtOnce ? (last.isAddressed ? ODDS.wasCalled : ODDS.hasTheTurn) : 1);
    return linked * (isAtOnce && id === last.speaker?.id ? ODDS.justSpoke : 1);
  }
  return best(
    candidates
      .filter(canSpeak)
      .filter(({ id }) => id !== addressee?.id)
      .reverse(),
    chance,
  );
}

function likelyHearer({ window, turns }: Occasion, speaker: Entity | undefined): Entity | undefined {
  const talkers = turns.flatMap((turn) => [turn.hearer, turn.speaker]);
  const about = window.filter(({ quotation }) => quotation === 0).map(({ entity }) => entity);
  return [...about, ...talkers].findLast((one) => canSpeak(one) && one.id !== speaker?.id);
}

/** "Watson" and "Uncle" are nobody new: a name that only talk has used is for whoever is being answered, if they need one. */
function hearerCalled({ window, turns }: Occasion, addressee: Entity, answered: Entity | undefined): Entity {
  const isKnown = [
    ...window.filter(({ quotation }) => !quotation).map(({ entity }) => entity),
    ...turns.map(({ speaker }) => speaker),
  ].some((one) => one?.id === addressee.id);
  const isRole = addressee.words.length === 1 && genderOf(addressee.words) !== undefined;
  const suits =
    answered &&
    (!answered.named || isRole) &&
    (!addressee.gender || (answered.gender ?? addressee.gender) === addressee.gender);
  return !isKnown && suits ? answered : addressee;
}

/** The speeches of one sentence, and the turns after it. */
export async function attribute(
  linker: Linker,
  occasion: Occasion,
): Promise<{ speeches: Speech[]; turns: readonly Speech[] }> {
  const { sentence, mentions, paragraph, foreseen } = occasion;
  const speeches: Speech[] = [];
  let { turns } = occasion;
  for (const quotation of new Set(sentence.quotations.values())) {
    const { number, opener } = quotation;
    const words = sentence.words.filter((word) => sentence.quotations.get(word) === quotation);
    const [tag, last] = [tagOf(sentence, mentions, number), turns.at(-1)];
    const addressee = addresseeOf(sentence, mentions, number)?.entity;
    const isSameBreath = last?.paragraph === paragraph && sentence.index - last.sentence <= BEAT + 1;
    const goesOn = last && (!opener || isSameBreath || (occasion.carriesOn && opener.index === 0));
    const speaker =
      tag?.speaker.entity ??
      foreseen.get(number) ??
      (goesOn || !opener ? last?.speaker : await likelySpeaker(linker, { ...occasion, turns }, quotation, addressee));
    const same = goesOn && last.speaker?.id === speaker?.id ? last : undefined;
    const earlier = same ? turns.slice(0, -1) : turns;
    const answered = earlier.at(-1)?.speaker?.id === speaker?.id ? earlier.at(-1)?.hearer : earlier.at(-1)?.speaker;
    const named = [addressee && hearerCalled(occasion, addressee, answered), tag?.hearer?.entity].find(
      (one) => one && one.id !== speaker?.id,
    );
    const speech: Speech = {
      start: at(words, 0).start,
      end: at(words, -1).end,
      quotation: number,
      paragraph,
      sentence: sentence.index,
      speaker: speaker && !speaker.plural ? { ...speaker, kind: "character" } : speaker,
      hearer: named ?? same?.hearer ?? likelyHearer({ ...occasion, turns: earlier }, speaker),
      addressee,
      isTagged: tag !== undefined,
      isSure: tag ? isSure(tag.speaker) : foreseen.has(number) || Boolean(same?.isSure),
      isAddressed: named !== undefined || Boolean(same?.isAddressed),
    };
    speeches.push(speech);
    turns = [...earlier, speech].slice(-TURNS_KEPT);
  }
  return { speeches, turns };
}
