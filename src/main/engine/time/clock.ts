/** Follows a scene's cues, and keeps the time that the story has reached. */
import type { Scene } from "../book";
import { faultAt, type Verdict, verdictOn, wrongWeekday } from "./calendar";
import type { Clash } from "./clash";
import { type Cue, isTimed } from "./cues";
import { ANY_TIME, AT_ONCE, type Gap, guessed, inHours, joined, reversed, SOME_TIME_LATER, upTo } from "./gap";
import type { Landmark, Landmarks } from "./landmarks";
import { after, type Moment, positionAt, type Stated, statedBy, until } from "./moment";
import type { Whereabouts } from "./whereabouts";

/** In hours: how much may pass unsaid with each sentence. */
const DRIFT = 0.07;
/** In sentences: how long an aside can be counted from, and how long the story may stay in a time that it has turned to. */
const LASTS = { aside: 3, excursion: 6 };
/** In days: a step this long can well count from a date that was given in passing. */
const LONG_STEP = 20;

export interface Checks {
  landmarks: Landmarks;
  whereabouts: Whereabouts;
  isSouthern: boolean;
  clashes: Clash[];
}

interface Trial extends Verdict {
  origin: Moment;
  moment: Moment;
  landmarks: Landmark[];
}

export class Clock {
  /** The time that the story has left for a while, to tell of another. */
  private left: { moment: Moment; at: Cue } | undefined;
  private aside: { moment: Moment; at: Cue } | undefined;
  private last: Cue | undefined;
  /** The time before the last that was given with no step, in case that one was only mentioned. */
  private earlier: Moment | undefined;
  /** The last thing that was said to take a time, and how many times have been given since. */
  private lasting: { gap: Gap; at: Cue; times: number } | undefined;

  /** @param other Another time from which the scene's opening may count. */
  constructor(
    private readonly scene: Scene,
    public now: Moment,
    private readonly checks: Checks,
    private readonly other?: Moment,
  ) {}

  /** The story's own time, wherever it has turned for the moment. */
  get present(): Moment {
    return this.left?.moment ?? this.now;
  }

  /** @param isOpening It sets the scene's own time, so the story stays there however far it is. */
  follow(cue: Cue, isOpening: boolean): Moment {
    const stated = statedBy(cue, this.scene);
    const trials = this.originsFor(cue).map((origin) => this.attempt(cue, origin, stated));
    const { origin, moment, landmarks, clashes } =
      trials.find((one) => one.fits > 0 && one.clashes.length === 0) ?? trials[0]!;
    this.record(cue, moment, landmarks, [...clashes, ...wrongWeekday(stated)]);

    const goesOn =
      cue.frame === "now" ||
      (cue.frame === "perfect" && (cue.step?.gap.likely ?? -1) >= 0 && origin !== this.aside?.moment);
    if (!goesOn && !isOpening) {
      if (isTimed(cue)) this.aside = { moment, at: cue };
      return moment;
    }
    const turnsAway = moment.gap.days[0] < -1 && cue.step?.gap.likely !== 0;
    if (origin === this.left?.moment) this.left = undefined;
    else if (!isOpening && (turnsAway || origin === this.aside?.moment || origin.day < this.now.day - 1))
      this.left = { moment: this.present, at: cue };
    if (isTimed(cue)) this.earlier = cue.step ? undefined : this.now;
    if (cue.lasts)
      this.lasting = {
        gap: cue.lasts.gap,
        at: cue,
        times: Number(isTimed(cue) || (this.last !== undefined && isTimed(this.last))),
      };
    else if (this.lasting && isTimed(cue)) this.lasting.times++;
    [this.now, this.last] = [moment, cue];
    if (isTimed(cue)) this.aside = undefined;
    return moment;
  }

  /** The occasion that a step counts from: "ten years after the fire". */
  private namedBy({ step }: Cue): Landmark | undefined {
    return step?.occasion && this.checks.landmarks.find(step.occasion, { ...step.said, scene: this.scene })[0];
  }

  /** The time that an age alone gives, where the birth is known: "when Nadia was forty". */
  private reckonedBy(cue: Cue): Moment | undefined {
    if (cue.lapse !== ANY_TIME || cue.stamps.length > 0 || (cue.step && cue.step.from !== "occasion")) return undefined;
    for (const claim of cue.claims.filter(({ manner }) => manner === "counted")) {
      const [known] = this.checks.landmarks.find(claim, { ...claim.said, scene: this.scene });
      if (known) return after(known.moment, joined(reversed(known.since), claim.since));
    }
    return undefined;
  }

  /** The times that a cue may count from, the likeliest first. */
  private originsFor(cue: Cue): Moment[] {
    const { step, sentence, paragraph, frame } = cue;
    const named = this.namedBy(cue);
    if (named) return [after(named.moment, reversed(named.since))];
    const reckoned = this.reckonedBy(cue);
    if (reckoned) return [reckoned];
    if (this.left && paragraph > this.left.at.paragraph && sentence - this.left.at.sentence > LASTS.excursion)
      [this.now, this.left] = [after(this.left.moment, guessed(AT_ONCE)), undefined];
    const origins = [this.now, this.left?.moment, this.last ? step && this.earlier : this.other].flatMap(
      (one) => one ?? [],
    );
    if (this.lasting && sentence - this.lasting.at.sentence <= LASTS.excursion)
      origins.push(after(this.now, this.lasting.gap));
    if (!this.aside || step?.from !== "story" || sentence - this.aside.at.sentence > LASTS.aside) return origins;
    const isLikelier = step.gap.likely > 0 && (frame !== "now" || step.gap.likely >= LONG_STEP);
    return isLikelier ? [this.aside.moment, ...origins] : [...origins, this.aside.moment];
  }

