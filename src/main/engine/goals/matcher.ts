import type { NearMiss } from "../../../shared/story";
import type { Mirror } from "../commonsense";
import {
  type Entity,
  type Event,
  gistOf,
  inSlot,
  type Participant,
  type Sentence,
  spelledOut,
  type World,
} from "../reader";
import type { Judge } from "../models";
import type { Goal } from "./goal";
import { type Aliases, isEntity } from "./likeness";
import { type Match, matchEvent } from "./matching";

export interface Verdict {
  /** The goal's events that the sentence makes so. */
  met: Event[];
  /** The goal's participants that it puts in their places, even where it meets nothing. */
  filled: Participant[];
  miss: NearMiss | undefined;
}

/** The judge that each kind of evidence needs. The less the reader has matched, the more it takes. */
const NEEDED = { same: 0.02, alike: 0.5, partial: 0.8, paraphrase: 0.9 };

/** Says whether a sentence makes a goal true. The reader decides, and a judge confirms paraphrases. */
export class Matcher {
  constructor(
    readonly mirror: Mirror,
    private readonly judge: Judge | undefined,
    readonly aliases: Aliases = new Map(),
  ) {}

  /** The same matcher, for a scene that has other names for the goals' people. */
  knowing(aliases: Aliases): Matcher {
    return new Matcher(this.mirror, this.judge, aliases);
  }

  /**
   * The verdict on the last sentence of a World.
   * @param afterMiss Whether the sentence before was a near miss, whose words would mislead the judge.
   */
  async verdictOn(world: World, goal: Goal, afterMiss: boolean): Promise<Verdict> {
    const verdict: Verdict = { met: [], filled: [], miss: undefined };
    for (const wanted of goal.events) {
      const found = await Promise.all(world.last!.events.map((told) => matchEvent(this, told, wanted)));
      const matches = found.filter((match) => match !== undefined);
      const claim = goal.events.length > 1 ? `${gistOf(wanted).join(" ")}.` : goal.claim;
      if (await this.confirms(world, wanted, matches, claim, afterMiss)) verdict.met.push(wanted);
      verdict.filled.push(...matches.flatMap(({ filled }) => filled));
      verdict.miss ??= matches.find(
        ({ miss, likeness }) => miss && (likeness !== "partial" || miss === "someone-else"),
      )?.miss;
    }
    return verdict;
  }

  private async confirms(
    world: World,
    wanted: Event,
    matches: Match[],
    claim: string,
    afterMiss: boolean,
  ): Promise<boolean> {
    const likeness = (["same", "alike", "partial"] as const).find((one) =>
      matches.some((match) => !match.miss && match.likeness === one),
    );
    if (!this.judge) return likeness === "same" || likeness === "alike";
    // The goal's own deed, wished, denied or done by another, is no paraphrase of it.
    if (!likeness && matches.some(({ miss }) => miss)) return false;
    if (!likeness && !(await this.isAbout(world, wanted))) return false;

    const needed = NEEDED[likeness ?? "paraphrase"];
    const entailed = async (passage: string) => (await this.judge!(passage, claim)).entailed;
    const rename = ({ key }: Entity) => this.aliases.get(key)?.find((name) => claim.includes(name));
    const [sentence, before] = [
      spelledOut(world.last!, rename),
      world.previous?.last && spelledOut(world.previous.last, rename),
    ];
    if ((await entailed(sentence)) >= needed) return true;
    // The model takes a plan in the sentence before for a deed.
    const afterPlan = world.previous?.last?.events.some(({ status }) => status === "unreal");
    if ((afterMiss || afterPlan) && !likeness) return false;
    return (
      before !== undefined && (await entailed(`${before} ${sentence}`)) >= needed && (await entailed(before)) < needed
    );
  }

  /** Whether the narrator says that something happened, with the goal's people and things at hand. */
  private async isAbout(world: World, wanted: Event): Promise<boolean> {
    const sentence = world.last!;
    if (!sentence.events.some(({ status, claimedBy }) => status !== "unreal" && !claimedBy)) return false;
    const likenessesIn = (sentences: Sentence[], entity: Entity) => {
      const narrated = sentences.flatMap(({ mentions }) => mentions.filter(({ quotation }) => quotation === 0));
      const told = narrated.flatMap(({ entity: one }) => one.members ?? one);
      return Promise.all(told.map((one) => isEntity(this, one, entity)));
    };
    let isHere = false;
    for (const { entity, slot } of inSlot(wanted, "subject", "object", "recipient")) {
      if (!entity) continue;
      isHere ||= (await likenessesIn([sentence], entity)).some((likeness) => likeness !== "other");
      // An idea can go unnamed: "she agreed" accepts the offer.
      const mustBeNamed = slot === "subject" || entity.kind !== "idea";
      if (mustBeNamed && !(await likenessesIn(world.sentences(2), entity)).includes("same")) return false;
    }
    return isHere;
  }
}
