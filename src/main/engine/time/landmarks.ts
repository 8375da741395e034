/** Checks of ages and spans. Each is a claim that some occasion lies so far back, and two claims on one occasion must agree. */
import type { Book, Member, Scene } from "../book";
import { isParticular } from "../reader";
import { verdictOn } from "./calendar";
import { type Clash, distanceOf, keyOf } from "./clash";
import { type Claim, type Cue, isOnceOnly, isTimed, type Occasion, type Party, type Seniority } from "./cues";
import { agree, ANY_TIME, type Gap, joined, reversed, YEAR } from "./gap";
import { messageOn } from "./landmark-messages";
import { type Moment, type Source, type Stated, stepsBetween, yearsBetween } from "./moment";

/** A claim, in its place in the book and in story time. */
export interface Landmark extends Claim {
  moment: Moment;
  source: Source;
  /** The same for all that is said of one person or thing. */
  holder: string | undefined;
  cue: Cue;
  /** It clashed with an earlier claim, so a return to that one is no second error. */
  isBelied?: boolean;
}

/** In sentences: within `near`, a pronoun or "the fire" needs no more proof of what it means. */
const REACH = { couple: 4, near: 15, most: 60 };
/** An age may run this many years ahead of the time that the story says has passed, and this many times that time. */
const UNSAID = { years: 8, times: 3 };
/** A new age is held against this many of the latest. */
const COMPARED = 4;

export class Landmarks {
  /** By the occasion's name, or for a birth or a death, by its name and holder. */
  private readonly known = new Map<string, Landmark[]>();
  private readonly unnamed = new Map<string, Landmark>();
  private readonly seniorities = new Map<string, { other: string; laterBy: Gap; source: Source }[]>();

  constructor(
    private readonly book: Book,
    private readonly isSouthern: boolean,
  ) {}

  holderOf(scene: Scene, party: Party | undefined): string | undefined {
    return party && (this.book.who(scene, party.entity)?.id ?? `${scene.id}#${party.entity.id}`);
  }

  /** All that is said of someone's age or birth, in reading order. */
  birthsOf(member: Member): Landmark[] {
    return this.known.get(`birth|${member.id}`) ?? [];
  }

  /** The earlier claims that are, as far as can be told, on the same occasion. The latest is first. */
  find(occasion: Occasion, source: Source): Landmark[] {
    const holder = this.holderOf(source.scene, occasion.of);
    const all = (this.known.get(shelfOf(occasion.name, holder)) ?? []).slice(-COMPARED).reverse();
    if (/^(birth|death)$/.test(occasion.name)) return holder && all.length > 0 ? all : this.byNoun(occasion, source);
    const isOfCouple = (old: Landmark) => occasion.name === "wedding" && distanceOf(old.source, source) <= REACH.couple;
    const isSame = (old: Landmark) =>
      distanceOf(old.source, source) <= REACH.most &&
      (old.holder === holder || isOfCouple(old) || [old, occasion].some(({ of }) => !of || of.entity.plural)) &&
      (occasion.circumstances.length === 0 || occasion.circumstances.some((one) => old.circumstances.includes(one)));
    return all.filter(isSame).slice(0, 1);
  }

  /** "Her mother" is one person a few sentences on, though the reader may not know whose mother she was at first. */
  private byNoun({ name, of }: Occasion, source: Source): Landmark[] {
    const last = of && !of.entity.named ? this.unnamed.get(`${name}|${of.entity.key}`) : undefined;
    const isOneOwner = [last?.of, of].some((party) => !party?.entity.owner || !isParticular(party.entity.owner));
    return last && isOneOwner && of!.entity.owner && distanceOf(last.source, source) <= REACH.near ? [last] : [];
  }

  place(claim: Claim, moment: Moment, scene: Scene, cue: Cue): Landmark {
    return { ...claim, moment, source: { ...claim.said, scene }, holder: this.holderOf(scene, claim.of), cue };
  }

  /** Returns what an age clashes with among those of the person's kin. */
  add(landmark: Landmark): Clash[] {
    const shelf = shelfOf(landmark.name, landmark.holder);
    if (landmark.of?.entity.owner && landmark.manner !== "implied")
      this.unnamed.set(`${landmark.name}|${landmark.of.entity.key}`, landmark);
    if (landmark.manner !== "implied") (this.known.get(shelf) ?? this.known.set(shelf, []).get(shelf)!).push(landmark);
    return landmark.name === "birth" && landmark.manner !== "implied" ? this.amongKin(landmark) : [];
  }

  /** Returns what it clashes with, where both ages are known already. */
  addSeniority({ elder, younger, by, said }: Seniority, scene: Scene): Clash[] {
    const [first, second] = [this.holderOf(scene, elder)!, this.holderOf(scene, younger)!];
    const source = { ...said, scene };
    if (first === second) return [];
    this.seniorities.set(first, [
      { other: second, laterBy: by, source },
      ...(this.seniorities.get(first) ?? []).slice(0, COMPARED),
    ]);
    this.seniorities.set(second, [
      { other: first, laterBy: reversed(by), source },
      ...(this.seniorities.get(second) ?? []).slice(0, COMPARED),
    ]);
    const last = this.known.get(`birth|${first}`)?.at(-1);
    return last ? this.amongKin(last).map((clash) => ({ ...clash, later: source })) : [];
  }