  private attempt(cue: Cue, origin: Moment, stated: Stated): Trial {
    const { isSouthern, landmarks: known } = this.checks;
    const said = this.gapSaid(cue, origin, stated);
    const gap = said ?? (this.reckonedBy(cue) ? AT_ONCE : this.gapUnsaid(cue, origin, stated));
    // With no step, only a date can belie a weekday.
    const checked = said
      ? stated
      : stated.date && gap.days[0] === gap.days[1] && gap.likely < 2 * LONG_STEP
        ? { weekday: stated.weekday }
        : {};
    const moment = after(origin, gap, stated);
    const landmarks = cue.claims.map((claim) => known.place(claim, moment, this.scene, cue));
    const verdicts = [
      verdictOn(origin, gap, checked, isSouthern),
      ...landmarks.map((one) => known.verdictOn(one, stated)),
    ];
    const fits = verdicts.reduce((total, verdict) => total + verdict.fits, 0);
    return { origin, moment, landmarks, fits, clashes: verdicts.flatMap(({ clashes }) => clashes) };
  }

  private drift({ sentence }: Cue): Gap {
    const hours = DRIFT * Math.max(0, sentence - (this.last?.sentence ?? 0) - 1);
    const spent = this.last?.lasts && upTo(this.last.lasts.gap);
    return joined({ ...inHours([0, hours], 0), days: [0, 0] }, spent ?? AT_ONCE);
  }

  /** The gap that the text gives, if it gives one. */
  private gapSaid(cue: Cue, origin: Moment, stated: Stated): Gap | undefined {
    const { step, sentence, isEnd, isRemark } = cue;
    const { last } = this;
    const isNext = last && sentence - last.sentence <= 2 && origin === this.now;
    if (!step) {
      const { lasting } = this;
      const isOver =
        lasting && lasting.times <= 1 && sentence - lasting.at.sentence <= LASTS.excursion && origin === this.now;
      if (isOver && isTimed(cue) && cue.frame === "now") {
        const length = acrossMidnight(lasting.gap, origin);
        // What ends it comes neither sooner nor later. Whatever else comes next comes no sooner.
        const next = until(origin, stated);
        const isTooSoon =
          next.hours && length.hours
            ? next.hours[1] < length.hours[0]
            : !length.hours && next.days[1] < length.days[0] && !stated.hour && !stated.weekday;
        if (isEnd || (isTooSoon && (isRemark || !next.hours || sentence === lasting.at.sentence))) return length;
      }
      const fillsIn =
        isNext && last.step && isRemark && last.paragraph === cue.paragraph && !(stated.hour && last.stamps.length > 0);
      return fillsIn ? this.drift(cue) : undefined;
    }
    if (step.from === "occasion") return this.namedBy(cue) ? step.gap : undefined;
    const start = step.isLaterThatDay ? positionAt(origin, "hour") : undefined;
    const gap = start
      ? { ...step.gap, hours: [0, 26 - Math.min(...start.map(([least]) => least))] as const }
      : step.gap;
    return joined(this.drift(cue), start ? gap : acrossMidnight(gap, origin));
  }

  private gapUnsaid(cue: Cue, origin: Moment, stated: Stated): Gap {
    const isDated = stated.year && origin.readings.year;
    if (cue.frame !== "now") return isDated ? { ...until(origin, stated), days: ANY_TIME.days } : ANY_TIME;
    const unknown = cue.step && (cue.step.gap.likely <= 0 ? ANY_TIME : guessed(upTo(cue.step.gap)));
    const isJustTimed =
      this.last &&
      isTimed(this.last) &&
      this.last.lapse !== ANY_TIME &&
      cue.sentence - this.last.sentence <= LASTS.aside;
    const isCounting = cue.isAfterAWhile && cue.claims.length > 0 && !isTimed(cue);
    const unsaid =
      isCounting && !(isJustTimed && (this.last!.step || this.last!.isAfterAWhile || this.last!.isRemark))
        ? SOME_TIME_LATER
        : undefined;
    const lapse = isDated || (cue.lapse === ANY_TIME && isTimed(cue)) ? undefined : (unknown ?? cue.lapse ?? unsaid);
    const passed = joined(this.drift(cue), lapse ?? AT_ONCE);
    return joined(passed, until(after(origin, passed), stated));
  }

  private record(cue: Cue, moment: Moment, landmarks: Landmark[], clashes: Clash[]): void {
    const { scene, checks } = this;
    const faults = cue.stamps.flatMap(({ fault, said }) =>
      fault ? faultAt({ ...said, scene }, fault, !cue.isDoubted) : [],
    );
    checks.clashes.push(...clashes, ...faults);
    for (const landmark of landmarks) checks.clashes.push(...checks.landmarks.add(landmark));
    for (const seniority of cue.seniorities) checks.clashes.push(...checks.landmarks.addSeniority(seniority, scene));
    if (cue.stay) checks.clashes.push(...checks.whereabouts.add(cue, moment, { ...cue.stay.said, scene }));
  }
}

/** A step of hours may pass midnight, where the clock is known to stand near it. */
function acrossMidnight(gap: Gap, from: Moment): Gap {
  const clock = gap.hours && positionAt(from, "hour");
  const passes = clock?.some(([, most]) => most + gap.hours![1] >= 24);
  return passes ? { ...gap, days: [gap.days[0], Math.max(1, gap.days[1])] } : gap;
}