  /** How a claim stands with the earlier ones on its occasion. */
  verdictOn(own: Landmark, stated: Stated): { clashes: Clash[]; fits: number } {
    if (own.manner === "told") return { clashes: [], fits: 0 };
    const results = this.find(own, own.source)
      .filter((old) => isOnceOnly(own.name) || areOfOneOccasion(old, own))
      .map((old) => ({ old, result: this.compare(old, own, stated) }));
    const fits = results.filter(({ result }) => result === "fits").length;
    const clashes = results.flatMap(({ old, result }) => (typeof result === "object" && !old.isBelied ? result : []));
    return { clashes: fits > 0 ? [] : clashes, fits };
  }

  private amongKin(own: Landmark): Clash[] {
    return (this.seniorities.get(own.holder ?? "") ?? []).flatMap(({ other, laterBy, source }) => {
      const theirs = this.known.get(`birth|${other}`)?.at(-1);
      const result =
        theirs && this.compare({ ...theirs, since: joined(theirs.since, laterBy), manner: "implied" }, own, {});
      if (typeof result !== "object") return [];
      const isNear = distanceOf(source, own.source) <= REACH.most;
      const message = `The ages “${theirs!.source.text}” and “${own.source.text}” do not fit with “${source.text}”.`;
      return [{ ...result, message, isSure: result.isSure && isNear }];
    });
  }

  private compare(old: Landmark, own: Landmark, stated: Stated): Clash | "fits" | undefined {
    const claimed = joined(own.since, reversed(old.since));
    const told = [yearsBetween(old.moment, own.moment), stepsBetween(old.moment, own.moment)].flatMap(
      (gap) => gap ?? [],
    );
    const distance = distanceOf(old.source, own.source);
    const isPlain =
      distance <= REACH.near ||
      (isOnceOnly(own.name) &&
        [old, own].every(({ of, cue }) => of?.isPlain && (own.name === "birth" || cue.stamps.length > 0)));
    const isFirm = isPlain && !old.cue.isDoubted && !own.cue.isDoubted;
    const about = own.of?.entity.kind === "character" ? this.book.who(own.source.scene, own.of.entity) : undefined;
    const against = told.filter((gap) => !agree(gap, claimed)).sort((a, b) => Number(a.isGuess) - Number(b.isGuess))[0];
    const steps = told.at(-1)!;
    const runsAhead =
      own.name === "birth" &&
      [old, own].every(({ manner, cue }) => manner === "counted" && (cue.lapse !== ANY_TIME || isTimed(cue))) &&
      !own.cue.isAfterAWhile &&
      steps.days[0] >= 0 &&
      claimed.days[0] > UNSAID.years * YEAR + UNSAID.times * steps.likely;
    const gap = against ?? (runsAhead ? { ...steps, days: [steps.likely, steps.likely] as const } : undefined);
    if (gap) {
      const message = messageOn(old, own, joined(old.since, gap), about);
      return {
        key: keyOf(own.name, old.source, own.source),
        about,
        message,
        earlier: old.source,
        later: own.source,
        isSure: isFirm && !gap.isGuess,
      };
    }
    const [byDial] = own.name === "birth" ? [] : verdictOn(old.moment, claimed, stated, this.isSouthern).clashes;
    if (byDial) return { ...byDial, about, isSure: byDial.isSure && isFirm };
    return own.manner !== "implied" && told.some(({ days }) => days[1] - days[0] < 5 * YEAR) ? "fits" : undefined;
  }
}

/** People arrive and leave again and again, so two claims are on one such occasion only if the first gave it a time of its own. */
function areOfOneOccasion(old: Landmark, own: Landmark): boolean {
  if (old.source.sentence === own.source.sentence && old.source.scene === own.source.scene) return false;
  if (
    own.since.likely > YEAR &&
    !old.moment.readings.year &&
    own.moment.day - old.moment.day < 1 &&
    !own.cue.stamps.length
  )
    return false;
  if (old.manner === "counted") return own.manner === "counted" && own.circumstances.length > 0;
  const isCoarse = ({ stamp }: Cue["stamps"][number]) => stamp.year ?? stamp.date ?? stamp.weekday;
  const isDated = old.cue.stamps.some(isCoarse) || (own.since.hours !== undefined && old.cue.stamps.length > 0);
  return own.manner === "counted" ? isDated || own.moment.day - old.moment.day >= 1 : isDated && own.since.likely === 0;
}

const shelfOf = (name: string, holder: string | undefined) =>
  /^(birth|death)$/.test(name) ? `${name}|${holder}` : name;
